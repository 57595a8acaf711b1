#pragma once

#include "editor/ui/changed_areas.hpp"
#include "editor/view/rendering.hpp"
#include "editor/window/main_window.hpp"
#include "editor/window/partial_swap.hpp"

namespace cellsmith::editor {

namespace ui {
class Context;
}

/// Paints each frame: the preview, and the interface over it. In software that takes as long as a draft, so while
/// there is rendering to do it paints only what has changed, where the window system allows.
class WindowPainter {
 public:
  WindowPainter(MainWindow& window, ui::Context& ui) : window_(window), ui_(ui) {}

  /// After ImGui::Render. Unless it is `hurried`, it paints all of the window, and so mends any damage.
  void paint(Rendering& rendering, const View& view, bool hurried);

  /// Reports what the frame that was last painted took, apart from rendering the material.
  void took(double seconds);

  FrameTimes times() const;

 private:
  enum class Painted { nothing, whole, changes, picture };

  MainWindow& window_;
  ui::Context& ui_;
  PartialSwap partial_swap_;
  ui::ChangedAreas changes_;
  Key picture_ = 0;
  Painted painted_ = Painted::nothing;
  std::map<Painted, double> seconds_{{Painted::whole, FrameTimes().whole}};
};

}  // namespace cellsmith::editor
