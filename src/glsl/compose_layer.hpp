#pragma once

#include "glsl/shader_builder.hpp"

/// A layer's field is its raw noise: source, fractal, warp and motion, before range and tone.
namespace cellsmith {

struct FieldOptions {
  bool cells = false;  ///< Whether anything but the value is read.
  double mean = 0;     ///< One octave's average. It matters only when some fade.
};

/// Adds `Noise NAME(vec2 uv)`, the layer's field.
void compose_field_function(ShaderBuilder& code, const std::string& name, const Document& document, const Layer& layer,
                            const Catalog& catalog, double mean);

/// Draws the field: value, cell, facet and center.
Shader compose_field(const Document& document, const Layer& layer, const Catalog& catalog, FieldOptions options);

/// Draws one cell of the layer's first octave to each pixel, as its source's `_point` function gives it.
Shader compose_points(const Document& document, const Layer& layer, const Catalog& catalog);

}  // namespace cellsmith
