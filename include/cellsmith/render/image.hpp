#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace cellsmith {

/// Pixels as they would go to a file, before rounding: 0 to 1, top row first, channels interleaved.
struct Image {
  glm::ivec2 size{0, 0};
  int channels = 1;
  std::vector<float> values;

  Image() = default;
  Image(glm::ivec2 image_size, int image_channels)
      : size(image_size), channels(image_channels), values(static_cast<size_t>(size.x) * size.y * channels) {}

  float at(int x, int y, int channel = 0) const { return values[index(x, y) + channel]; }

  /// Where a pixel's first channel is in `values`.
  size_t index(int x, int y) const { return (static_cast<size_t>(y) * size.x + x) * channels; }
};

}  // namespace cellsmith
