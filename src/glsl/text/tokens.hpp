#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// GLSL's words, numbers and symbols. Any text is accepted.
namespace cellsmith {

using Names = std::set<std::string, std::less<>>;

struct Token {
  enum class Kind { word, number, symbol, comment, space };

  Kind kind;
  std::string_view text;  ///< A symbol is one character, and a line's end is a space of its own.
  int line;               ///< Where it starts, counted from 1.
  bool in_directive;      ///< From a "#" up to the end of its line.

  bool is_code() const { return kind != Kind::comment && kind != Kind::space; }
};

/// The tokens' texts, put together, are `text` again.
std::vector<Token> tokenize(std::string_view text);

/// The tokens without comments and spaces.
std::vector<const Token*> code_in(std::span<const Token> tokens);

/// A run of such tokens.
using Code = std::span<const Token* const>;

/// On one line, with a space wherever something stood between two of them.
std::string one_line(Code code);

/// Whether they name a function that compares neighbouring pixels: `dFdx` and its kin, or one that picks a mipmap.
bool takes_derivatives(std::span<const Token> tokens);

/// How a token changes the depth of parentheses.
constexpr int parenthesis_step(std::string_view text) { return text == "(" ? 1 : text == ")" ? -1 : 0; }

/// The same for brackets of any kind.
constexpr int bracket_step(std::string_view text) {
  return text == "[" || text == "{" ? 1 : text == "]" || text == "}" ? -1 : parenthesis_step(text);
}

/// What stands between the commas of the first parentheses: a call's arguments, or a function's parameters.
std::vector<Code> arguments_in(Code code);

}  // namespace cellsmith
