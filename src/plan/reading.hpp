#pragma once

#include <limits>
#include <utility>

#include "plan/work.hpp"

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

/// What a write or a mask takes from a layer when it reads it so, and how that is shaped.
std::pair<Reading, LayerInput> layer_reading(const Document& document, size_t index, Read read, bool toned,
                                             const Catalog& catalog);

}  // namespace cellsmith
