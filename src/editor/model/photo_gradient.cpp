#include "editor/model/photo_gradient.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

namespace cellsmith::editor {
namespace {

constexpr int region_samples = 4096;
constexpr size_t shade_count = 33;

/// A region is read at about this many pixels a side, where a sensor's noise is gone and a material's grain is not.
constexpr float sampled_side = 512;

/// Oklab's second matrix (Ottosson, 2020), one column a line.
const glm::dmat3 lab_from_cones{0.2104542553,  1.9779984951,  0.0259040371,  //
                                0.7936177850,  -2.4285922050, 0.7827717662,  //
                                -0.0040720468, 0.4505937099,  -0.8086757660};

/// In Oklab, with the lightness first.
std::vector<glm::dvec3> colors_in(const ReferencePhoto& photo, PhotoRegion region) {
  if (region.shape == PhotoRegion::Shape::whole) region = {PhotoRegion::Shape::box, {0, 0}, {1, 1}};
  const ReferencePhoto::Level& level = photo.level_showing(region.to - region.from, sampled_side);
  std::vector<glm::dvec3> colors;
  for (int i = 0; i < region_samples; ++i) {
    // Steps of the golden ratio fill the box evenly, and unlike a grid do not beat with rows of bricks.
    const double along = (i + 0.5) / region_samples;
    const double down = region.shape == PhotoRegion::Shape::line ? along : glm::fract(0.6180339887 * i);
    const Color color = level.at(level.pixel_of(glm::mix(region.from, region.to, glm::vec2(along, down))));
    colors.push_back(lab_from_cones * to_space(color, ColorSpace::oklab));
  }
  return colors;
}

/// Where two colours are equally light, a median keeps the commoner. A mean would make mud of them.
glm::dvec3 median_color(std::span<const glm::dvec3> colors) {
  std::vector<glm::dvec3> order(colors.begin(), colors.end());
  const auto middle = order.begin() + std::ssize(order) / 2;
  glm::dvec3 median(0);
  for (int axis = 0; axis < 3; ++axis) {
    std::ranges::nth_element(order, middle, {}, [axis](const glm::dvec3& color) { return color[axis]; });
    median[axis] = (*middle)[axis];
  }
  return median;
}

struct Shade {
  double position;
  glm::dvec3 color;
};

using Shades = std::array<Shade, shade_count>;

/// The typical colour of each equal share of them, from dark to light.
Shades shades_of(std::vector<glm::dvec3> colors) {
  std::ranges::sort(colors, {}, &glm::dvec3::x);
  Shades shades{};
  for (size_t i = 0; i < shade_count; ++i) {
    const size_t first = i * colors.size() / shade_count;
    const size_t count = (i + 1) * colors.size() / shade_count - first;
    shades[i].color = median_color(std::span(colors).subspan(first, count));
  }
  // Placed by rank, the colours would keep their shares over values that are spread evenly, as those of cells are.
  // Placed by lightness, they would over values that crowd in the middle, as a fractal's do. Half way serves both.
  const double darkest = shades.front().color.x;
  const double span = shades.back().color.x - darkest;
  for (size_t i = 0; i < shade_count; ++i) {
    const double rank = static_cast<double>(i) / (shade_count - 1);
    shades[i].position = span > 1e-6 ? (rank + (shades[i].color.x - darkest) / span) / 2 : rank;
  }
  return shades;
}

/// How badly a straight run between two shades stands in for those between.
double cost_of_run(const Shades& shades, size_t first, size_t last) {
  const double length = shades[last].position - shades[first].position;
  // Where the colours do not turn, this spreads the stops evenly.
  double cost = 1e-3 * length * length;
  for (size_t i = first + 1; i < last; ++i) {
    const double progress = (shades[i].position - shades[first].position) / length;
    const glm::dvec3 miss = glm::mix(shades[first].color, shades[last].color, progress) - shades[i].color;
    cost += glm::dot(miss, miss);
  }
  return cost;
}

/// The first shade, the last, and those between that make the cheapest runs, by dynamic programming (Bellman, 1961).
std::vector<size_t> turning_shades(const Shades& shades, int count) {
  struct Route {
    double cost = std::numeric_limits<double>::infinity();
    std::vector<size_t> through;
  };
  std::array<Route, shade_count> routes;
  routes.front() = {0, {0}};
  for (int run = 1; run < count; ++run) {
    std::array<Route, shade_count> longer;
    for (size_t last = 1; last < shade_count; ++last) {
      for (size_t first = 0; first < last; ++first) {
        const double cost = routes[first].cost + cost_of_run(shades, first, last);
        if (cost < longer[last].cost) longer[last] = {cost, routes[first].through};
      }
      longer[last].through.push_back(last);
    }
    routes = longer;
  }
  return routes.back().through;
}

}  // namespace

std::vector<Stop> gradient_from(const ReferencePhoto& photo, const PhotoRegion& region, int stops) {
  const Shades shades = shades_of(colors_in(photo, region));
  const glm::dmat3 cones_from_lab = glm::inverse(lab_from_cones);
  std::vector<Stop> made;
  for (const size_t i : turning_shades(shades, std::clamp(stops, 2, most_photo_stops))) {
    made.push_back(
        {std::round(100 * shades[i].position) / 100, from_space(cones_from_lab * shades[i].color, ColorSpace::oklab)});
  }
  return made;
}

}  // namespace cellsmith::editor
