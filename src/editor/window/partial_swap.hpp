#pragma once

#include "base/rect.hpp"

namespace cellsmith::editor {

/// Shows a part of the back buffer and leaves that as it is, where a swap leaves it undefined. It needs
/// GLX_MESA_copy_sub_buffer, and does not wait for the monitor, so it is offered only in software.
class PartialSwap {
 public:
  /// For the current context, which must be GLFW's.
  PartialSwap();

  bool offered() const { return copy_ != nullptr; }

  /// The area is counted from the top left.
  void show(Rect area, int window_height) const;

 private:
  using Drawable = unsigned long;
  using Copy = void (*)(void* display, Drawable drawable, int x, int y, int width, int height);

  Copy copy_ = nullptr;
  void* display_ = nullptr;
  Drawable drawable_ = 0;
};

}  // namespace cellsmith::editor
