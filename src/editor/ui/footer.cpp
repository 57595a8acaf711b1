#include "editor/ui/footer.hpp"

#include <algorithm>

namespace cellsmith::editor::ui {

std::optional<size_t> footer(const Footer& spec) {
  float width = px(96);
  for (const Button& each : spec.buttons) width = std::max(width, button_width(each));
  const float all = static_cast<float>(spec.buttons.size()) * (width + ImGui::GetStyle().ItemSpacing.x);
  ImGui::Dummy({available().x - all, ImGui::GetFrameHeight()});
  draw_text(spec.note, item_min(), item_max(), spec.fault ? color::error : color::faint);
  tooltip(spec.note_help.empty() ? spec.note : spec.note_help);

  std::optional<size_t> pressed;
  for (size_t i = 0; i < spec.buttons.size(); ++i) {
    Button sized = spec.buttons[i];
    sized.width = width;
    ImGui::SameLine();
    ImGui::BeginDisabled(!spec.ready && i + 1 == spec.buttons.size());
    if (button(sized)) pressed = i;
    ImGui::EndDisabled();
  }
  return pressed;
}

}  // namespace cellsmith::editor::ui
