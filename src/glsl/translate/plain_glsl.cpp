#include "glsl/translate/plain_glsl.hpp"

#include <algorithm>

#include "glsl/text/macros.hpp"

namespace cellsmith::translate {

std::string plain_glsl(std::string_view text) {
  std::vector<Token> tokens = tokenize(text);
  std::erase_if(tokens, [](const Token& token) {
    return token.text == "lowp" || token.text == "mediump" || token.text == "highp" || token.text == "invariant";
  });
  Macros macros;
  std::string expanded;
  for (auto start = tokens.begin(); start != tokens.end();) {
    const auto end = std::ranges::find(start, tokens.end(), !start->in_directive, &Token::in_directive);
    if (start->in_directive) {
      const auto name = std::find_if(start + 1, end, [](const Token& token) { return token.is_code(); });
      if (name != end && name->text == "define") macros.define({name + 1, end});
      expanded.append(end == tokens.end() ? 0 : end->line - start->line, '\n');
    } else {
      macros.expand({start, end}, expanded);
    }
    start = end;
  }
  return expanded;
}

}  // namespace cellsmith::translate
