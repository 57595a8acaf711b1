#pragma once

#include "glsl/compose/shader_builder.hpp"
#include "plan/plan.hpp"

namespace cellsmith {

/// Gives the value of a MeanPass, which only drawing can tell.
using MeasureMean = std::function<double(const Pass&)>;

/// Adds `Noise noise_TAG(vec2 uv)` for a NoisePass. If it is shifted, the caller must shift `uv`.
void write_noise_function(ShaderBuilder& code, const std::string& tag, const Plan& plan, const Pass& pass,
                          const Catalog& catalog, const MeasureMean& measure);

/// Draws one cell of the first octave to each pixel, as its source's `_point` function gives it.
Shader points_shader(const NoisePass& noise, Hash hash, const Catalog& catalog);

}  // namespace cellsmith
