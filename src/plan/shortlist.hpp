#pragma once

#include "plan/plan.hpp"

namespace cellsmith {

/// How a pass's cellular noise can be drawn in square patches, each with a list of the few points that matter to it.
/// shaders/passes/shortlist.glsl has the method. Both figures decide only the speed, and the last bit of a value.
struct Shortlisting {
  int patch_side = 0;  ///< In pixels.
  int points = 0;
};

/// Nothing unless the pass computes one such noise, which lies flat and straight, in a picture large enough to be worth
/// another program.
std::optional<Shortlisting> shortlisting_of(const Plan& plan, const Pass& pass);

}  // namespace cellsmith
