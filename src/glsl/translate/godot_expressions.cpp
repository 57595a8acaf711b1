#include "glsl/translate/godot_expressions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/from_chars.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith::translate {
namespace {

/// Godot hands numbers on to the driver with 14 decimals, so a tiny one is written as a quotient. An exponent
/// gets its sign, or Godot would take the next `+` or `-` for that.
std::string float_literal(std::string_view word) {
  double value = 0;
  number_from_chars(word.data(), word.data() + word.size(), value);
  value = std::min(value, 3.4028234e38);
  if (static_cast<float>(std::round(value * 1e14) / 1e14) == static_cast<float>(value)) return literal(value);
  const double scale = std::min(std::pow(10.0, -std::floor(std::log10(value))), 1e37);
  return fmt::format("({} / {})", literal(value * scale), literal(scale));
}

void refuse_if_oblong(const Type& type, int line) {
  if (type.columns > 1 && type.columns != type.rows) throw Untranslatable(line, "Godot has only square matrices");
}

void refuse_oblong_in(const Node& node) {
  refuse_if_oblong(node.type, node.line);
  for (const Node& part : node.parts) refuse_oblong_in(part);
}

}  // namespace

/// A local constant may hold less there than in GLSL.
std::string GodotExpressions::qualifiers(const Symbol& variable) const {
  return variable.kind == Symbol::Kind::global ? "const " : "";
}

/// There are no octal numbers, and no `int` with its highest bit set.
std::string GodotExpressions::literal(const Node& node) {
  if (node.type.scalar == Scalar::floating) return float_literal(node.word);
  const std::optional<int> value = whole_value(node);
  if (!value) return std::string(node.word);
  const auto bits = static_cast<std::uint32_t>(*value);
  if (node.type.scalar == Scalar::unsigned_integer) return fmt::format("{}u", bits);
  return *value < 0 ? fmt::format("int({}u)", bits) : std::to_string(*value);
}

std::string GodotExpressions::built_in(const Node& node) {
  const std::string_view word = node.word;
  // Its rows of pixels count down.
  if (word == "dFdy") return fmt::format("(-{})", listed(word, node));
  if (word == "mix" && node.parts.back().type == Type{Scalar::boolean})
    return fmt::format("({} ? {} : {})", tight(node.parts[2]), repeatable(node.parts[1]), repeatable(node.parts[0]));
  if ((word == "reflect" || word == "refract" || word == "faceforward") && node.type.is_scalar())
    throw Untranslatable(node.line, fmt::format("Godot's {} takes only vectors", word));
  // Given only whole literals, it picks the overload for floats.
  const auto is_known = [](const Node& argument) { return whole_value(argument).has_value(); };
  if (std::ranges::all_of(node.parts, is_known) && node.type.scalar != Scalar::floating)
    return fmt::format("{}({})", type_name(node.type), listed(word, node));
  return listed(word, node);
}

std::string GodotExpressions::compound_value(const Node& construction) {
  const Type& type = construction.type;
  if (!type.is_array()) return listed(type_name(type), construction);
  // It would take a struct's name for a variable's here.
  if (type.record != nullptr) return fmt::format("{{{}}}", joined(construction, written_parts(construction)));
  return listed(fmt::format("{}[{}]", type_name(type), type.length), construction);
}

std::string GodotExpressions::operation(const Node& node) {
  using Kind = Node::Kind;
  if (node.kind == Kind::sequence)
    throw Untranslatable(node.line, "Godot has no comma operator; write a statement for each part");
  if (node.kind == Kind::prefix && node.word == "-" && node.type.is_matrix())
    return fmt::format("(-1.0 * {})", tight(node.parts[0]));
  Texts parts = written_parts(node);
  // Godot groups `?` and `=` from the left.
  for (size_t i = 1; i < parts.size(); ++i) {
    const Kind inner = node.parts[i].kind;
    if (inner == Kind::assignment || (inner == Kind::choice && node.kind == Kind::choice))
      parts[i] = fmt::format("({})", parts[i]);
  }
  const bool of_bits = node.kind == Kind::binary && node.word.find_first_of("%&|^") == 0;
  if (of_bits && node.parts[0].type != node.type) parts[0] = fmt::format("{}({})", type_name(node.type), parts[0]);
  return spliced(node, parts);
}

/// It must end in an operator.
std::string GodotExpressions::loop_test(const Node& test) {
  const bool stands = test.kind == Node::Kind::nothing || test.kind == Node::Kind::binary;
  return stands ? write(test) : tight(test) + " == true";
}

std::string GodotExpressions::jump(const Node& node) {
  if (node.word == "discard") throw Untranslatable(node.line, "Godot takes \"discard\" only in fragment()");
  return spliced(node);
}

void refuse_oblong_matrices(const Tree& tree) {
  for (const Node& item : tree.items) refuse_oblong_in(item);
  for (const Symbol& symbol : tree.symbols) refuse_if_oblong(symbol.type, symbol.line);
}

}  // namespace cellsmith::translate
