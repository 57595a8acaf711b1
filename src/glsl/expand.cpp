#include "glsl/expand.hpp"

#include <algorithm>
#include <charconv>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/lines.hpp"

namespace cellsmith {
namespace {

constexpr size_t most_messages = 6;

struct LogMessage {
  size_t line = 0;
  std::string_view text;
};

/// Mesa writes "0:40(24): error: ...", NVIDIA "0(40) : error ...", and AMD and Intel "ERROR: 0:40: ...".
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

}  // namespace

ExpandedShader::ExpandedShader(const std::string& path, std::string_view text, const ShaderLibrary& library)
    : text_("#version 330 core\n"), origins_{{0, 1}} {
  append(path, text, library);
}

void ExpandedShader::append(const std::string& path, std::string_view text, const ShaderLibrary& library) {
  constexpr std::string_view uniform = "uniform";
  const bool has_parameters = path.starts_with("sources/") || path.starts_with("tones/");
  Origin origin{files_.size(), 0};
  files_.push_back(path);
  for (std::string_view line : split_lines(text)) {
    ++origin.line;
    const std::string_view code = trim(line);
    if (!code.starts_with("#include")) {
      const bool parameter = has_parameters && code.substr(0, code.find_first_of(" \t")) == uniform;
      text_.append(parameter ? trim(code.substr(uniform.size())) : line).append("\n");
      origins_.push_back(origin);
      continue;
    }
    const size_t open = code.find('"');
    const size_t close = code.find('"', open + 1);
    if (close == std::string_view::npos) fail("{}:{}: expected #include \"file\"", path, origin.line);
    const std::string_view named = code.substr(open + 1, close - open - 1);
    const std::string included =
        (std::filesystem::path(path).parent_path() / named).lexically_normal().generic_string();
    const std::string* contents = library.find(included);
    if (contents == nullptr) fail("{}:{}: cannot find {}", path, origin.line, in_quotes(named));
    if (std::ranges::find(files_, included) == files_.end()) append(included, *contents, library);
  }
}

std::string ExpandedShader::explain(std::string_view log) const {
  const std::vector<std::string_view> lines = split_lines(text_);
  std::vector<std::string> messages;
  for (const std::string_view entry : split_lines(log)) {
    // After the first few, a compiler mostly reports the consequences of those.
    if (trim(entry).empty() || messages.size() == most_messages) continue;
    const std::optional<LogMessage> message = read_log_line(entry);
    if (!message || message->line == 0 || message->line > lines.size()) {
      messages.emplace_back(entry);
      continue;
    }
    const Origin& origin = origins_[message->line - 1];
    messages.push_back(fmt::format("{}:{}: {}\n    {}", files_[origin.file], origin.line, message->text,
                                   trim(lines[message->line - 1])));
  }
  return fmt::format("{}", fmt::join(messages, "\n"));
}

}  // namespace cellsmith
