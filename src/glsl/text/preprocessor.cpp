#include "glsl/text/preprocessor.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/text/condition.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/numbers.hpp"

namespace cellsmith {
namespace {

std::string_view first_word(std::span<const Token> tokens) {
  const auto found = std::ranges::find_if(tokens, &Token::is_code);
  return found == tokens.end() ? "" : found->text;
}

}  // namespace

Preprocessor::Preprocessor(std::string_view root) {
  const std::vector<Token> tokens = tokenize(root);
  const std::vector<const Token*> code = code_in(tokens);
  const auto find = [&](std::string_view word) { return std::ranges::find(code, word, &Token::text); };
  // Shadertoy puts ES 3.00 before its code, and any other shader that states no version is ES 1.00.
  version_ = find("main") == code.end() || find("mainImage") != code.end() ? 300 : 100;
  splices_ = find("mainImage") != code.end();
  std::string_view profile;
  const auto stated = std::ranges::adjacent_find(
      code, [](const Token* sign, const Token* word) { return sign->text == "#" && word->text == "version"; });
  if (code.end() - stated > 3) {
    std::from_chars(stated[2]->text.data(), stated[2]->text.data() + stated[2]->text.size(), version_);
    profile = stated[3]->text;
    splices_ = version_ >= 420 || (version_ >= 300 && is_glsl_es(version_));
  }
  define(fmt::format("__VERSION__ {}", version_));
  for (const char* macro : {"__FILE__ 0", "HW_PERFORMANCE 1", "GL_FRAGMENT_PRECISION_HIGH 1"}) define(macro);
  if (is_glsl_es(version_)) {
    for (const char* macro : {"GL_ES 1", "GL_OES_standard_derivatives 1", "GL_EXT_shader_texture_lod 1"}) define(macro);
  } else if (version_ >= 150) {
    define("GL_core_profile 1");
    if (profile == "compatibility") define("GL_compatibility_profile 1");
  }
}

std::string Preprocessor::spliced(std::string_view text) const {
  if (!splices_) return std::string(text);
  std::string result;
  size_t owed = 0;
  for (const std::string_view line : split_lines(text)) {
    const bool continues = line.ends_with('\\');
    result += line.substr(0, line.size() - (continues ? 1 : 0));
    ++owed;
    if (!continues) result.append(std::exchange(owed, 0), '\n');
  }
  return result.append(owed, '\n');
}

void Preprocessor::directive(std::span<const Token> tokens) {
  const std::vector<const Token*> code = code_in(tokens);
  if (code.size() < 2) return;
  const std::string_view name = code[1]->text;
  const std::span<const Token> rest = tokens.subspan(code[1] + 1 - tokens.data());
  if (name == "if" || name == "ifdef" || name == "ifndef" || name == "elif" || name == "else" || name == "endif")
    return branch(name, rest);
  static const std::vector<std::string> others{"define",  "undef",     "error",  "include",
                                               "version", "extension", "pragma", "line"};
  if (!live()) return;
  if (std::ranges::count(others, name) == 0) throw Error(unknown_word("directive", name, others));
  if (name == "define") macros_.define(rest);
  if (name == "undef") macros_.undefine(first_word(rest));
  if (name == "line" && !rest.empty()) set_line(rest);
  if (name == "error") fail("{}", std::string_view(tokens.front().text.begin(), tokens.back().text.end()));
}

/// Messages go by the true lines all the same.
void Preprocessor::set_line(std::span<const Token> rest) {
  constexpr double largest = 1e9;
  std::string expanded;
  macros_.expand(rest, expanded);
  std::string_view numbers = expanded;
  const std::optional<double> line = literal_value(take_word(numbers));
  if (line && *line < largest) macros_.shift_lines(static_cast<int>(*line) - rest.back().line - 1);
  if (const std::string_view file = take_word(numbers); literal_value(file)) define(fmt::format("__FILE__ {}", file));
}

void Preprocessor::branch(std::string_view name, std::span<const Token> rest) {
  for (const Token& token : rest) {
    if (token.kind == Token::Kind::word) tested_.emplace(token.text);
  }
  if (name.starts_with("if")) open_.push_back({false, !live()});
  if (open_.empty()) fail("#{} has no #if before it", name);
  if (name == "endif") return open_.pop_back();
  Condition& condition = open_.back();
  condition.live = !condition.settled && (name == "else" || holds(name, rest));
  condition.settled = condition.settled || condition.live;
}

bool Preprocessor::holds(std::string_view name, std::span<const Token> rest) {
  if (name == "ifdef" || name == "ifndef") return macros_.defines(first_word(rest)) == (name == "ifdef");
  std::string answered;
  bool asking = false;
  for (const Token& token : rest) {
    if (token.text == "defined") {
      asking = true;
    } else if (asking && token.kind == Token::Kind::word) {
      answered += macros_.defines(token.text) ? " 1" : " 0";
      asking = false;
    } else {
      answered += token.is_code() ? token.text : " ";
    }
  }
  std::string expression;
  std::vector<Token> tokens = tokenize(answered);
  for (Token& token : tokens) token.line = rest.front().line;
  macros_.expand(tokens, expression);
  return condition_holds(expression);
}

void Preprocessor::text(std::span<const Token> tokens, std::string& out) {
  std::vector<Token> kept(tokens.begin(), tokens.end());
  for (Token& token : kept) {
    const bool continues = token.kind == Token::Kind::space && token.text.starts_with('\\');
    if (continues) token.text = "\n";
    // A compiler would carry this comment on to the next line.
    if (token.text.starts_with("//")) token.text = token.text.substr(0, token.text.find_last_not_of("\\ ") + 1);
  }
  const auto fault = std::ranges::find_if(kept, [&](const Token& token) {
    const bool unclosed = token.text.starts_with("/*") && (token.text.size() < 4 || !token.text.ends_with("*/"));
    return unclosed || (live() && token.is_code() && static_cast<unsigned char>(token.text.front()) > '~');
  });
  if (live()) {
    macros_.expand({kept.begin(), fault}, out);
  } else {
    for (const Token& token : std::span(kept.begin(), fault)) out.append(std::ranges::count(token.text, '\n'), '\n');
  }
  if (fault == kept.end()) return;
  throw Error(fault->is_code()
                  ? "outside comments, GLSL takes only ASCII; this line has a character that is not, perhaps a "
                    "space or a dash from a web page"
                  : "this comment is never closed");
}

}  // namespace cellsmith
