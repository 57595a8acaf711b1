#include "editor/window_painter.hpp"

#include <algorithm>
#include <utility>

#include "editor/ui/context.hpp"
#include "editor/ui/theme.hpp"

namespace cellsmith::editor {
namespace {

/// Leaves the scissor on the area.
void fill_area(Rect area, int window_height, ImU32 color) {
  glScissor(area.origin.x, window_height - area.origin.y - area.size.y, area.size.x, area.size.y);
  const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(color);
  glClearColor(parts.x, parts.y, parts.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

Rect pixels_of(const Area& area) { return {area.corner, area.size}; }

void paint_under_interface(Rect area, int window_height, Rendering& rendering, const View& view) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glEnable(GL_SCISSOR_TEST);
  fill_area(area, window_height, ui::color::panel);
  if (const Rect seen = pixels_of(intersection({area.origin, area.size}, view.viewport));
      seen.size.x > 0 && seen.size.y > 0) {
    fill_area(seen, window_height, ui::color::well);
    rendering.present(view, window_height);
  }
  glDisable(GL_SCISSOR_TEST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace

void WindowPainter::paint(Rendering& rendering, const View& view, bool hurried) {
  ImDrawData& frame = *ImGui::GetDrawData();
  const Rect window{.size = glm::vec2(frame.DisplaySize)};
  if (!hurried || !partial_swap_.offered()) {
    paint_under_interface(window, window.size.y, rendering, view);
    ui_.draw();
    window_.swap();
    changes_.forget();
    painted_ = Painted::whole;
    return;
  }
  const Key picture = key_of(presented_key(rendering.preview(), rendering.closeup(), view.map_view, view.viewport),
                             rendering.has_picture());
  const std::vector<Rect> areas = changes_.since_last(frame, pixels_of(view.viewport), picture);
  painted_ = std::exchange(picture_, picture) == picture ? Painted::changes : Painted::picture;
  if (areas == std::vector{window}) painted_ = Painted::whole;
  for (const Rect& area : areas) paint_under_interface(area, window.size.y, rendering, view);
  ui::keep_within(frame, areas);
  ui_.draw();
  for (const Rect& area : areas) partial_swap_.show(area, window.size.y);
}

void WindowPainter::took(double seconds) {
  if (painted_ == Painted::nothing) return;
  double& usual =
      seconds_.try_emplace(std::exchange(painted_, Painted::nothing), std::min(seconds, times().whole)).first->second;
  usual += 0.2 * (std::min(seconds, 2 * usual) - usual);
}

FrameTimes WindowPainter::times() const {
  const double whole = seconds_.at(Painted::whole);
  const auto at_most_whole = [&](Painted kind) {
    return seconds_.contains(kind) ? std::min(seconds_.at(kind), whole) : whole;
  };
  const double changes = at_most_whole(Painted::changes);
  return {whole, whole - changes, std::max(at_most_whole(Painted::picture) - changes, 0.0)};
}

}  // namespace cellsmith::editor
