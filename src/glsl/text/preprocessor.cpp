#include "glsl/text/preprocessor.hpp"

#include <algorithm>
#include <charconv>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/text/condition.hpp"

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
  bool embedded = true;
  if (const auto stated = find("version"); code.end() - stated > 2 && (*stated)->in_directive) {
    std::from_chars(stated[1]->text.data(), stated[1]->text.data() + stated[1]->text.size(), version_);
    embedded = version_ == 100 || stated[2]->text == "es";
  }
  macros_.define(tokenize(fmt::format("__VERSION__ {}", version_)));
  macros_.define(tokenize("HW_PERFORMANCE 1"));
  macros_.define(tokenize("GL_FRAGMENT_PRECISION_HIGH 1"));
  for (const char* macro : {"GL_ES 1", "GL_OES_standard_derivatives 1", "GL_EXT_shader_texture_lod 1"}) {
    if (embedded) macros_.define(tokenize(macro));
  }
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
  if (name == "error") fail("{}", std::string_view(tokens.front().text.begin(), tokens.back().text.end()));
}

void Preprocessor::branch(std::string_view name, std::span<const Token> rest) {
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
  macros_.expand(tokenize(answered), expression);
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
