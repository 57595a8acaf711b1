#pragma once

#include <span>

#include "base/key.hpp"
#include "base/rect.hpp"

struct ImDrawData;

namespace cellsmith::editor::ui {

/// Finds where a frame differs from the last, from a key of the triangles that meet each square of a grid.
class ChangedAreas {
 public:
  /// In pixels from the top left, and none overlaps another. `picture` is the key of what lies under the interface in
  /// `viewport`. Any texture but the font's may have been drawn into, so it always counts as changed.
  std::vector<Rect> since_last(const ImDrawData& frame, Rect viewport, Key picture);

  /// The whole of the next frame will count as changed.
  void forget() { size_ = {0, 0}; }

 private:
  glm::ivec2 size_{0, 0};
  std::vector<Key> squares_;
  Key frames_ = 0;
};

/// Cuts a frame down to what it draws in some areas, which must not overlap.
void keep_within(ImDrawData& frame, std::span<const Rect> areas);

}  // namespace cellsmith::editor::ui
