#pragma once

#include <cstdint>
#include <string_view>

namespace cellsmith {

/// An operator between two operands.
struct BinaryOperator {
  /// No operation on two numbers of 32 bits can overflow it.
  using Number = std::int64_t;

  std::string_view symbol;
  int precedence;  ///< How tightly it binds, from 1 up.
  /// On whole numbers. Where GLSL leaves the result open, it is still a number.
  Number (*apply)(Number, Number);
};

/// The longest that a text starts with, or null.
const BinaryOperator* operator_opening(std::string_view text);

/// The one that is all of the text, or null.
const BinaryOperator* operator_spelled(std::string_view text);

}  // namespace cellsmith
