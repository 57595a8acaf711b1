#include "glsl/compose/expanded_shader.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/import/imported_shader.hpp"
#include "glsl/text/driver_log.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

constexpr size_t most_messages = 6;

IncludeRules within(const ShaderLibrary& library) {
  return {[&library](const std::string& from, std::string_view named) {
    const std::string path = (std::filesystem::path(from).parent_path() / named).lexically_normal().generic_string();
    const std::string* text = library.find(path);
    if (text == nullptr) fail("cannot find {}", in_quotes(named));
    return ShaderFile{path, *text};
  }};
}

std::string_view without_uniform(const SourceLine& line) {
  constexpr std::string_view uniform = "uniform";
  const std::string_view code = trim(line.text);
  const bool has_parameters = line.file.starts_with("sources/") || line.file.starts_with("tones/");
  if (!has_parameters || code.substr(0, code.find_first_of(" \t")) != uniform) return line.text;
  return trim(code.substr(uniform.size()));
}

void add_declared_names(const std::string& text, Names& names) {
  const std::vector<Token> tokens = tokenize(text);
  for (const Declaration& declaration : declarations_in(tokens)) {
    if (declaration.kind == Declaration::Kind::directive) continue;
    for (const std::string_view name : declaration.names) names.emplace(name);
  }
}

}  // namespace

ExpandedShader::ExpandedShader(const std::string& path, std::string_view text, const ShaderLibrary& library)
    : text_("#version 330 core\n"), origins_{{path, 1}} {
  const Listing host = gather({path, text}, within(library));
  Names taken;
  for (const SourceLine& line : host) {
    const std::optional<std::string> file = read_guest_marker(line.text);
    if (!file) {
      text_.append(without_uniform(line)).append("\n");
      origins_.push_back(line);
      continue;
    }
    if (taken.empty()) add_declared_names(text_of(host), taken);
    const Guest guest = translate_guest(library.catalog().source(*file), guests_++, taken);
    add_declared_names(guest.text, taken);
    text_ += guest.text;
    origins_.insert(origins_.end(), guest.origins.begin(), guest.origins.end());
  }
}

std::vector<Diagnostic> ExpandedShader::explain(std::string_view log) const {
  std::vector<Diagnostic> errors;
  size_t last_line = 0;
  for (const std::string_view entry : split_lines(log)) {
    // After the first few, or the first on a line, a compiler mostly reports the consequences of those.
    if (trim(entry).empty() || is_warning(entry) || errors.size() == most_messages) continue;
    const std::optional<LogMessage> message = read_log_line(entry);
    if (!message || message->line == 0 || message->line > origins_.size()) {
      errors.push_back({.text = with_own_names(std::string(entry), guests_)});
    } else if (std::exchange(last_line, message->line) != message->line) {
      errors.push_back(origins_[message->line - 1].diagnostic(with_own_names(std::string(message->text), guests_)));
    }
  }
  return errors;
}

}  // namespace cellsmith
