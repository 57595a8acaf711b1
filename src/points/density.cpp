#include "points/density.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace cellsmith {
namespace {

constexpr int finest_level = std::countr_zero(unsigned{DensityMap::side});

/// The contrast squared, to the power of each level's share. Libraries round `pow` in their own ways, but not `sqrt`.
std::vector<double> weights_of_levels(double contrast) {
  double ratio = contrast * contrast;
  for (int levels = DensityMap::top_level; levels > 1; levels /= 2) ratio = std::sqrt(ratio);
  std::vector<double> weights{1};
  while (weights.size() <= DensityMap::top_level) weights.push_back(weights.back() * ratio);
  return weights;
}

}  // namespace

Density::Density(const DensityMap& map, const Strewing& strewing) : period_(strewing.period) {
  if (map.levels.empty() || strewing.contrast == 1) return;
  constexpr int side = DensityMap::side;
  const std::vector<double> weights = weights_of_levels(strewing.contrast);
  sums_.resize(finest_level + 1);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::ivec2 shown = glm::min((glm::dvec2(x, y) + 0.5) * period_ / strewing.extent, side - 1.0);
      sums_.back().push_back(weights[map.levels[shown.y * side + shown.x]]);
    }
  }
  for (int level = finest_level; level > 0; --level) {
    for (int y = 0; y < 1 << level; y += 2) {
      for (int x = 0; x < 1 << level; x += 2) {
        sums_[level - 1].push_back((sum_at(level, {x, y}) + sum_at(level, {x, y + 1})) +
                                   (sum_at(level, {x + 1, y}) + sum_at(level, {x + 1, y + 1})));
      }
    }
  }
}

double Density::sum_at(int level, glm::ivec2 square) const {
  return even() ? 1 : sums_[level][(square.y << level) + square.x];
}

double Density::at(glm::dvec2 place) const {
  if (even()) return 1;
  constexpr double side = DensityMap::side;
  const glm::ivec2 square = glm::ivec2(glm::floor(place / period_ * side)) & (DensityMap::side - 1);
  return sum_at(finest_level, square) * (side * side / sums_[0][0]);
}

glm::dvec2 Density::pick(PointRandom& random) const {
  glm::ivec2 square(0);
  for (int level = 1; level <= finest_level; ++level) {
    square *= 2;
    const auto column = [&](int x) { return sum_at(level, {x, square.y}) + sum_at(level, {x, square.y + 1}); };
    if (random.next() * (column(square.x) + column(square.x + 1)) >= column(square.x)) ++square.x;
    if (random.next() * column(square.x) >= sum_at(level, square)) ++square.y;
  }
  const double across = random.next();
  const double down = random.next();
  return (glm::dvec2(square) + glm::dvec2(across, down)) * period_ / double{DensityMap::side};
}

}  // namespace cellsmith
