#include "glsl/translate/effects.hpp"

#include <algorithm>

namespace cellsmith::translate {
namespace {

/// Tells a function what a part of its body does.
void note_effects(const Node& node, Symbol& function) {
  const auto change = [&](const Node& target) {
    Symbol* variable = variable_under(target);
    if (variable != nullptr && variable->is_global_variable()) function.changes.insert(variable);
    return variable;
  };
  if (node.kind == Node::Kind::name && node.symbol->is_global_variable()) function.uses.insert(node.symbol);
  if (node.kind == Node::Kind::built_in && node.word == "modf") change(node.parts.back());
  if (is_write(node)) change(node.parts[0]);
  if (node.kind == Node::Kind::call) {
    function.calls.insert(node.symbol);
    for (size_t i = 0; i < node.parts.size(); ++i) {
      if (Symbol* lent = node.symbol->parts[i]->passing.empty() ? nullptr : change(node.parts[i])) lent->lent = true;
    }
  }
  for (const Node& part : node.parts) note_effects(part, function);
}

/// After a prototype a function may call one that comes later, so this may take several rounds.
void pass_effects_to_callers(std::deque<Symbol>& symbols) {
  for (bool grew = true; grew;) {
    grew = false;
    for (Symbol& function : symbols) {
      const size_t known = function.uses.size() + function.changes.size();
      for (const Symbol* called : function.calls) {
        function.uses.insert(called->uses.begin(), called->uses.end());
        function.changes.insert(called->changes.begin(), called->changes.end());
      }
      grew = grew || function.uses.size() + function.changes.size() > known;
    }
  }
}

}  // namespace

void find_effects(Tree& tree) {
  for (const Node& item : tree.items) {
    if (item.kind == Node::Kind::function) note_effects(item, *item.symbol);
  }
  pass_effects_to_callers(tree.symbols);
}

bool is_write(const Node& expression) {
  using enum Node::Kind;
  return expression.kind == assignment || expression.kind == postfix ||
         (expression.kind == prefix && expression.word.size() == 2);
}

bool has_effects(const Node& expression) {
  using enum Node::Kind;
  if (is_write(expression)) return true;
  if (expression.kind == built_in && expression.word == "modf") return true;
  const auto is_written = [](const Symbol* parameter) { return !parameter->passing.empty(); };
  if (expression.kind == call &&
      (!expression.symbol->changes.empty() || std::ranges::any_of(expression.symbol->parts, is_written)))
    return true;
  return std::ranges::any_of(expression.parts, has_effects);
}

Symbol* variable_under(const Node& target) {
  if (target.kind == Node::Kind::name) return target.symbol;
  return target.parts.empty() ? nullptr : variable_under(target.parts[0]);
}

}  // namespace cellsmith::translate
