#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith::test {

/// What a few random documents would lack if it were left to chance.
enum class Feature { group, control, filter, inside, at, rotation, surface_read, below, image, free_points };

/// The first that a layer writes, so that there is something to see.
Map first_map(const Document& document);

/// Whether the feature has a part in drawing that map.
bool shows(const Document& document, Feature feature);

}  // namespace cellsmith::test
