#include "glsl/import/renaming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/words.hpp"
#include "glsl/import/built_in_names.hpp"
#include "glsl/import/conventions.hpp"

namespace cellsmith {
namespace {

/// Whether it could meet a name that Cellsmith makes, as those in a shader that it wrote do.
bool is_cellsmiths(std::string_view name) {
  const auto numbered = [name](std::string_view stem) {
    return name.starts_with(stem) && name.size() > stem.size() &&
           std::isdigit(static_cast<unsigned char>(name[stem.size()])) != 0;
  };
  return name.starts_with("cellsmith_") || numbered("user") || numbered("user_") || numbered("number_");
}

/// Whether some version of GLSL or WebGL forbids it, even to a struct's member.
bool is_forbidden(std::string_view name) {
  return is_keyword_somewhere(name) || name.find("__") != std::string_view::npos || name.starts_with("webgl_") ||
         name.starts_with("_webgl_");
}

}  // namespace

std::string imported_name(int number, std::string_view name) {
  // GLSL reserves every name with two underscores in a row.
  if (name.find("__") == std::string_view::npos)
    return fmt::format("user{}{}{}", number, name.starts_with('_') ? "u" : "_", name);
  std::string parted = fmt::format("user{}w", number);
  for (const char letter : name) parted += letter == '_' ? "_w" : std::string(1, letter);
  return parted;
}

Renaming::Renaming(const UserSource& source, const Syntax& syntax, const Options& options)
    : syntax_(syntax), number_(options.number), version_(source.version), upside_down_(options.upside_down) {
  note_declarations(options);
  for (const Supplied& variable : source.supplied) {
    if (!variable.declared || options.hides_inputs) renamed_.insert(variable.name);
  }
  for (const Token* token : syntax.code) {
    const std::string_view name = token->text;
    if (token->kind != Token::Kind::word) continue;
    if (is_cellsmiths(name) || is_provided(name) || is_flipped(name) || among(name, {"main", "mainImage"}))
      renamed_.emplace(name);
  }
}

void Renaming::note_declarations(const Options& options) {
  // A local name hides a global or a built-in one only where it is meant to.
  const auto declare = [&](const Token* name, bool global) {
    if (is_forbidden(name->text) ||
        (global && (options.taken.contains(name->text) || is_built_in_function(name->text))))
      renamed_.emplace(name->text);
  };
  for_each_declarator(syntax_, [&](const Variables& variables, const Declarator& one) {
    declare(one.name, variables.place == Variables::Place::global);
    if (variables.place == Variables::Place::member) members_.insert(one.name);
    if (options.hides_inputs && variables.storage() == "uniform") renamed_.emplace(one.name->text);
    if (variables.has("const")) constant_.insert(one.value.begin(), one.value.end());
  });
  for (const Structure& structure : syntax_.structures) {
    if (structure.name == nullptr) continue;
    declare(structure.name, true);
    structures_.emplace(structure.name->text);
  }
  for (const Function& function : syntax_.functions) {
    declare(function.name, true);
    const std::string_view name = function.name->text;
    if (is_built_in_function(name) || is_provided(name)) overloads_.emplace(name, &function);
  }
}

bool Renaming::is_flipped(std::string_view function) const {
  return upside_down_ && function.starts_with("dFdy") && is_built_in_function(function);
}

std::string Renaming::own(std::string_view name) const {
  return renamed_.contains(name) || is_cellsmiths(name) ? imported_name(number_, name) : std::string(name);
}

/// Where this cannot tell, the call goes to the file's overloads, and `definitions` adds the built-in forms to those.
bool Renaming::calls_built_in(Code code, size_t at, bool in_file) const {
  const std::string_view name = code[at]->text;
  if (at + 1 == code.size() || code[at + 1]->text != "(" || !is_built_in_function(name)) return false;
  if (structures_.contains(name) || is_provided(name) || is_flipped(name)) return false;
  if (in_file && version_ < 420 && constant_.contains(code[at])) return true;
  const size_t arguments = arguments_in(code.subspan(at)).size();
  const auto [first, last] = overloads_.equal_range(name);
  return std::none_of(first, last, [&](const auto& entry) {
    const Function& own = *entry.second;
    return own.name == code[at] || (own.parameters.size() == arguments && (!in_file || own.name < code[at]));
  });
}

std::string Renaming::word_at(Code code, size_t at, bool in_file) const {
  const std::string_view name = code[at]->text;
  if (const std::optional<std::string_view> value = built_in_constant(name)) return std::string(*value);
  if (!renamed_.contains(name)) return own(name);
  const bool member = (at > 0 && code[at - 1]->text == ".") || members_.contains(code[at]);
  return (member ? !is_forbidden(name) : calls_built_in(code, at, in_file)) ? std::string(name) : own(name);
}

void Renaming::rename(TokenEdits& edits) const {
  for (size_t at = 0; at < syntax_.code.size(); ++at) {
    if (syntax_.code[at]->kind == Token::Kind::word) edits.replace(syntax_.code[at], word_at(syntax_.code, at, true));
  }
}

std::string Renaming::renamed(const std::string& code) const {
  const std::vector<Token> tokens = tokenize(code);
  const std::vector<const Token*> words = code_in(tokens);
  TokenEdits edits;
  for (size_t at = 0; at < words.size(); ++at) {
    if (words[at]->kind == Token::Kind::word) edits.replace(words[at], word_at(words, at, false));
  }
  return edits.applied_to(tokens);
}

std::vector<std::string> Renaming::definitions() const {
  std::vector<ProvidedFunction> functions = provided_functions(renamed_);
  for (ProvidedFunction& function : functions) {
    std::string text;
    for (const Token& token : tokenize(function.text))
      text += token.text == function.name || is_cellsmiths(token.text) ? own(token.text) : std::string(token.text);
    function.text = std::move(text);
  }
  std::vector<std::string> lines;
  for (const std::string& name : renamed_) {
    if (is_flipped(name) && name != "dFdy") lines.push_back(fmt::format("#define {}(x) (-{}(x))", own(name), name));
    if (!overloads_.contains(name) && !is_flipped(name)) continue;
    std::ranges::move(forwarding_functions(name, own(name), version_ < 130, is_flipped(name)),
                      std::back_inserter(functions));
  }
  for (ProvidedFunction& function : functions) {
    const auto [first, last] = overloads_.equal_range(function.name);
    const auto replaces = [&](const auto& entry) { return parameter_types(*entry.second) == function.parameters; };
    const auto rivals = [&](const auto& entry) {
      return entry.second->parameters.size() == function.parameters.size();
    };
    const bool needed = is_cellsmiths(function.name) || is_provided(function.name) || is_flipped(function.name) ||
                        std::any_of(first, last, rivals);
    if (needed && !structures_.contains(function.name) && std::none_of(first, last, replaces))
      lines.push_back(std::move(function.text));
  }
  return lines;
}

OwnNames Renaming::own_names() const {
  OwnNames names;
  for (const std::string& name : renamed_) names[own(name)] = name;
  return names;
}

}  // namespace cellsmith
