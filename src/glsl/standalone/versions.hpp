#pragma once

#include <optional>
#include <span>

#include "glsl/text/listing.hpp"

/// What differs from one version of GLSL to another.
namespace cellsmith {

/// Leaves the side of each `#if __VERSION__ >= N` that holds for `version`. Other conditions stay as they are.
Listing for_version(std::span<const SourceLine> lines, int version);

/// The line of the first loop that is not a `for` with constant bounds. WebGL 1 refuses those, though drivers that
/// compile GLSL ES 1.00 mostly take them.
std::optional<int> find_unbounded_loop(std::string_view text);

}  // namespace cellsmith
