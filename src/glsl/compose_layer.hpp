#pragma once

#include "glsl/shader_builder.hpp"

/// A layer's field is its raw noise: source, fractal, warp and motion, before range and tone.
namespace cellsmith {

/// Adds `Noise NAME(vec2 uv)`, the layer's field. A shifted layer reads the other's field from texture unit 0.
void compose_field_function(ShaderBuilder& code, const std::string& name, const Document& document, const Layer& layer,
                            const Catalog& catalog, double mean);

/// Draws the field: value, cell, facet and center. `mean` is one octave's average, which matters only when some fade.
Shader compose_field(const Document& document, const Layer& layer, const Catalog& catalog, double mean = 0);

/// Draws one cell of the layer's first octave to each pixel, as its source's `_point` function gives it.
Shader compose_points(const Document& document, const Layer& layer, const Catalog& catalog);

}  // namespace cellsmith
