#pragma once

#include "base/rect.hpp"
#include "cellsmith/render/lit_view.hpp"

namespace cellsmith {

/// The texture unit on which every program of the lit view finds the environment.
constexpr int environment_unit = 6;

enum class LitQuality {
  draft,  ///< A coarse mesh or long strides, with no anti-aliasing.
  fine,
};

/// One draw of the lit view: `tile` of a picture of `size`.
struct LitShot {
  LitView view;
  LitQuality quality = LitQuality::fine;
  glm::ivec2 size{1, 1};
  Rect tile{.size = size};
};

}  // namespace cellsmith
