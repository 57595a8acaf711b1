#pragma once

#include <glm/vec2.hpp>

#include <optional>

namespace cellsmith {

/// One of a layer's masks, to be drawn by itself: that of a write, or with none its own.
struct MaskProbe {
  /// A raw mask is drawn as if this were its range, which holds all that it may read.
  static constexpr glm::dvec2 raw_range{-4, 4};

  size_t layer = 0;
  std::optional<size_t> write;
  bool raw = false;  ///< What it reads, before its own range and the mask of the layer that it reads.
  bool operator==(const MaskProbe&) const = default;
};

}  // namespace cellsmith
