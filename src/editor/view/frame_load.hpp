#pragma once

#include <algorithm>

#include "editor/view/preview.hpp"

namespace cellsmith::editor {

/// What frames have been seen to take apart from rendering the material, in seconds.
struct FrameTimes {
  double whole = 0.01;  ///< One that paints all of the window.
  double spared = 0;    ///< How much less one takes that paints only what has changed,
  double showing = 0;   ///< and how much of that is lost if the picture has.
};

/// What a frame has time for.
struct FrameLoad {
  FrameTimes times;
  bool interacting = false;  ///< A control is held, or is taking text.
  bool dragging = false;

  /// While a control is held, a frame is well under twice as long as one that only paints the window. If painting less
  /// spares enough, it is no longer than that.
  double held_frame() const { return std::max({0.36 * times.whole, 0.003, times.spared}); }

  Budget budget() const {
    if (interacting) return {5 * held_frame(), held_frame(), held_frame() / 2, times.showing};
    const double free_frame = std::max(2 * times.whole, 0.012) + times.spared;
    return {std::max(free_frame, 0.045), std::max(free_frame, 0.045), free_frame};
  }
};

}  // namespace cellsmith::editor
