#include "glsl/text/driver_log.hpp"

#include <charconv>

#include "base/words.hpp"

namespace cellsmith {

std::optional<LogMessage> read_log_line(std::string_view entry) {
  const size_t digit = entry.find_first_of("0123456789");
  if (digit == std::string_view::npos || (digit > 0 && !entry.substr(0, digit).ends_with(": "))) return std::nullopt;
  const size_t opening = entry.find_first_not_of("0123456789", digit);
  if (opening == std::string_view::npos || (entry[opening] != ':' && entry[opening] != '(')) return std::nullopt;
  LogMessage message;
  const char* after = std::from_chars(entry.data() + opening + 1, entry.data() + entry.size(), message.line).ptr;
  const size_t colon = entry.find(':', after - entry.data());
  if (colon == std::string_view::npos) return std::nullopt;
  message.text = trim(entry.substr(colon + 1));
  return message;
}

bool is_warning(std::string_view entry) {
  const std::string words = lowercase(entry);
  return words.find("warning") < words.find("error");
}

}  // namespace cellsmith
