#include "editor/ui/footer.hpp"

#include <algorithm>
#include <cmath>

namespace cellsmith::editor::ui {
namespace {

/// Fills the last item. A note that is too long for it takes two lines of small type.
void draw_note(std::string_view note, ImU32 tint) {
  const float room = item_max().x - item_min().x;
  if (text_width(note) <= room) return draw_text(note, item_min(), item_max(), tint);
  ImFont* font = context().fonts.small();
  const std::string_view first = take_line(note, room, font);
  if (note.empty()) return draw_text(first, item_min(), item_max(), tint, 0, font);
  const glm::vec2 half_line(0, std::round(font_size(font) / 2));
  draw_text(first, item_min() - half_line, item_max() - half_line, tint, 0, font);
  draw_text(note, item_min() + half_line, item_max() + half_line, tint, 0, font);
}

}  // namespace

std::optional<size_t> footer(const Footer& spec) {
  float width = px(96);
  for (const Button& each : spec.buttons) width = std::max(width, button_width(each));
  const float all = static_cast<float>(spec.buttons.size()) * (width + ImGui::GetStyle().ItemSpacing.x);
  ImGui::Dummy({available().x - all, ImGui::GetFrameHeight()});
  draw_note(spec.note, spec.fault ? color::error : color::faint);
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
