#include "editor/ui/chord.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <map>

#include "editor/ui/imgui.hpp"

namespace cellsmith::editor::ui {
namespace {

std::string name_of_key(int key) {
  static const std::map<int, std::string> names{{0, ""},
                                                {GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_UP, "Up"},
                                                {GLFW_KEY_DOWN, "Down"},
                                                {GLFW_KEY_LEFT, "Left"},
                                                {GLFW_KEY_RIGHT, "Right"},
                                                {GLFW_KEY_SPACE, "Space"}};
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  const auto named = names.find(key);
  return named != names.end() ? named->second : std::string(1, static_cast<char>(key));
}

}  // namespace

bool Chord::is_enter() const { return key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER; }

char Chord::menu_letter() const {
  // On a Mac, Option and a letter types a character.
  const bool alt = modifiers == GLFW_MOD_ALT && !ImGui::GetIO().ConfigMacOSXBehaviors && !switches_finding();
  return alt && key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? static_cast<char>(key) : '\0';
}

bool Chord::switches_finding() const { return modifiers == GLFW_MOD_ALT && (key == GLFW_KEY_C || key == GLFW_KEY_W); }

bool Chord::passes_text_inputs() const {
  constexpr std::array alone{GLFW_KEY_F3, GLFW_KEY_F5, GLFW_KEY_F8, GLFW_KEY_F10};
  constexpr std::array with_control{GLFW_KEY_S, GLFW_KEY_E, GLFW_KEY_Q, GLFW_KEY_N,    GLFW_KEY_O,
                                    GLFW_KEY_K, GLFW_KEY_F, GLFW_KEY_H, GLFW_KEY_ENTER};
  const bool control = (modifiers & ~GLFW_MOD_SHIFT) == GLFW_MOD_CONTROL;
  return std::ranges::count(alone, key) > 0 || menu_letter() != 0 ||
         (control && std::ranges::count(with_control, key) > 0);
}

std::string describe(Chord chord) {
  return std::string((chord.modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "") +
         ((chord.modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "") + name_of_key(chord.key);
}

}  // namespace cellsmith::editor::ui
