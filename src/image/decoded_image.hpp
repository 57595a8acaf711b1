#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace cellsmith {

/// Red, green, blue and alpha for each pixel, from the left.
using PixelRow = std::vector<glm::vec4>;

/// What is known of an image once it has been decoded.
struct ImageFacts {
  glm::ivec2 size{0, 0};
  bool grey = false;         ///< It has one channel, apart from alpha.
  bool translucent = false;  ///< Some pixel's alpha is below 1.
  bool floating = false;     ///< An EXR, whose values have no bounds, and whose colours are light times alpha.
};

/// The pixels of a PNG, JPEG, TGA or EXR file: its stored values, turned upright as its EXIF tag says.
class DecodedImage {
 public:
  /// Throws Error, naming `path`, for a file that is no image, is damaged, or has a side longer than `longest_side`.
  /// With `enough_side` a JPEG may be of any size, and is made smaller so long as its longer side keeps that length.
  DecodedImage(std::string_view bytes, std::string_view path, int longest_side, std::optional<int> enough_side = {});

  const ImageFacts& facts() const { return facts_; }
  glm::ivec2 size() const { return facts_.size; }

  /// The memory that it holds.
  size_t bytes() const;

  /// Counted from the top. Whole numbers are scaled to 0..1.
  PixelRow row(int y) const;

 private:
  /// From a place in the upright image to its place in the file, in the order of the members.
  struct Orientation {
    bool transposed = false;
    bool from_right = false;
    bool from_bottom = false;
  };

  void decode_levels(std::string_view bytes, std::string_view path, int longest_side);
  bool decode_reduced(std::string_view bytes, std::string_view path, int enough_side);
  void turn_upright(std::string_view bytes);

  ImageFacts facts_;
  glm::ivec2 stored_size_{0, 0};
  std::unique_ptr<std::uint16_t, void (*)(void*)> levels_;  ///< Four to a pixel. Null for an EXR.
  std::vector<glm::vec4> floats_;                           ///< Empty for all others.
  Orientation orientation_;
};

/// The size that an image which is known to be sound would have once decoded, for far less work.
glm::ivec2 upright_size(std::string_view bytes);

/// Throws Error, naming `path`, if an image has a side longer than `longest_side`.
void check_image_size(glm::vec<2, std::int64_t> size, std::string_view path, int longest_side);

}  // namespace cellsmith
