#pragma once

#include "base/key.hpp"
#include "points/relaxation.hpp"

namespace cellsmith {

struct FreePoint {
  glm::dvec2 at;
  int number = 0;
  double size = 1;  ///< The side of a square as large as its Euclidean cell.
};

/// A point of the first level.
struct OuterPoint {
  FreePoint point;
  std::vector<FreePoint> inner;  ///< Those of the second level in its cell, from it, and numbered from 0.
  Key outline = 0;               ///< Of the cell that they were made for.
};

/// In order of number. No two of one level lie at the same place.
using PointSet = std::vector<OuterPoint>;

/// The relaxed points with the spec's edits, and its second level. `earlier`, which may be empty, is a set from the
/// same spec but for the edits: cells that have not changed take their second level from it.
PointSet edited_set(const Points& relaxed, const PointSpec& spec, const PointSet& earlier = {});

/// Each point circles round its place, by up to a third of the way to its nearest neighbour, and takes its second
/// level along. `amount` is 0 to 1, and every whole number of `turns` is the same.
PointSet orbiting(PointSet set, const Strewing& strewing, double amount, double turns);

Points places_of(const PointSet& set);
Points places_of(const std::vector<FreePoint>& points);

}  // namespace cellsmith
