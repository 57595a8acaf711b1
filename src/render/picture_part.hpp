#pragma once

#include "base/rect.hpp"

namespace cellsmith {

/// A rectangle in shares of a picture's sides, which wraps round its edges.
struct PicturePart {
  glm::dvec2 corner{0, 0};
  glm::dvec2 size{1, 1};  ///< From 1 up it is the whole side.

  /// Of the picture's area.
  double share() const { return glm::min(size.x, 1.0) * glm::min(size.y, 1.0); }

  /// Up to four that cover it, with a rim for filtering to reach into, and that do not overlap.
  std::vector<Rect> rects(glm::ivec2 resolution) const;

  bool operator==(const PicturePart&) const = default;
};

/// The smallest that holds some places from 0 to 1, with a margin. With none it is the whole.
PicturePart part_round(const std::vector<glm::dvec2>& places, double margin);

}  // namespace cellsmith
