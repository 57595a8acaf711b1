#pragma once

#include "glsl/compose/shader_builder.hpp"
#include "plan/dependencies.hpp"

namespace cellsmith {

/// What a comment calls a layer.
std::string layer_title(const Document& document, size_t index);

/// What ends the names of a layer's functions and variables.
std::string layer_tag(const ShaderBuilder& code, const Document& document, const Dependencies& dependencies,
                      size_t index);

/// Adds `Surface stack(vec2 uv)`, which applies the writes that are needed. It calls `field_TAG` for each layer that is
/// read, and needs lib/surface.glsl and a `loop_phase()`.
void compose_stack_function(ShaderBuilder& code, const Document& document, const Dependencies& dependencies,
                            const Catalog& catalog);

}  // namespace cellsmith
