#pragma once

#include "glsl/standalone/engine_shader.hpp"
#include "glsl/translate/godot_state.hpp"

namespace cellsmith {

/// The material as a spatial shader whose uniforms are its controls, or with a prefix as an include that has only
/// functions. Throws translate::Untranslatable.
std::string godot_shader(const EngineShader& shader, const translate::FileOfLine& file_of);

}  // namespace cellsmith
