#include "editor/panels/wipe_handle.hpp"

#include <algorithm>

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {

void draw_wipe_handle(Reference& reference, const Area& viewport) {
  using ui::px;
  const glm::vec2 corner = ui::cursor();
  const glm::vec2 size = ui::available();
  const glm::vec2 middle = glm::round(corner + size / 2.0F);
  ImGui::InvisibleButton("handle", size);
  ui::landmark("handle");
  const ui::Keys keys = ui::tab_stop("handle", ui::Role::view, middle - px(11), middle + px(11));
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
    reference.wipe = (ui::mouse().x - viewport.corner.x) / viewport.size.x;
  const float step = static_cast<float>(keys.arrow.x) * (keys.fine ? 0.005F : 0.05F) + static_cast<float>(keys.end);
  reference.wipe = std::clamp(reference.wipe + step, 0.0F, 1.0F);

  const ImU32 tint = hot ? ui::color::accent : ui::color::text;
  ImDrawList& canvas = ui::canvas();
  canvas.AddRectFilled({middle.x - px(2), corner.y}, {middle.x + px(2), corner.y + size.y}, IM_COL32(0, 0, 0, 70));
  canvas.AddRectFilled({middle.x - px(1), corner.y}, {middle.x + px(1), corner.y + size.y}, tint);
  canvas.AddCircleFilled(middle, px(14), IM_COL32(0, 0, 0, 70), 32);
  canvas.AddCircleFilled(middle, px(13), tint, 32);
  ui::draw_icon(ui::Icon::code, middle, ui::color::well);
  if (keys.focused) ui::draw_outline(middle - px(13), middle + px(13), ui::color::accent, px(13), px(2));
}

}  // namespace cellsmith::editor
