#include "glsl/translate/typing.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "glsl/text/lines.hpp"

namespace cellsmith::translate {
namespace {

struct TypingRule {
  enum class Shape { widest, single, transposed, outer };

  Scalar takes;  ///< With `none`, whichever all the arguments convert to.
  Scalar gives;  ///< With `none`, what it takes.
  Shape shape = Shape::widest;
};

/// The functions of GLSL 3.30, but for those of textures.
const std::map<std::string_view, TypingRule>& typing_rules() {
  static const auto all = [] {
    using enum Scalar;
    using enum TypingRule::Shape;
    std::map<std::string_view, TypingRule> table;
    const auto add = [&](std::string_view names, const TypingRule& rule) {
      for (const std::string_view name : split_words(names)) table[name] = rule;
    };
    add("radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt "
        "inversesqrt floor trunc round roundEven ceil fract mod modf mix step smoothstep cross normalize faceforward "
        "reflect refract matrixCompMult inverse dFdx dFdy fwidth",
        {floating, floating});
    add("abs sign min max clamp not", {none, none});
    add("length distance dot determinant", {floating, floating, single});
    add("lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual", {none, boolean});
    add("any all", {boolean, boolean, single});
    add("isnan isinf", {floating, boolean});
    add("floatBitsToInt", {floating, integer});
    add("floatBitsToUint", {floating, unsigned_integer});
    add("intBitsToFloat", {integer, floating});
    add("uintBitsToFloat", {unsigned_integer, floating});
    add("transpose", {floating, floating, transposed});
    add("outerProduct", {floating, floating, outer});
    return table;
  }();
  return all;
}

/// The shape of the largest, with the scalar that all convert to.
Type common_type(std::span<const Node> operands) {
  Type common;
  for (const Node& operand : operands) {
    const Scalar scalar = std::max(common.scalar, operand.type.scalar);
    common = (operand.type.components() > common.components() ? operand.type : common).of(scalar);
  }
  return common;
}

Type product_type(const Type& left, const Type& right) {
  if (!left.is_matrix()) return {Scalar::floating, right.columns};
  return {Scalar::floating, left.rows, right.columns};
}

}  // namespace

void convert(Node& expression, Scalar scalar) {
  if (expression.type.is_compound() || expression.type.scalar == scalar || scalar == Scalar::none) return;
  Node converted{.kind = Node::Kind::conversion,
                 .text = expression.text,
                 .line = expression.line,
                 .type = expression.type.of(scalar),
                 .height = expression.height + 1};
  converted.parts.push_back(std::move(expression));
  expression = std::move(converted);
}

bool is_numeric_built_in(std::string_view name) { return typing_rules().contains(name); }

void type_built_in(Node& call) {
  const TypingRule& rule = typing_rules().at(call.word);
  const Type common = common_type(call.parts);
  const Scalar takes = rule.takes == Scalar::none ? common.scalar : rule.takes;
  // The weights of a `mix` may be booleans.
  for (Node& argument : call.parts) {
    if (argument.type.scalar != Scalar::boolean) convert(argument, takes);
  }
  call.type = common.of(rule.gives == Scalar::none ? takes : rule.gives);
  switch (rule.shape) {
    case TypingRule::Shape::widest: break;
    case TypingRule::Shape::single: call.type = {call.type.scalar}; break;
    case TypingRule::Shape::transposed: std::swap(call.type.rows, call.type.columns); break;
    case TypingRule::Shape::outer:
      call.type = {takes, call.parts.front().type.rows, call.parts.back().type.rows};
      break;
  }
}

void type_binary(Node& operation) {
  Node& left = operation.parts[0];
  Node& right = operation.parts[1];
  const std::string_view word = operation.word;
  if (operation.kind == Node::Kind::assignment || word == "<<" || word == ">>") {
    operation.type = left.type;
    return convert(right, left.type.scalar);
  }
  operation.type = common_type(operation.parts);
  for (Node& operand : operation.parts) convert(operand, operation.type.scalar);
  const bool algebraic = word == "*" && (left.type.is_matrix() || right.type.is_matrix());
  if (algebraic && !left.type.is_scalar() && !right.type.is_scalar())
    operation.type = product_type(left.type, right.type);
  if (word.find_first_of("<>=") != std::string_view::npos) operation.type = {Scalar::boolean};
}

void type_choice(Node& choice) {
  const std::span<Node> sides = std::span(choice.parts).subspan(1);
  const Scalar scalar = common_type(sides).scalar;
  for (Node& side : sides) convert(side, scalar);
  choice.type = sides[0].type;
}

void type_construction(Node& construction) {
  Type& type = construction.type;
  std::vector<Node>& arguments = construction.parts;
  if (type.is_array()) type.length = static_cast<int>(arguments.size());
  // That is a conversion itself.
  if (!type.is_compound() && arguments.size() == 1 && arguments[0].type.of(type.scalar) == type) return;
  const bool of_members = type.record != nullptr && !type.is_array();
  for (size_t i = 0; i < arguments.size(); ++i)
    convert(arguments[i],
            of_members && i < type.record->parts.size() ? type.record->parts[i]->type.scalar : type.scalar);
}

}  // namespace cellsmith::translate
