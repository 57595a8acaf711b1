#pragma once

#include <map>

#include "cellsmith/export/shader.hpp"

/// Stands where an engine would: it calls a generated shader as that engine does, with that engine's axes and colours,
/// on a mesh that lies flat in the view. Rows of pixels count down there, as in Direct3D and Vulkan.
namespace cellsmith::test {

enum class Engine { unity, unreal, godot, godot_compatibility };

constexpr ShaderDialect dialect_of(Engine engine) {
  return engine == Engine::unity || engine == Engine::unreal ? ShaderDialect::hlsl : ShaderDialect::godot;
}

std::string shader_for(Engine engine, const Document& document);

/// Not the middle one, which would be the same if z ran the wrong way.
inline constexpr Section shown_slice{.depth = 0.3};

/// Encoded as `render` has them. Godot shows no height, and an opacity of 1 where it sets no ALPHA.
using EngineMaps = std::map<Map, Image>;

/// Draws the shader with its controls as they are in `document`. A volume is cut at `shown_slice`, and a sphere
/// is unwrapped. Their normals have y up and z towards the viewer. Throws Error with all that glslang, or Godot's
/// rules, have against it.
EngineMaps draw_in(Engine engine, const std::string& shader, const Document& document, double time = 0);

/// The same, as GLSL that is not run.
std::string program_for(Engine engine, const std::string& shader, const Document& document, double time = 0);

/// A pixel shader in HLSL with a `main`, through glslang and SPIRV-Cross. Throws Error for so much as a warning.
std::string glsl_from_hlsl(const std::string& hlsl);

/// Expects of each map that all but a few of its values are within `tolerance` of the render.
void expect_as_rendered(const EngineMaps& drawn, const Document& document, double time = 0,
                        double tolerance = 1.0 / 255);

}  // namespace cellsmith::test
