#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <vector>

namespace cellsmith {

/// Pixels, counted from the top left.
struct Rect {
  glm::ivec2 origin{0, 0};
  glm::ivec2 size{0, 0};

  Rect grown(int margin) const { return {origin - margin, size + 2 * margin}; }
  bool operator==(const Rect&) const = default;
};

/// The height over the width.
inline double aspect_of(glm::ivec2 size) { return static_cast<double>(size.y) / size.x; }

/// Cuts a picture into tiles of at most `tile` pixels, in reading order.
inline std::vector<Rect> tiles_of(glm::ivec2 picture, glm::ivec2 tile) {
  std::vector<Rect> tiles;
  for (int y = 0; y < picture.y; y += tile.y) {
    for (int x = 0; x < picture.x; x += tile.x) tiles.push_back({{x, y}, glm::min(tile, picture - glm::ivec2(x, y))});
  }
  return tiles;
}

/// The largest size of the same proportions with no side above `side`, and never larger than it was.
inline glm::ivec2 fit_within(glm::ivec2 size, int side) {
  const double scale = glm::min(1.0, static_cast<double>(side) / glm::max(size.x, size.y));
  return glm::max(glm::ivec2(glm::round(glm::dvec2(size) * scale)), 1);
}

}  // namespace cellsmith
