#pragma once

#include <cmath>

#include "cellsmith/document/color.hpp"
#include "editor/ui/imgui.hpp"

namespace cellsmith::editor::ui {

/// Greys that leave the material as the only colour in the window, and one accent.
namespace color {
constexpr ImU32 well = IM_COL32(17, 18, 21, 255);
constexpr ImU32 panel = IM_COL32(29, 31, 35, 255);
constexpr ImU32 card = IM_COL32(37, 39, 45, 255);
constexpr ImU32 control = IM_COL32(47, 50, 57, 255);
constexpr ImU32 hover = IM_COL32(59, 63, 72, 255);
constexpr ImU32 fill = IM_COL32(76, 82, 95, 255);
constexpr ImU32 faint = IM_COL32(116, 121, 133, 255);
constexpr ImU32 label = IM_COL32(166, 171, 182, 255);
constexpr ImU32 text = IM_COL32(230, 232, 236, 255);
constexpr ImU32 accent = IM_COL32(235, 166, 84, 255);
constexpr ImU32 accent_hover = IM_COL32(247, 187, 115, 255);
constexpr ImU32 accent_soft = IM_COL32(190, 145, 92, 255);
constexpr ImU32 accent_dim = IM_COL32(140, 103, 60, 255);
constexpr ImU32 error = IM_COL32(244, 128, 116, 255);
constexpr ImU32 error_ground = IM_COL32(54, 30, 30, 245);
constexpr ImU32 none = 0;
}  // namespace color

/// The height of text at a scale of 1.
constexpr float base_font_size = 16;

constexpr ImU32 packed(Color value) { return IM_COL32(value.red, value.green, value.blue, 255); }

/// `alpha` runs from 0 to 255.
constexpr ImU32 with_alpha(ImU32 tint, ImU32 alpha) { return (tint & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT); }

/// A length at the interface's scale, in whole pixels.
inline float px(float length) { return std::round(length * font_size(ImGui::GetDefaultFont()) / base_font_size); }

inline glm::vec2 px(float x, float y) { return {px(x), px(y)}; }

void apply_theme(float scale);

}  // namespace cellsmith::editor::ui
