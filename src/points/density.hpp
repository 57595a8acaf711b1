#pragma once

#include <cstdint>
#include <vector>

#include "points/point_random.hpp"
#include "points/point_spec.hpp"

namespace cellsmith {

/// How densely points are wanted over the picture, in whole steps, so that a driver's last bit seldom shows.
struct DensityMap {
  static constexpr int side = 512;
  static constexpr int top_level = 256;

  std::vector<std::uint16_t> levels;  ///< Row by row from the top, or none for a density that is even.
};

/// The share of the points that each part of a torus is to hold.
class Density {
 public:
  Density(const DensityMap& map, const Strewing& strewing);

  bool even() const { return sums_.empty(); }

  /// Points for each square cell, at any place.
  double at(glm::dvec2 place) const;

  /// A random place. It is found by halves, each chosen with a number of its own, so that a small change of density
  /// sends few places elsewhere and leaves all the others just where they were.
  glm::dvec2 pick(PointRandom& random) const;

 private:
  double sum_at(int level, glm::ivec2 square) const;

  glm::dvec2 period_;
  std::vector<std::vector<double>> sums_;  ///< Of 1, 4, 16 and more squares, down to the map's own.
};

}  // namespace cellsmith
