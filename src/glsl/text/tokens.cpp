#include "glsl/text/tokens.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace cellsmith {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_word_letter(char letter) {
  return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

bool is_line_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r' && letter != '\n'); }

size_t number_length(std::string_view text) {
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  size_t length = 1;
  for (; length < text.size(); ++length) {
    const char letter = text[length];
    const bool exponent_sign =
        !hexadecimal && (letter == '+' || letter == '-') && (text[length - 1] == 'e' || text[length - 1] == 'E');
    if (!is_word_letter(letter) && letter != '.' && !exponent_sign) break;
  }
  return length;
}

/// The kind and the length of the token at the front of a text that is not empty. The length may run past its end.
std::pair<Token::Kind, size_t> front_token(std::string_view text) {
  using enum Token::Kind;
  const auto run_of = [text](auto belongs) { return std::ranges::find_if_not(text, belongs) - text.begin(); };
  if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1])))
    return {number, number_length(text)};
  if (is_word_letter(text[0])) return {word, run_of(is_word_letter)};
  if (is_line_space(text[0])) return {space, run_of(is_line_space)};
  if (text.starts_with("//")) return {comment, text.find('\n')};
  if (text.starts_with("/*")) return {comment, std::min(text.find("*/", 2), text.size()) + 2};
  if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) return {space, text.find('\n') + 1};
  if (text[0] == '\n') return {space, 1};
  return {symbol, 1};
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve(text.size() / 3);
  int line = 1;
  bool in_directive = false;
  while (!text.empty()) {
    const auto [kind, length] = front_token(text);
    const std::string_view taken = text.substr(0, length);
    in_directive = taken == "#" || (in_directive && taken != "\n");
    tokens.push_back({kind, taken, line, in_directive});
    if (!tokens.back().is_code()) line += static_cast<int>(std::ranges::count(taken, '\n'));
    text.remove_prefix(taken.size());
  }
  return tokens;
}

std::vector<const Token*> code_in(std::span<const Token> tokens) {
  std::vector<const Token*> found;
  for (const Token& token : tokens) {
    if (token.is_code()) found.push_back(&token);
  }
  return found;
}

std::string one_line(Code code) {
  std::string text;
  for (size_t i = 0; i < code.size(); ++i)
    text.append(i > 0 && code[i - 1] + 1 != code[i] ? " " : "").append(code[i]->text);
  return text;
}

bool takes_derivatives(std::span<const Token> tokens) {
  return std::ranges::any_of(tokens, [&](const Token& token) {
    return among(token.text, {"dFdx", "dFdy", "fwidth", "dFdxFine", "dFdyFine", "fwidthFine", "dFdxCoarse",
                              "dFdyCoarse", "fwidthCoarse", "texture", "textureOffset", "textureProj",
                              "textureProjOffset", "textureQueryLod", "texture2D", "texture2DProj"});
  });
}

std::vector<Code> arguments_in(Code code) {
  std::vector<Code> items;
  auto start = std::ranges::find(code, "(", &Token::text);
  int depth = 0;
  for (auto at = start; at != code.end(); ++at) {
    depth += bracket_step((*at)->text);
    const bool parts = depth == 1 && (*at)->text == ",";
    if (!parts && depth > 0) continue;
    if (parts || at != start + 1 || !items.empty()) items.emplace_back(start + 1, at);
    if (!parts) break;
    start = at;
  }
  return items;
}

}  // namespace cellsmith
