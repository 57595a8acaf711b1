#pragma once

#include "glsl/compose/shader_builder.hpp"

/// A layer's field is its raw noise: source, fractal, warp and motion, before range and tone.
namespace cellsmith {

/// All of these are numbers, and never structure.
struct FieldOptions {
  double mean = 0;  ///< One octave's average. It matters only when some fade.
  double warp_mean = 0;
  bool shows_warp = false;  ///< Puts a fractal warp's noise in place of the value, so that its mean can be measured.
};

/// Whether the layer has cells of its own by which to shift another.
bool has_cells(const Layer& layer, const Catalog& catalog);

/// Adds `Noise field_NAME(vec2 uv)`. A shifted layer reads the other's field from texture unit 0, except in a
/// standalone text, where the caller shifts `uv`.
void compose_field_function(ShaderBuilder& code, const std::string& name, const Document& document, const Layer& layer,
                            const Catalog& catalog, FieldOptions options = {});

/// Draws the field: value, cell, facet and center.
Shader compose_field(const Document& document, const Layer& layer, const Catalog& catalog, FieldOptions options = {});

/// Draws one cell of the layer's first octave to each pixel, as its source's `_point` function gives it.
Shader compose_points(const Document& document, const Layer& layer, const Catalog& catalog);

}  // namespace cellsmith
