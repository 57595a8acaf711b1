#include "glsl/text/declarations.hpp"

#include <algorithm>

namespace cellsmith {
namespace {

Declaration read_directive(std::span<const Token> tokens) {
  const auto end = std::ranges::find(tokens, false, &Token::in_directive);
  Declaration directive{Declaration::Kind::directive, {tokens.begin(), end}};
  const std::vector<const Token*> code = directive.code();
  if (code.size() > 2 && code[1]->text == "define") directive.names.push_back(code[2]->text);
  return directive;
}

/// `outline` is a declaration's code without what lies in brackets, which are left as their closing symbols.
std::vector<std::string_view> declared_names(std::span<const Token* const> outline) {
  std::vector<std::string_view> names;
  bool in_initialiser = false;
  for (size_t i = 1; i + 1 < outline.size() && outline[0]->text != "precision"; ++i) {
    const std::string_view text = outline[i]->text;
    if (text == "=" || text == ",") in_initialiser = text == "=";
    // A type may have brackets after it too, as in "vec2[3] corners".
    const Token& next = *outline[outline[i + 1]->text == "]" && i + 2 < outline.size() ? i + 2 : i + 1];
    if (outline[i]->kind == Token::Kind::word && next.kind == Token::Kind::symbol && !in_initialiser)
      names.push_back(text);
  }
  return names;
}

Declaration read_statement(std::span<const Token> tokens) {
  Declaration declaration{.tokens = tokens};
  std::vector<const Token*> outline;
  int depth = 0;
  for (const Token& token : tokens) {
    if (!token.is_code() || token.in_directive) continue;
    depth = std::max(0, depth + bracket_step(token.text));
    if (depth > 0) continue;
    const bool ends_function = token.text == "}" && !outline.empty() && outline.back()->text == ")";
    outline.push_back(&token);
    if (ends_function) declaration.kind = Declaration::Kind::function;
    if (ends_function || token.text == ";") {
      declaration.tokens = {tokens.data(), &token + 1};
      break;
    }
  }
  declaration.names = declared_names(outline);
  return declaration;
}

}  // namespace

std::vector<Declaration> declarations_in(std::span<const Token> tokens) {
  std::vector<Declaration> declarations;
  while (true) {
    tokens = {std::ranges::find_if(tokens, &Token::is_code), tokens.end()};
    if (tokens.empty()) return declarations;
    declarations.push_back(tokens[0].in_directive ? read_directive(tokens) : read_statement(tokens));
    tokens = tokens.subspan(declarations.back().tokens.size());
  }
}

Names names_declared_in(std::span<const Token> tokens) {
  Names names;
  for (const Declaration& declaration : declarations_in(tokens)) {
    for (const std::string_view name : declaration.names) names.emplace(name);
  }
  return names;
}

}  // namespace cellsmith
