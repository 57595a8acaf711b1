#include "glsl/compose/expanded_shader.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/library/annotations.hpp"
#include "glsl/text/declarations.hpp"
#include "glsl/text/driver_log.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith {
namespace {

constexpr size_t most_messages = 6;

/// What messages call the lines that are in no file.
constexpr const char* composed = "(composed)";

IncludeRules within(const ShaderLibrary& library, ImportInto program) {
  return {[&library, program](const std::string& from, std::string_view named) {
    std::string path = (std::filesystem::path(from).parent_path() / named).lexically_normal().generic_string();
    // Only a pass has inputs.
    if (program == ImportInto::pass && path == "lib/inputs.glsl") path = "passes/inputs.glsl";
    const std::string* text = library.find(path);
    if (text == nullptr) fail("cannot find {}", in_quotes(named));
    return ShaderFile{path, *text};
  }};
}

std::string_view without_uniform(const SourceLine& line) {
  constexpr std::string_view uniform = "uniform";
  const std::string_view code = trim(line.text);
  if (!describes_operator(line.file) || code.substr(0, code.find_first_of(" \t")) != uniform) return line.text;
  return trim(code.substr(uniform.size()));
}

void add_declared_names(const std::string& text, Names& names) {
  const std::vector<Token> tokens = tokenize(text);
  for (const Declaration& declaration : declarations_in(tokens)) {
    if (declaration.kind == Declaration::Kind::directive) continue;
    for (const std::string_view name : declaration.names) names.emplace(name);
  }
}

const Operator& imported_by(const ShaderText& text, const std::string& path, const ShaderLibrary& library) {
  const Operator& source = library.catalog().source(path);
  if (!text.buffer || source.faulty) return source;
  if (*text.buffer >= source.file->buffers.size()) fail("{} has changed while it was drawn", source.label());
  return source.file->buffers[*text.buffer].shader;
}

/// The version of desktop GLSL that has all that this one has.
int desktop_version(int version) { return version == 310 ? 430 : version == 320 ? 450 : std::clamp(version, 330, 460); }

}  // namespace

ShaderOpening opening_of(const ShaderText& text, const ShaderLibrary& library, ImportInto program) {
  ShaderOpening opening{gather({composed, text.head}, within(library, program))};
  for (SourceLine& line : opening.head) line.text = std::string(without_uniform(line));
  if (text.imports.empty()) return opening;
  Names taken;
  add_declared_names(text_of(opening.head) + text.body, taken);
  for (const std::string& path : text.imports) {
    const auto number = static_cast<int>(opening.imports.size());
    opening.imports.push_back(import_shader(imported_by(text, path, library), number, taken, program));
    add_declared_names(opening.imports.back().text, taken);
  }
  return opening;
}

ExpandedShader::ExpandedShader(const ShaderText& text, const ShaderLibrary& library,
                               const std::function<int()>& highest_version) {
  ShaderOpening opening = opening_of(text, library, text.buffer ? ImportInto::buffer : ImportInto::pass);
  for (const std::string& path : text.imports) files_.push_back(imported_by(text, path, library).file);
  add_heading(highest_version);
  text_ += text_of(opening.head);
  std::ranges::move(opening.head, std::back_inserter(origins_));
  for (ImportedShader& imported : opening.imports) {
    text_ += imported.text;
    std::ranges::move(imported.origins, std::back_inserter(origins_));
    own_names_.merge(imported.own_names);
  }
  text_ += text.body;
  auto number = static_cast<int>(split_lines(text.head).size());
  for (const std::string_view line : split_lines(text.body))
    origins_.push_back({composed, ++number, std::string(line)});
}

void ExpandedShader::add_heading(const std::function<int()>& highest_version) {
  for (const auto& file : files_) version_ = std::max(version_, desktop_version(file->version));
  if (version_ > 330 && highest_version) version_ = std::min(version_, highest_version());
  text_ = fmt::format("#version {} core\n", version_);
  for (const auto& file : files_) {
    for (const std::string& extension : file->directives.extensions)
      text_ += fmt::format("#extension {} : enable\n", extension);
  }
  origins_.resize(split_lines(text_).size(), {composed, 1});
}

std::string ExpandedShader::with_own_names(std::string_view message) const {
  std::string words;
  for (const Token& token : tokenize(message)) {
    const auto own = own_names_.find(token.text);
    words += own == own_names_.end() ? token.text : own->second;
  }
  return words;
}

std::vector<Diagnostic> ExpandedShader::errors_in(std::string_view log) const {
  std::vector<Diagnostic> errors;
  size_t last_line = 0;
  for (const std::string_view entry : split_lines(log)) {
    // After the first few, or the first on a line, a compiler mostly reports the consequences of those.
    if (trim(entry).empty() || is_warning(entry) || errors.size() == most_messages) continue;
    const std::optional<LogMessage> message = read_log_line(entry);
    if (!message || message->line == 0 || message->line > origins_.size()) {
      errors.push_back({.text = with_own_names(entry)});
    } else if (std::exchange(last_line, message->line) != message->line) {
      errors.push_back(origins_[message->line - 1].diagnostic(with_own_names(message->text)));
    }
  }
  return errors;
}

std::vector<Diagnostic> ExpandedShader::explain(std::string_view log) const {
  std::vector<Diagnostic> errors = errors_in(log);
  for (const auto& file : files_) {
    const auto is_its = [&](const Diagnostic& error) { return std::ranges::count(file->files, error.file) > 0; };
    if (std::ranges::none_of(errors, is_its)) continue;
    for (const ForeignSign& sign : file->foreign) {
      const auto at_sign = [&](const Diagnostic& error) {
        return error.file == sign.message.file && error.line == sign.message.line;
      };
      if (sign.explains_all() || std::ranges::any_of(errors, at_sign)) return {sign.message};
    }
    if (desktop_version(file->version) <= version_) continue;
    errors.insert(errors.begin(),
                  {file->files.front(), 0,
                   fmt::format("it is written in GLSL {}, and this driver has only GLSL {}, which lacks "
                               "something that it uses",
                               file->version, version_)});
  }
  return errors;
}

}  // namespace cellsmith
