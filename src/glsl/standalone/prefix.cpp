#include "glsl/standalone/prefix.hpp"

#include <map>
#include <set>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/text/declarations.hpp"
#include "glsl/translate/typing.hpp"

namespace cellsmith {
namespace {

using NewNames = std::map<std::string_view, std::string>;

NewNames new_names(std::span<const Token> tokens, std::string_view prefix) {
  constexpr std::string_view own = "cellsmith_";
  std::set<std::string_view> declared;
  for (const Declaration& declaration : declarations_in(tokens))
    declared.insert(declaration.names.begin(), declaration.names.end());
  // The calls of an overloaded built-in function cannot be told from those of the overload.
  std::erase_if(declared, translate::is_numeric_built_in);
  std::set<std::string> taken;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::word && !declared.contains(token.text)) taken.emplace(token.text);
  }
  // The functions to call get their names first.
  NewNames names;
  for (const std::string_view name : declared) {
    if (name.starts_with(own)) taken.insert(names[name] = fmt::format("{}_{}", prefix, name.substr(own.size())));
  }
  for (const std::string_view name : declared) {
    if (names.contains(name)) continue;
    // GLSL reserves every name with two underscores in a row.
    std::string& made = names[name] = fmt::format("{}{}{}", prefix, name.starts_with('_') ? "" : "_", name);
    while (!taken.insert(made).second) made += made.ends_with('_') ? "2" : "_2";
  }
  return names;
}

/// Only a word with an underscore is surely a name, and not prose.
std::string renamed_comment(std::string_view comment, const NewNames& names) {
  std::string text(comment.substr(0, 2));
  for (const Token& token : tokenize(comment.substr(2))) {
    const auto found = token.text.find('_') == std::string_view::npos ? names.end() : names.find(token.text);
    text += found == names.end() ? token.text : found->second;
  }
  return text;
}

}  // namespace

std::string checked_prefix(std::string_view typed, ShaderDialect dialect) {
  constexpr size_t longest = 32;
  if (typed.empty()) return "";
  if (dialect == ShaderDialect::html) fail("a web page shares its program with nothing, and so takes no prefix");
  const std::string stem = std::string(typed) + (typed.ends_with('_') ? "" : "_");
  const std::vector<Token> tokens = tokenize(stem);
  const bool is_name = tokens.size() == 1 && tokens[0].kind == Token::Kind::word && stem[0] != '_';
  if (!is_name || stem.size() > longest + 1 || stem.find("__") != std::string::npos) {
    fail("the prefix {} must be a letter and then letters, digits and single underscores, {} in all at the most",
         in_quotes(typed), longest);
  }
  if (lowercase(stem).starts_with("gl_") || stem.starts_with("webgl_"))
    fail("GLSL keeps the names that begin with {} for itself; choose another prefix", in_quotes(stem));
  return stem.substr(0, stem.size() - 1);
}

std::string with_prefix(std::string_view text, std::string_view prefix) {
  const std::vector<Token> tokens = tokenize(text);
  const std::vector<const Token*> code = code_in(tokens);
  const NewNames names = new_names(tokens, prefix);
  std::string result;
  size_t passed = 0;
  bool in_struct = false;
  for (const Token& token : tokens) {
    if (token.is_code()) ++passed;
    in_struct = token.text == "struct" || (in_struct && token.text != "}");
    // Swizzles and the members of structs keep their names.
    const bool selected = passed > 1 && code[passed - 2]->text == ".";
    const bool member = in_struct && passed < code.size() && code[passed]->text.find_first_of(";,[") == 0 &&
                        code[passed - 2]->text.find_first_of("{;") != 0;
    const auto found = selected || member ? names.end() : names.find(token.text);
    if (token.kind == Token::Kind::comment) {
      result += renamed_comment(token.text, names);
    } else {
      result += found == names.end() ? token.text : found->second;
    }
  }
  return result;
}

}  // namespace cellsmith
