#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// False only if the picture is the same at every moment: no layer has motion or reads the clock, and no filter or
/// tone step follows the loop.
bool may_move(const Document& document, const Catalog& catalog);

/// Whether a shader in it reads its earlier frames.
bool has_feedback(const Document& document, const Catalog& catalog);

/// How far a layer has scrolled by this phase of the loop, along each axis: from 0 up to 1 tile.
glm::dvec3 scroll_at(const Layer& layer, double phase);

}  // namespace cellsmith
