#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <variant>

namespace cellsmith {

/// The maps, as all the layers leave them.
struct WholeStack {};

/// A layer's value, in the first map.
struct LayerValue {
  size_t layer = 0;
};

/// Where a layer or a group lands, in the height map.
struct LayerLanding {
  size_t layer = 0;
};

/// What a layer's whole shader writes, by its settings alone. It is read as the height map, into four channels.
struct RawChannels {
  size_t layer = 0;
};

/// One of a layer's masks, in the opacity map: that of a write, or with none its own. It must exist.
struct MaskProbe {
  /// A raw mask is drawn as if this were its range, which holds all that it may read.
  static constexpr glm::dvec2 raw_range{-4, 4};

  size_t layer = 0;
  std::optional<size_t> write;
  bool raw = false;  ///< What it reads, before its own range and the mask of the layer that it reads.
  bool operator==(const MaskProbe&) const = default;
};

/// What a plan's maps show.
using Subject = std::variant<WholeStack, LayerValue, LayerLanding, RawChannels, MaskProbe>;

}  // namespace cellsmith
