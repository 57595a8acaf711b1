#pragma once

#include "glsl/text/listing.hpp"

namespace cellsmith {

/// WebGL starts every variable at 0, and shaders written for it count on that. This gives a 0 to each number, vector
/// and matrix that is declared with no value, and lets each `out` parameter start as its argument.
void start_at_zero(Listing& listing);

}  // namespace cellsmith
