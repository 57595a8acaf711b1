#include "glsl/translate/tree.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "glsl/text/operators.hpp"

namespace cellsmith::translate {
namespace {

std::optional<std::int64_t> whole_result(std::int64_t left, std::string_view word, std::int64_t right) {
  if (const BinaryOperator* known = operator_spelled(word)) return known->apply(left, right);
  if (word == "min") return std::min(left, right);
  if (word == "max") return std::max(left, right);
  return std::nullopt;
}

}  // namespace

std::string without_stpq(std::string_view swizzle) {
  std::string letters(swizzle);
  for (char& letter : letters) {
    if (const size_t axis = std::string_view("stpq").find(letter); axis < 4) letter = "xyzw"[axis];
  }
  return letters;
}

std::optional<int> whole_value(const Node& expression) {
  using enum Node::Kind;
  if (expression.type != Type{Scalar::integer} && expression.type != Type{Scalar::unsigned_integer})
    return std::nullopt;
  if (expression.kind == literal)
    return static_cast<int>(std::strtoull(std::string(expression.word).c_str(), nullptr, 0));
  if (expression.kind == name) return expression.symbol->value;
  if (expression.kind == member && expression.parts[0].type.is_array()) return expression.parts[0].type.length;
  if (expression.parts.empty() || expression.kind == call) return std::nullopt;
  const std::optional<int> first = whole_value(expression.parts[0]);
  if (expression.kind == brackets || expression.kind == conversion || expression.kind == construction) return first;
  const bool single = expression.parts.size() == 1;
  const std::optional<int> last = single ? first : whole_value(expression.parts.back());
  if (!first || !last) return std::nullopt;
  const std::optional<std::int64_t> result = whole_result(single ? 0 : *first, expression.word, *last);
  return result ? std::optional(static_cast<int>(*result)) : std::nullopt;
}

}  // namespace cellsmith::translate
