#include "glsl/import/plain_forms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "glsl/import/provided_functions.hpp"
#include "glsl/text/syntax.hpp"
#include "glsl/text/token_edits.hpp"

namespace cellsmith {
namespace {

/// An array of blocks becomes an array of structs.
void make_struct(const Variables& block, const Structure& structure, TokenEdits& edits) {
  edits.drop(block.qualifiers);
  edits.put_before(structure.name, "struct ");
  edits.put_before(block.each[0].name, fmt::format("; {} {} ", block.storage(), structure.name->text));
}

bool is_in_block(const Syntax& syntax, const Variables& member) {
  return std::ranges::any_of(syntax.structures, [&](const Structure& structure) {
    return structure.block &&
           std::ranges::count(structure.members, &member, [](const Variables& each) { return &each; }) > 0;
  });
}

/// The parts of functions in which a parameter or a local variable hides a name.
std::vector<std::pair<const Token*, const Token*>> hidings_of(const Syntax& syntax, std::string_view name) {
  std::vector<std::pair<const Token*, const Token*>> hidings;
  for_each_declarator(syntax, [&](const Variables& variables, const Declarator& one) {
    if (one.name->text != name || variables.place == Variables::Place::global ||
        variables.place == Variables::Place::member)
      return;
    // A parameter's scope is the block that opens next, and a local's ends with the one that it is in.
    int depth = variables.place == Variables::Place::parameter ? -1 : 0;
    const auto start = std::ranges::lower_bound(syntax.code, one.name);
    const auto end = std::find_if(start, syntax.code.end() - 1, [&](const Token* token) {
      depth += token->text == "{" ? 1 : token->text == "}" ? -1 : 0;
      return depth < 0 && among(token->text, {"}", ";"});
    });
    hidings.emplace_back(one.name, *end);
  });
  return hidings;
}

/// "instance.member" becomes "member", so that it can be told by its name, and whatever else has that name gives way.
/// To a global name or a function, the member does, as "instance_member".
void free_member(const Syntax& syntax, const Token* instance, const Token* member, TokenEdits& edits) {
  std::set<const Token*> members;
  bool gives_way = false;
  for_each_declarator(syntax, [&](const Variables& variables, const Declarator& one) {
    if (one.name == member || one.name->text != member->text) return;
    if (variables.place == Variables::Place::member) members.insert(one.name);
    gives_way = gives_way || variables.place == Variables::Place::global ||
                (variables.place == Variables::Place::member && is_in_block(syntax, variables));
  });
  const auto hidings = hidings_of(syntax, instance->text);
  std::vector<Code> uses;
  std::vector<const Token*> others;
  for (size_t at = 2; at + 1 < syntax.code.size(); ++at) {
    const Code use = Code(syntax.code).subspan(at - 2, 3);
    if (use[2]->text != member->text || use[2] == member || members.contains(use[2])) continue;
    const bool hidden =
        std::ranges::any_of(hidings, [&](const auto& part) { return part.first < use[2] && use[2] < part.second; });
    if (use[1]->text != ".") others.push_back(use[2]);
    if (use[1]->text == "." && use[0]->text == instance->text && !hidden) uses.push_back(use);
    gives_way = gives_way || (use[1]->text != "." && syntax.code[at + 1]->text == "(");
  }
  const std::string name = fmt::format("{}{}{}", gives_way ? instance->text : "", gives_way ? "_" : "", member->text);
  edits.replace(member, name);
  for (const Code use : uses) {
    edits.drop(use.first(2));
    edits.replace(use[2], name);
  }
  for (const Token* other : gives_way ? std::vector<const Token*>() : others)
    edits.replace(other, fmt::format("cellsmith_own_{}", member->text));
}

void open_block(const Syntax& syntax, const Variables& block, TokenEdits& edits) {
  const Structure& structure = syntax.structures[*block.structure];
  if (structure.members.empty() || !among(block.storage(), {"uniform", "in", "out"})) return;
  for (const Variables& member : structure.members) edits.drop(member.qualifiers);
  if (!block.each.empty() && !block.each[0].lengths.empty()) return make_struct(block, structure, edits);
  edits.drop({block.code.data(), structure.members.front().code.data()});
  edits.drop({std::to_address(structure.members.back().code.end()), std::to_address(block.code.end())});
  for (const Variables& member : structure.members) {
    edits.put_before(member.code.front(), std::string(block.storage()) + " ");
    for (const Declarator& one : member.each) {
      if (!block.each.empty()) free_member(syntax, block.each[0].name, one.name, edits);
    }
  }
}

/// In GLSL ES 1.00 a function's body may declare a parameter's name again.
void part_scopes(const Syntax& syntax, const Function& function, TokenEdits& edits) {
  const auto is_parameter = [&](const Declarator& one) {
    return std::ranges::any_of(function.parameters, [&](const Variables& parameter) {
      return parameter.each[0].name != nullptr && parameter.each[0].name->text == one.name->text;
    });
  };
  const auto start = [](const Variables& variables) { return variables.code.front(); };
  const auto first = std::ranges::lower_bound(syntax.variables, function.body.front(), {}, start);
  const auto last = std::ranges::lower_bound(syntax.variables, function.body.back(), {}, start);
  if (std::none_of(first, last, [&](const Variables& local) { return std::ranges::any_of(local.each, is_parameter); }))
    return;
  edits.put_before(function.body.front(), "{ ");
  edits.put_after(function.body.back(), " }");
}

/// GLSL lets a parameter that is not used go without a name, and Mesa does not.
void name_parameters(const Function& function, TokenEdits& edits) {
  int number = 0;
  for (const Variables& parameter : function.parameters) {
    if (parameter.each[0].name == nullptr)
      edits.put_after(parameter.code.back(), fmt::format(" cellsmith_unused_{}", number++));
  }
}

/// A call of a built-in function is a constant, and that of the one which Cellsmith defines in its stead is not.
void free_constants(const Syntax& syntax, TokenEdits& edits) {
  Names freed;
  const auto varies = [&](const Token* token) { return freed.contains(token->text) || is_provided(token->text); };
  for (const Variables& variables : syntax.variables) {
    if (!variables.has("const") || std::ranges::none_of(variables.code, varies)) continue;
    edits.drop(variables.qualifiers);
    for (const Declarator& one : variables.each) freed.emplace(one.name->text);
  }
}

}  // namespace

void use_plain_forms(Listing& listing, int version) {
  const Syntax syntax(text_of(listing));
  TokenEdits edits;
  for (const Code statement : syntax.idle) edits.drop(statement);
  for (const Token* token : syntax.code) {
    if (!among(token->text, {"lowp", "mediump", "highp"})) continue;
    edits.drop(token);
    if (token[1].text == " ") edits.drop(token + 1);
  }
  for (const Variables& variables : syntax.variables) {
    const bool block = variables.structure && syntax.structures[*variables.structure].block;
    if (block && variables.place == Variables::Place::global) open_block(syntax, variables, edits);
  }
  for (const Function& function : syntax.functions) {
    if (function.body.empty()) continue;
    name_parameters(function, edits);
    if (version < 130) part_scopes(syntax, function, edits);
  }
  free_constants(syntax, edits);
  edits.apply_to(listing, syntax.tokens);
}

}  // namespace cellsmith
