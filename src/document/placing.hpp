#pragma once

#include <glm/mat2x2.hpp>

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// How a layer is really turned.
///
/// A tile can be turned only by a matrix of whole numbers, which also shrinks it. The layer then takes fewer cells, so
/// that they keep their size, and repeats inside the picture.
struct Turn {
  double degrees = 0;
  glm::dmat2 matrix{1};    ///< From a step in the picture's uv to one in the layer's.
  glm::dvec2 thinning{1};  ///< What its counts of cells are multiplied by.
};

Turn turn_of(const Document& document, const Layer& layer, const Catalog& catalog);

/// Whether the layer is one thing, such as a logo, which is moved and turned whole and wraps round the tile.
bool is_single(const Layer& layer, const Catalog& catalog);

/// Whether it tiles by its mirrors or by the cells that it is drawn inside, whatever its noise does.
bool tiles_by_placing(const Layer& layer);

/// Whether its noise lies squarely on the picture, wherever its offset puts it.
bool lies_plain(const Layer& layer);

}  // namespace cellsmith
