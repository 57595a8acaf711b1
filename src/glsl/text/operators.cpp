#include "glsl/text/operators.hpp"

#include <algorithm>
#include <vector>

namespace cellsmith {

const BinaryOperator* operator_opening(std::string_view text) {
  using Number = BinaryOperator::Number;
  // A symbol comes before any that it starts with.
  static const std::vector<BinaryOperator> all{
      {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0 ? 1 : 0; }},
      {"^^", 2, [](Number a, Number b) -> Number { return (a != 0) != (b != 0) ? 1 : 0; }},
      {"&&", 3, [](Number a, Number b) -> Number { return a != 0 && b != 0 ? 1 : 0; }},
      {"|", 4, [](Number a, Number b) { return a | b; }},
      {"^", 5, [](Number a, Number b) { return a ^ b; }},
      {"&", 6, [](Number a, Number b) { return a & b; }},
      {"==", 7, [](Number a, Number b) -> Number { return a == b ? 1 : 0; }},
      {"!=", 7, [](Number a, Number b) -> Number { return a != b ? 1 : 0; }},
      {"<<", 9, [](Number a, Number b) { return a << (b & 31); }},
      {">>", 9, [](Number a, Number b) { return a >> (b & 31); }},
      {"<=", 8, [](Number a, Number b) -> Number { return a <= b ? 1 : 0; }},
      {">=", 8, [](Number a, Number b) -> Number { return a >= b ? 1 : 0; }},
      {"<", 8, [](Number a, Number b) -> Number { return a < b ? 1 : 0; }},
      {">", 8, [](Number a, Number b) -> Number { return a > b ? 1 : 0; }},
      {"+", 10, [](Number a, Number b) { return a + b; }},
      {"-", 10, [](Number a, Number b) { return a - b; }},
      {"*", 11, [](Number a, Number b) { return a * b; }},
      {"/", 11, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
      {"%", 11, [](Number a, Number b) { return b == 0 ? 0 : a % b; }}};
  const auto found =
      std::ranges::find_if(all, [&](const BinaryOperator& each) { return text.starts_with(each.symbol); });
  return found == all.end() ? nullptr : &*found;
}

const BinaryOperator* operator_spelled(std::string_view text) {
  const BinaryOperator* found = operator_opening(text);
  return found != nullptr && found->symbol == text ? found : nullptr;
}

}  // namespace cellsmith
