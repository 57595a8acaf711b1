#pragma once

#include "glsl/compose/noise_function.hpp"

namespace cellsmith {

/// The sampler from which a pass's shader reads one target of one input.
std::string input_sampler(Slot slot, int target = 0);

/// The shader of a NoisePass, a ValuePass or a StackPass.
Shader pass_shader(const Plan& plan, const Pass& pass, const Catalog& catalog, const MeasureMean& measure);

}  // namespace cellsmith
