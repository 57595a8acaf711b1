#pragma once

#include <glm/vec2.hpp>

// Lets ImGui's vectors and glm's stand in for each other, without changing their layout.
#define IM_VEC2_CLASS_EXTRA                      \
  ImVec2(const glm::vec2& v) : x(v.x), y(v.y) {} \
  operator glm::vec2() const { return {x, y}; }

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <cstdint>

/// Dear ImGui, and the calls that differ between its versions 1.86 to 1.92. The rest of the differences are in
/// event_queue.cpp, fonts.cpp and context.cpp. scripts/check-imgui finds a call that belongs here.
namespace cellsmith::editor::ui {

inline glm::vec2 cursor() { return ImGui::GetCursorScreenPos(); }
inline glm::vec2 available() { return ImGui::GetContentRegionAvail(); }
inline glm::vec2 mouse() { return ImGui::GetIO().MousePos; }
inline glm::vec2 mouse_delta() { return ImGui::GetIO().MouseDelta; }
inline glm::vec2 item_min() { return ImGui::GetItemRectMin(); }
inline glm::vec2 item_max() { return ImGui::GetItemRectMax(); }
inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

/// Whether the pointer is in that part of the current window, even while an item is held.
inline bool pointer_in(glm::vec2 low, glm::vec2 high) {
  return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
         ImGui::IsMouseHoveringRect(low, high);
}

inline ImTextureID texture_id(unsigned texture) {
  // A pointer before 1.91.4, and an integer since.
  return ImTextureID(std::uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr)
}

/// Whether it is one from `texture_id`, and not the fonts'.
inline bool draws_own_texture(const ImDrawCmd& command) {
#if IMGUI_VERSION_NUM >= 19200
  return command.TexRef._TexData == nullptr;
#else
  return command.TextureId != ImGui::GetIO().Fonts->TexID;
#endif
}

/// Unlike SetCursorScreenPos since 1.89, this counts the place as content, so that no item need follow.
inline void move_cursor(glm::vec2 to) {
  ImGui::SetCursorScreenPos(to);
  ImVec2& reach = ImGui::GetCurrentWindow()->DC.CursorMaxPos;
  reach = ImMax(reach, ImVec2(to));
}

inline bool key_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::IsKeyPressed(key, false);
#else
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#endif
}

inline bool enter_pressed() {
#if IMGUI_VERSION_NUM >= 18700
  return key_pressed(ImGuiKey_Enter) || key_pressed(ImGuiKey_KeypadEnter);
#else
  return key_pressed(ImGuiKey_Enter) || key_pressed(ImGuiKey_KeyPadEnter);
#endif
}

/// An invisible button that later items may lie on top of, and take the clicks of.
inline bool underlying_button(const char* name, glm::vec2 size) {
#if IMGUI_VERSION_NUM >= 18970
  ImGui::SetNextItemAllowOverlap();
  return ImGui::InvisibleButton(name, size);
#else
  const bool pressed = ImGui::InvisibleButton(name, size, ImGuiButtonFlags_AllowItemOverlap);
  ImGui::SetItemAllowOverlap();
  return pressed;
#endif
}

/// A child window that keeps the style's padding, though it has no border. End it with ImGui::EndChild.
inline void begin_padded_child(const char* name, glm::vec2 size, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
  ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
  ImGui::BeginChild(name, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

/// The height in pixels that a font was added at.
inline float font_size(const ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
  return font->LegacySize;
#else
  return font->FontSize;
#endif
}

/// Null is the usual font. End it with ImGui::PopFont.
inline void push_font(ImFont* font) {
  font = font == nullptr ? ImGui::GetDefaultFont() : font;
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(font, font_size(font));
#else
  ImGui::PushFont(font);
#endif
}

/// Draws a list's path as a line, and empties it.
inline void stroke_path(ImU32 color, float thickness, ImDrawFlags flags = 0, ImDrawList& list = canvas()) {
#if IMGUI_VERSION_NUM >= 19280
  list.PathStroke(color, thickness, flags);
#else
  list.PathStroke(color, flags, thickness);
#endif
}

inline void draw_outline(glm::vec2 low, glm::vec2 high, ImU32 color, float rounding, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
  canvas().AddRect(low, high, color, rounding, thickness);
#else
  canvas().AddRect(low, high, color, rounding, 0, thickness);
#endif
}

}  // namespace cellsmith::editor::ui
