#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// The document with its seeds rerolled and its numbers and colours nudged, in every layer or in
/// `only_layer`. `strength` runs from 0 (seeds alone) to 1. The structure is kept, so a variation
/// needs no new shader, and the same `seed` moves the same way at every strength.
Document vary(Document document, std::optional<size_t> only_layer, double strength, unsigned seed,
              const Catalog& catalog);

}  // namespace cellsmith
