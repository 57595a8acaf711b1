#pragma once

#include "glsl/standalone/engine_shader.hpp"

namespace cellsmith {

/// The material as HLSL that may be included more than once, with a function for Unity's Custom Function node and one
/// for Unreal's Custom node. The shader must have a prefix. Throws translate::Untranslatable.
std::string hlsl_include(const EngineShader& shader);

}  // namespace cellsmith
