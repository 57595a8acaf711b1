#include "editor/ui/theme.hpp"

namespace cellsmith::editor::ui {

void apply_theme(float scale) {
  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 5};
  style.ItemInnerSpacing = {6, 4};
  style.ScrollbarSize = 10;
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 4;
  style.PopupRounding = 6;
  style.WindowRounding = 8;
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.DisabledAlpha = 0.38F;
  style.ScaleAllSizes(scale);

  const auto paint = [&](ImU32 value, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
  };
  paint(color::text, {ImGuiCol_Text});
  paint(color::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(color::panel, {ImGuiCol_WindowBg});
  paint(color::card, {ImGuiCol_PopupBg});
  paint(color::none, {ImGuiCol_ChildBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
  paint(color::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator});
  paint(color::hover, {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border,
                       ImGuiCol_ScrollbarGrab});
  paint(color::fill,
        {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
  paint(color::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget});
  paint(color::accent_dim, {ImGuiCol_TextSelectedBg});
  paint(IM_COL32(6, 7, 9, 170), {ImGuiCol_ModalWindowDimBg});
  ImGui::GetStyle() = style;
}

}  // namespace cellsmith::editor::ui
