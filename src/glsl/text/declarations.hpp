#pragma once

#include "glsl/text/tokens.hpp"

/// Cuts a text into its outermost parts, by its brackets alone. Unlike `Syntax` it needs no preprocessor first, and
/// keeps directives and comments, so it suits text that is to be copied. Any text is accepted.
namespace cellsmith {

/// A function, a struct, a line of variables or a preprocessor directive, outside all braces.
struct Declaration {
  enum class Kind { function, directive, other };

  Kind kind = Kind::other;
  std::span<const Token> tokens;        ///< From its first word to its closing brace or semicolon.
  std::vector<std::string_view> names;  ///< What it declares, or the macro that it defines.

  std::vector<const Token*> code() const { return code_in(tokens); }
};

/// In order. A directive within another declaration is only part of that one.
std::vector<Declaration> declarations_in(std::span<const Token> tokens);

/// All their names, those of macros included.
Names names_declared_in(std::span<const Token> tokens);

}  // namespace cellsmith
