#include "render/picture_part.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cellsmith {
namespace {

/// The first pixel and the length of each.
std::vector<std::pair<int, int>> wrapped_runs(double from, double share, int side) {
  constexpr int rim = 2;
  const int length = static_cast<int>(std::ceil(std::min(share, 1.0) * side)) + 1 + 2 * rim;
  if (length >= side) return {{0, side}};
  const int first = (static_cast<int>(glm::fract(from) * side) - rim + side) % side;
  if (first + length <= side) return {{first, length}};
  return {{0, first + length - side}, {first, side - first}};
}

}  // namespace

std::vector<Rect> PicturePart::rects(glm::ivec2 resolution) const {
  std::vector<Rect> result;
  for (const auto& [top, height] : wrapped_runs(corner.y, size.y, resolution.y)) {
    for (const auto& [left, width] : wrapped_runs(corner.x, size.x, resolution.x))
      result.push_back({{left, top}, {width, height}});
  }
  return result;
}

PicturePart part_round(const std::vector<glm::dvec2>& places, double margin) {
  PicturePart part;
  for (int axis = 0; axis < 2 && !places.empty(); ++axis) {
    std::vector<double> along;
    along.reserve(places.size() + 1);
    for (const glm::dvec2& place : places) along.push_back(place[axis]);
    std::ranges::sort(along);
    along.push_back(along.front() + 1);
    // It begins where the widest gap ends.
    size_t widest = 1;
    for (size_t i = 2; i < along.size(); ++i) {
      if (along[i] - along[i - 1] > along[widest] - along[widest - 1]) widest = i;
    }
    part.corner[axis] = glm::fract(along[widest] - margin);
    part.size[axis] = 1 - (along[widest] - along[widest - 1]) + 2 * margin;
  }
  return part;
}

}  // namespace cellsmith
