#pragma once

#include "glsl/translate/tree.hpp"

/// What stands in HLSL for each of GLSL's built-in functions.
namespace cellsmith::translate {

/// For those that are operators there.
std::optional<std::string_view> hlsl_operator_for(std::string_view function);

/// A function to be defined, which returns the type of the call.
struct HlslFunction {
  std::string_view stem;  ///< Of its name.
  std::string rest;       ///< All that follows its name.
};

/// For a call that nothing in HLSL answers.
std::optional<HlslFunction> lacking_in_hlsl(const Node& call);

/// For the others, most of which keep their names.
std::string_view hlsl_function_for(std::string_view function);

}  // namespace cellsmith::translate
