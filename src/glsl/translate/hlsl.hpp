#pragma once

#include "glsl/translate/tree.hpp"

namespace cellsmith::translate {

/// HLSL for Shader Model 4 and later, in what its versions up to 2021 have in common. The names of the functions that
/// it adds begin with `prefix`. Throws Untranslatable.
///
/// A matrix's columns become rows, so that constructors and indices read the same, and products are reversed.
std::string as_hlsl(const Tree& tree, const std::string& prefix);

/// Of a scalar, a vector or a matrix.
std::string hlsl_name(const Type& type);

}  // namespace cellsmith::translate
