#include "glsl/translate/hlsl_writes.hpp"

#include <fmt/ranges.h>

#include "glsl/translate/effects.hpp"
#include "glsl/translate/hlsl.hpp"

namespace cellsmith::translate {
namespace {

/// The indices and swizzles that lead from `whole` to `target`, in that order.
std::vector<const Node*> steps_between(const Node& whole, const Node& target) {
  std::vector<const Node*> steps;
  for (const Node* step = &target; step != &whole; step = step->parts.data()) {
    if (step->kind != Node::Kind::brackets) steps.insert(steps.begin(), step);
  }
  return steps;
}

/// The same write, to the variable `part` and of the variable `value`.
std::string plain_write(const Node& write, const std::string& part) {
  if (write.kind == Node::Kind::prefix) return fmt::format("{}{}", write.word, part);
  if (write.kind == Node::Kind::postfix) return fmt::format("{}{}", part, write.word);
  if (write.parts[1].type.is_matrix()) return fmt::format("({0} = mul(value, {0}))", part);
  return fmt::format("({} {} value)", part, write.word);
}

}  // namespace

const Node* indexed_whole(const Node& target) {
  using enum Node::Kind;
  if (target.kind != index && target.kind != member && target.kind != brackets) return nullptr;
  const Node& owner = target.parts[0];
  if (const Node* larger = indexed_whole(owner)) return larger;
  return target.kind == index && !owner.type.is_array() && !whole_value(target.parts[1]) ? &owner : nullptr;
}

std::optional<IndexedWrite> indexed_write(const Node& expression) {
  const Node* whole = is_write(expression) ? indexed_whole(expression.parts[0]) : nullptr;
  if (whole == nullptr) return std::nullopt;
  IndexedWrite write;
  std::vector<std::string> parameters;
  const auto pass = [&](const Node& argument, std::string_view passing, const std::string& name) {
    write.arguments.push_back(&argument);
    parameters.push_back(fmt::format("{}{} {}", passing, hlsl_name(argument.type), name));
  };
  // Each part is copied out of the one before, and after the write is copied back.
  std::string copies_out;
  std::string copies_back;
  std::string owner = "whole";
  int count = 0;
  for (const Node* step : steps_between(*whole, expression.parts[0])) {
    const std::string part = fmt::format("part{}", ++count);
    std::string selector = fmt::format("[index{}]", count);
    if (step->kind == Node::Kind::index) {
      pass(step->parts[1], "", fmt::format("index{}", count));
      const Type& indexed = step->parts[0].type;
      for (int i = (indexed.is_matrix() ? indexed.columns : indexed.rows) - 1; i >= 0; --i)
        copies_back.insert(0, fmt::format("  if (index{0} == {1}) {2}[{1}] = {3};\n", count, i, owner, part));
    } else {
      selector = "." + without_stpq(step->word);
      copies_back.insert(0, fmt::format("  {}{} = {};\n", owner, selector, part));
    }
    copies_out += fmt::format("  {} {} = {}{};\n", hlsl_name(step->type), part, owner, selector);
    owner = part;
  }
  if (expression.kind == Node::Kind::assignment) pass(expression.parts[1], "", "value");
  pass(*whole, "inout ", "whole");
  write.rest = fmt::format("({}) {{\n{}  {} result = {};\n{}  return result;\n}}", fmt::join(parameters, ", "),
                           copies_out, hlsl_name(expression.type), plain_write(expression, owner), copies_back);
  return write;
}

}  // namespace cellsmith::translate
