#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>

#include <filesystem>
#include <future>
#include <memory>
#include <vector>

#include "cellsmith/document/color.hpp"
#include "cellsmith/render/image.hpp"

namespace cellsmith::editor {

/// The part of a photo that a gradient or a match is made from.
struct PhotoRegion {
  enum class Shape { whole, box, line };

  Shape shape = Shape::whole;
  glm::vec2 from{0.3F, 0.3F};  ///< The ends of the line, or opposite corners of the box.
  glm::vec2 to{0.7F, 0.7F};
  bool operator==(const PhotoRegion&) const = default;

  /// The corners of the box, or for any other shape those of the photo.
  glm::vec2 low() const { return shape == Shape::box ? glm::min(from, to) : glm::vec2(0); }
  glm::vec2 high() const { return shape == Shape::box ? glm::max(from, to) : glm::vec2(1); }
};

/// A photo to work from, upright and in sRGB. A place in it runs from 0 to 1 across and down.
struct ReferencePhoto {
  struct Level {
    glm::ivec2 size;
    std::vector<glm::u8vec4> pixels;  ///< Row by row from the top, and opaque.

    glm::ivec2 pixel_of(glm::vec2 place) const;

    /// Past an edge it gives the nearest.
    Color at(glm::ivec2 pixel) const;

    /// The mean light of the pixels within `eyedropper_reach` of one.
    Color color_round(glm::ivec2 pixel) const;
  };

  static constexpr int eyedropper_reach = 2;
  static constexpr int largest_level_side = 4096;

  /// Throws Error, naming the file.
  explicit ReferencePhoto(const std::filesystem::path& path);

  /// The position of the smallest level that is at least so many pixels wide, or else of the largest.
  size_t level_for(float width) const;

  /// The smallest level in which a `share` of the photo's width and height is `side` pixels long, or else the largest.
  const Level& level_showing(glm::vec2 share, float side) const;

  /// The region's box, from that level, with three channels.
  Image crop(const PhotoRegion& region, float side) const;

  std::filesystem::path file;
  glm::ivec2 size{1, 1};      ///< That of the file, which may be larger than any level.
  std::vector<Level> levels;  ///< Each is half as wide as the one before.
};

/// Reads photos on another thread. Only the last that was asked for counts.
class PhotoLoader {
 public:
  void start(const std::filesystem::path& file);
  void cancel() { wanted_.clear(); }

  /// The file that is awaited, or nothing.
  const std::filesystem::path& wanted() const { return wanted_; }

  /// Never waits. Gives the photo once, and null before and after. Throws Error if it could not be read.
  std::shared_ptr<const ReferencePhoto> take();

 private:
  void read_wanted();

  std::filesystem::path wanted_;
  bool outdated_ = false;  ///< The thread is at work on an earlier request.
  std::future<std::shared_ptr<const ReferencePhoto>> reading_;
};

}  // namespace cellsmith::editor
