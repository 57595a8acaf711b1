#include "editor/ui/color_input.hpp"

#include <algorithm>
#include <cmath>

namespace cellsmith::editor::ui {
namespace {

void color_picker(std::string_view help, Color& value) {
  const float side = ImGui::GetFrameHeight();
  if (ImGui::InvisibleButton("swatch", {1.5F * side, side})) ImGui::OpenPopup("picker");
  landmark("swatch");
  draw_ground(packed(value));
  canvas().AddRect(item_min(), item_max(), ImGui::IsItemHovered() ? color::text : color::fill, px(4));
  tooltip(help);
  if (!ImGui::BeginPopup("picker")) return;
  // The picker keeps floats while it is open: bytes would make the hue wander in greys.
  ImVec4& picked = context().picked_color;
  if (ImGui::IsWindowAppearing()) picked = ImGui::ColorConvertU32ToFloat4(packed(value));
  ImGui::SetNextItemWidth(px(230));
  constexpr ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                        ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_DisplayRGB;
  if (ImGui::ColorPicker3("##picker", &picked.x, flags)) {
    const auto byte = [](float share) {
      return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0F, 1.0F)));
    };
    value = {byte(picked.x), byte(picked.y), byte(picked.z)};
  }
  landmark("picker");
  if (key_pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace

bool color_input(std::string_view help, Color& value, float width) {
  const Color before = value;
  const float right = cursor().x + width;
  color_picker(help, value);
  ImGui::SameLine(0, px(4));
  std::string hex = to_hex(value);
  if (text_input("hex", "The colour in hexadecimal sRGB.", hex, right - cursor().x))
    value = parse_color(hex).value_or(value);
  return value != before;
}

}  // namespace cellsmith::editor::ui
