#include "glsl/import/zeroing.hpp"

#include <fmt/format.h>

#include <map>

#include "glsl/library/comment.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

using Code = std::vector<const Token*>;
using Replacements = std::map<const Token*, std::string>;

bool is_plain_type(std::string_view word) {
  return component_count(word) > 0 || word == "mat2" || word == "mat3" || word == "mat4";
}

bool starts_statement(const Code& code, size_t at) {
  const auto before = [&](size_t steps) { return at >= steps ? code[at - steps]->text : ";"; };
  if (before(1) == "lowp" || before(1) == "mediump" || before(1) == "highp") --at;
  return before(1) == ";" || before(1) == "{" || before(1) == "}" || (before(1) == "(" && before(2) == "for");
}

/// `at` is the declaration's type.
void zero_declarators(const Code& code, size_t at, Replacements& replacements) {
  const std::string_view type = code[at]->text;
  int depth = 0;
  for (size_t i = at + 1; i + 1 < code.size() && code[i]->text != ";" && code[i]->text != "{"; ++i) {
    const std::string_view text = code[i]->text;
    depth += text == "(" || text == "[" ? 1 : text == ")" || text == "]" ? -1 : 0;
    const bool first = i == at + 1 || code[i - 1]->text == ",";
    const bool last = code[i + 1]->text == "," || code[i + 1]->text == ";";
    if (depth == 0 && first && last && code[i]->kind == Token::Kind::word)
      replacements[code[i]] = fmt::format("{} = {}(0)", text, type);
  }
}

}  // namespace

void start_at_zero(Listing& listing) {
  const std::string text = text_of(listing);
  const std::vector<Token> tokens = tokenize(text);
  const Code code = code_in(tokens);
  Replacements replacements;
  bool among_members = false;
  for (size_t i = 1; i < code.size(); ++i) {
    const std::string_view before = code[i - 1]->text;
    // A brace after a name opens a struct or a block of inputs.
    if (code[i]->text == "{")
      among_members = code[i - 1]->kind == Token::Kind::word && before != "else" && before != "do";
    if (code[i]->text == "}") among_members = false;
    if (code[i]->text == "out" && (before == "(" || before == ",")) replacements[code[i]] = "inout";
    if (!among_members && is_plain_type(before) && code[i]->kind == Token::Kind::word && starts_statement(code, i - 1))
      zero_declarators(code, i - 1, replacements);
  }
  std::string result;
  for (const Token& token : tokens) {
    const auto replacement = replacements.find(&token);
    result += replacement == replacements.end() ? token.text : replacement->second;
  }
  auto line = listing.begin();
  for (const std::string_view changed : split_lines(result)) (line++)->text = changed;
}

}  // namespace cellsmith
