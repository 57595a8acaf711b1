#pragma once

#include <limits>
#include <utility>

#include "plan/planner.hpp"

namespace cellsmith {

/// A place in the stack: just before one write of one layer. A group counts as one write, made after those in it.
struct StackPoint {
  size_t layer = std::numeric_limits<size_t>::max();
  size_t write = 0;
  bool operator==(const StackPoint&) const = default;
  bool operator<(const StackPoint& other) const {
    return std::pair(layer, write) < std::pair(other.layer, other.write);
  }
};

/// The lowest point at which a map is as it is at `point`.
StackPoint last_change(const Document& document, Map map, StackPoint point);

/// What one input of a stack is. Filters make each part of a layer apart, so that no more is filtered than is read.
struct Reading {
  enum class Part { noise, value, color, alpha, flow, survey, coverage };

  Part part = Part::noise;
  StackPoint from;          ///< The layer that is read, or the point whose height is surveyed.
  Read read = Read::value;  ///< These three are a survey's.
  double radius = 0;
  double angle = 0;
  bool operator==(const Reading&) const = default;
};

Reading survey_at(const Document& document, StackPoint point, Read read, double radius, double angle);

/// A stack, or a part of one, before its inputs are passes.
struct Stack {
  StackPass work;
  std::vector<Reading> read;    ///< What each of `work.layers` is.
  std::vector<size_t> writers;  ///< The document's layer behind each of `work.runs`.
  std::optional<size_t> aside;  ///< The earlier part that `work.aside` is to be.

  /// The slot of a reading, which is added if it is new.
  Slot slot_of(const Reading& reading, const LayerInput& input);
};

/// What a write or a mask takes from a layer when it reads it so, and how that is shaped.
std::pair<Reading, LayerInput> layer_reading(const Document& document, size_t index, Read read, bool toned,
                                             const Catalog& catalog);

/// The steps behind some maps of a valid document, up to a point. With `standalone`, a layer that shifts another is
/// read before it, and no mask is stored.
Stack stack_of(const Document& document, std::span<const Map> maps, const Catalog& catalog, bool standalone,
               StackPoint until = {});

/// The stack as far as a mask, and then that mask in the opacity map.
Stack stack_of_mask(const Document& document, const MaskProbe& probe, const Catalog& catalog);

/// What a Reading of a layer's coverage is: the product of its mask and those behind that, which read only layers.
Stack stack_of_coverage(const Document& document, size_t layer, const Catalog& catalog);

/// Where a layer or a group lands, in the height map. Throws Error if no map is free to carry that.
Stack stack_of_landing(const Document& document, size_t layer, const Catalog& catalog);

}  // namespace cellsmith
