#pragma once

#include <optional>
#include <string>

#include "glsl/text/tokens.hpp"

namespace cellsmith {

/// A line of global variables, such as "layout(location = 0) uniform highp vec2 a, b = vec2(1.0);".
struct Variables {
  struct One {
    std::string_view name;
    std::optional<std::string> length;  ///< What stands in an array's brackets.
    std::string initialiser;
  };

  std::string_view storage;  ///< "uniform", "in", "out", "const" or nothing. "varying" reads as "in".
  std::string_view type;
  int location = 0;
  std::vector<One> each;
};

/// Nothing for any other declaration, a block or a struct included.
std::optional<Variables> read_variables(const Declaration& declaration);

/// The numbers in "0.5" or "vec3(1, -.5, 2e1)", and 1 or 0 for "true" or "false". Nothing for any other expression.
std::optional<std::vector<double>> read_literals(std::string_view expression);

}  // namespace cellsmith
