#pragma once

#include <algorithm>

#include "glsl/text/tokens.hpp"

/// Finding one's way in a run of code, whose symbols are one character each. Any run is accepted.
namespace cellsmith {

/// Whether the symbols from `at` on are these.
inline bool spells(Code code, size_t at, std::string_view symbols) {
  return at <= code.size() && symbols.size() <= code.size() - at &&
         std::ranges::equal(code.subspan(at, symbols.size()), symbols, [](const Token* token, char symbol) {
           return token->text == std::string_view(&symbol, 1);
         });
}

/// The first place from `at` on, outside further brackets, that `stops` accepts or that closes an earlier bracket.
/// Failing those, the end.
template <class Test>
size_t next_on_level(Code code, size_t at, const Test& stops) {
  for (int depth = 0; at < code.size(); ++at) {
    if ((depth == 0 && stops(at)) || (depth += bracket_step(code[at]->text)) < 0) break;
  }
  return std::min(at, code.size());
}

/// The same for the first of these characters.
inline size_t next_of(Code code, size_t at, std::string_view symbols) {
  return next_on_level(code, at, [&](size_t i) {
    return code[i]->kind == Token::Kind::symbol && symbols.find(code[i]->text) != std::string_view::npos;
  });
}

/// Of the bracket that opens at `at`.
inline size_t closing_of(Code code, size_t at) { return next_of(code, at + 1, ""); }

/// The end of the expression that begins at `at`. It takes in whole choices with "?" and ":".
inline size_t expression_end(Code code, size_t at) {
  int choices = 0;
  return next_on_level(code, at, [&](size_t i) {
    const std::string_view text = code[i]->text;
    choices += text == "?" ? 1 : text == ":" ? -1 : 0;
    return choices < 0 || text == ";" || text == ",";
  });
}

inline Code run_between(Code code, size_t from, size_t to) {
  to = std::min(to, code.size());
  return from < to ? code.subspan(from, to - from) : Code();
}

/// Whether the "=" at `at` assigns, alone or after an operator, and does not compare.
inline bool assigns_at(Code code, size_t at) {
  if (at == 0 || !spells(code, at, "=") || spells(code, at, "==")) return false;
  const bool shifts = at > 1 && (spells(code, at - 2, "<<") || spells(code, at - 2, ">>"));
  return shifts || std::string_view("=!<>").find(code[at - 1]->text) == std::string_view::npos;
}

inline bool calls_at(Code code, size_t at) { return code[at]->kind == Token::Kind::word && spells(code, at + 1, "("); }

inline bool steps_at(Code code, size_t at) { return spells(code, at, "++") || spells(code, at, "--"); }

}  // namespace cellsmith
