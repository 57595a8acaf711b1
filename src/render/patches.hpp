#pragma once

#include "render/ready_plan.hpp"

namespace cellsmith {

/// Draws `part` of the picture by a shortlisted pass, in the patches of shaders/passes/patch.glsl, into an output that
/// begins at the placement's origin. It waits for the driver.
void draw_shortlisted(Pipeline& pipeline, ReadyPlan& ready, size_t index, const Placement& placement,
                      const PassOutput& output, Rect part);

}  // namespace cellsmith
