#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace cellsmith {

/// The pixels of a PNG or JPEG file: its stored values, turned upright as its EXIF tag says. It needs no OpenGL.
class DecodedImage {
 public:
  /// Throws Error, naming `path`, for a file that is no image or has a side longer than `longest_side`.
  DecodedImage(std::string_view bytes, std::string_view path, int longest_side);

  glm::ivec2 size() const { return turn_.transposed ? glm::ivec2(stored_size_.y, stored_size_.x) : stored_size_; }

  /// Red, green, blue and alpha for each pixel of a row, which is counted from the top.
  std::vector<std::uint16_t> row(int y) const;

 private:
  /// From a place in the upright image to its place in the file, in the order of the members.
  struct Turn {
    bool transposed = false;
    bool from_right = false;
    bool from_bottom = false;
  };

  glm::ivec2 stored_size_{0, 0};
  std::unique_ptr<std::uint16_t, void (*)(void*)> stored_;
  Turn turn_;
};

}  // namespace cellsmith
