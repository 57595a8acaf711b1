#pragma once

#include "glsl/compose/noise_function.hpp"

namespace cellsmith {

/// The sampler from which a pass's shader reads one target of one input.
std::string input_sampler(const Pass& pass, Slot slot, int target = 0);

/// That sampler, if the input is a table of free points.
std::optional<std::string> points_sampler(const Pass& pass, Slot slot);

/// Whether it reads that input away from its own pixel, through an InputView named as the sampler is, with "_view".
bool views_input(const Pass& pass, Slot slot);

/// The shader of any pass that is drawn for each tile, but for a BlankPass and a MapPass.
Shader pass_shader(const Plan& plan, const Pass& pass, const Catalog& catalog, const MeasureMean& measure);

/// The same for a pass that has a Shortlisting, to be drawn by `draw_shortlisted`.
Shader shortlisted_shader(const Plan& plan, const Pass& pass, const Catalog& catalog, int points);

}  // namespace cellsmith
