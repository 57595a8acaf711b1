#pragma once

#include "glsl/compose/noise_function.hpp"

namespace cellsmith {

/// Adds a function for each layer of a standalone plan, and `Surface stack(vec2 uv)`, which stacks them.
/// The document gives only the names.
void write_layers(ShaderBuilder& code, const Plan& plan, const Document& document, const Catalog& catalog,
                  const MeasureMean& measure);

}  // namespace cellsmith
