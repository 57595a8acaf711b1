#pragma once

#include "cellsmith/glsl/library.hpp"

namespace cellsmith {

/// A ShaderBuilder's text with what it uses of the library and of the user's files in place of their names,
/// for one version of GLSL.
std::string self_contained(const std::string& composed, const ShaderLibrary& library, int version);

}  // namespace cellsmith
