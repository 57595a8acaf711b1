#pragma once

#include <map>

#include "editor/model/reference_photo.hpp"
#include "editor/view/map_view.hpp"
#include "gl/texture.hpp"

namespace cellsmith::editor {

/// Where a photo is shown.
struct PhotoFrame {
  Area area;
  glm::ivec2 photo_size;
  bool covers;  ///< At rest it covers the square that a map would fill. Otherwise all of it shows.

  /// The photo's size in the window, before any zoom.
  glm::vec2 fitted_size() const;
};

/// How a photo is zoomed and panned.
struct PhotoView {
  glm::vec2 middle{0.5F, 0.5F};  ///< The place in the photo that is in the middle of the frame.
  float zoom = 1;

  /// Where all of the photo lies in the window.
  Area extent(const PhotoFrame& frame) const;

  /// Both take the window's pixels, and never let the photo leave the frame.
  void pan(const PhotoFrame& frame, glm::vec2 by);
  void zoom_about(const PhotoFrame& frame, glm::vec2 spot, float factor);
};

/// A photo's levels as textures. Each is made when it is first shown, so the largest waits for a zoom.
class PhotoTextures {
 public:
  const std::shared_ptr<gl::Texture>& of(const ReferencePhoto& photo, size_t level);

 private:
  std::map<size_t, std::shared_ptr<gl::Texture>> textures_;
};

}  // namespace cellsmith::editor
