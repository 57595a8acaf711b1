#pragma once

#include "glsl/standalone/engine_shader.hpp"
#include "glsl/translate/godot_state.hpp"

namespace cellsmith {

/// Names what `fragment()` calls of the library, which the GLSL must therefore keep.
inline constexpr std::string_view godot_fragment_calls = "void fragment() { srgb_encode(srgb_decode(vec3(0.0))); }\n";

/// The material as a spatial shader whose uniforms are its controls, or with a prefix as an include that has only
/// functions. Throws translate::Untranslatable.
std::string godot_shader(const EngineShader& shader, const translate::FileOfLine& file_of);

}  // namespace cellsmith
