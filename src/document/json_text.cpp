#include <fmt/ranges.h>

#include <set>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/json_fault.hpp"
#include "document/json_tree.hpp"

namespace cellsmith {
namespace {

constexpr size_t line_width = 116;
constexpr size_t most_keys = 256;

std::string format_scalar(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// `taken` is how much of the line is used before the value.
std::string format_value(const Json& value, size_t indent, size_t taken) {
  if (!value.is_structured()) return format_scalar(value);
  std::vector<std::string> members;
  for (const auto& item : value.items()) {
    const std::string key = value.is_object() ? format_scalar(item.key()) + ": " : "";
    members.push_back(key + format_value(item.value(), indent + 2, indent + 2 + key.size()));
  }
  const char open = value.is_object() ? '{' : '[';
  const char close = value.is_object() ? '}' : ']';
  std::string line = fmt::format("{}{}{}", open, fmt::join(members, ", "), close);
  if (taken + line.size() <= line_width && line.find('\n') == std::string::npos) return line;
  const std::string margin = "\n" + std::string(indent, ' ');
  return fmt::format("{}{}  {}{}{}", open, margin, fmt::join(members, "," + margin + "  "), margin, close);
}

}  // namespace

Json parse_json(std::string_view text) {
  if (trim(text).empty()) fail("it is empty");
  std::vector<std::set<std::string>> open_objects;
  const auto inspect = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > limits::nesting) fail("it nests deeper than the limit of {} levels", limits::nesting);
    if (event == Json::parse_event_t::object_start) open_objects.emplace_back();
    if (event == Json::parse_event_t::object_end) open_objects.pop_back();
    if (event != Json::parse_event_t::key) return true;
    const auto& key = parsed.get_ref<const std::string&>();
    if (!open_objects.back().insert(key).second)
      fail("the key {} stands twice in one object; remove one", in_quotes(key));
    if (open_objects.back().size() > most_keys) fail("an object has more than the limit of {} keys", most_keys);
    return true;
  };
  try {
    return Json::parse(text, inspect, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    fail("it is not JSON: {}", json_fault(text, error.byte));
  } catch (const Json::out_of_range&) {
    // A number that is too large comes with no position.
    fail("it is not JSON: {}", json_fault(text, text.size()));
  }
}

std::string format_json(const Json& tree) { return format_value(tree, 0, 0) + "\n"; }

}  // namespace cellsmith
