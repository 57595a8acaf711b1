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

/// Dear ImGui, and the calls that differ between its versions. input.cpp holds the others.
namespace cellsmith::editor::ui {

inline ImTextureID texture_id(unsigned texture) {
  return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(texture));  // NOLINT(performance-no-int-to-ptr)
}

inline bool key_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false); }

inline bool enter_pressed() { return key_pressed(ImGuiKey_Enter) || key_pressed(ImGuiKey_KeyPadEnter); }

/// Lets later items lie on top of the last one and take its clicks.
inline void allow_overlap() { ImGui::SetItemAllowOverlap(); }

inline glm::vec2 cursor() { return ImGui::GetCursorScreenPos(); }
inline glm::vec2 available() { return ImGui::GetContentRegionAvail(); }
inline glm::vec2 mouse() { return ImGui::GetIO().MousePos; }
inline glm::vec2 mouse_delta() { return ImGui::GetIO().MouseDelta; }
inline glm::vec2 item_min() { return ImGui::GetItemRectMin(); }
inline glm::vec2 item_max() { return ImGui::GetItemRectMax(); }
inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

}  // namespace cellsmith::editor::ui
