#include "editor/ui/input.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "editor/ui/imgui.hpp"

namespace cellsmith::editor::ui {
namespace {

using Kind = Input::Event::Kind;

constexpr int chord_modifiers = GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT;

Input& input_of(GLFWwindow* window) { return *static_cast<Input*>(glfwGetWindowUserPointer(window)); }

/// GLFW names keys by their place on a US keyboard, which would swap Undo and Redo on a German one.
int key_cap(int key, int scancode) {
  const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
  return name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + (name[0] - 'a') : key;
}

void update_modifiers(ImGuiIO& io) {
  io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
  io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
  io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT] || io.KeysDown[GLFW_KEY_RIGHT_ALT];
}

}  // namespace

Input::Input(GLFWwindow* window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) { input_of(w).push({Kind::move, {x, y}}); });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
    glm::dvec2 position(-1e6);
    if (entered != 0 || glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
      glfwGetCursorPos(w, &position.x, &position.y);
    input_of(w).push({Kind::move, position});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
      input_of(w).push({.kind = Kind::button, .code = button, .down = action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { input_of(w).push({Kind::wheel, {x, y}}); });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
    if (key == GLFW_KEY_UNKNOWN || action == GLFW_REPEAT) return;
    input_of(w).push(
        {.kind = Kind::key, .code = key_cap(key, scancode), .down = action == GLFW_PRESS, .modifiers = modifiers});
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) {
    input_of(w).push({.kind = Kind::character, .code = static_cast<int>(character)});
  });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    input_of(w).dropped_files_.assign(paths, paths + count);
    input_of(w).damaged_ = true;
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { input_of(w).damaged_ = true; });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { input_of(w).damaged_ = true; });
  glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float, float) { input_of(w).damaged_ = true; });
  glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { input_of(w).damaged_ = true; });
}

void Input::push(const Event& event) {
  if (event.kind == Kind::move && !events_.empty() && events_.back().kind == Kind::move) events_.pop_back();
  events_.push_back(event);
}

bool Input::leaves_text_field() const {
  if (events_.empty() || !events_.front().down || GImGui->ActiveId == 0 || !ImGui::GetIO().WantTextInput) return false;
  const Event& event = events_.front();
  if (event.kind == Kind::button) return GImGui->HoveredId != GImGui->ActiveId;
  const bool control = (event.modifiers & chord_modifiers & ~GLFW_MOD_SHIFT) == GLFW_MOD_CONTROL;
  return event.code == GLFW_KEY_F5 ||
         (control && (event.code == GLFW_KEY_S || event.code == GLFW_KEY_E || event.code == GLFW_KEY_Q));
}

std::vector<Chord> Input::feed_imgui(float pixels_per_point) {
  ImGuiIO& io = ImGui::GetIO();
  std::vector<Chord> chords;
  // A button or a control key takes a frame to itself. Moves, the wheel and text can share one.
  for (bool frame_used = false, frame_full = leaves_text_field(); !events_.empty() && !frame_full;
       events_.pop_front()) {
    const Event& event = events_.front();
    const bool command =
        event.kind == Kind::key && event.down &&
        (event.code >= GLFW_KEY_ESCAPE || event.code == GLFW_KEY_SPACE || (event.modifiers & GLFW_MOD_CONTROL) != 0);
    frame_full = event.kind == Kind::button || command;
    if (frame_full && frame_used) break;
    frame_used = true;
    if ((event.kind == Kind::button || event.kind == Kind::key) && !event.down) ++releases_;
    switch (event.kind) {
      case Kind::move: pointer_ = event.position; break;
      case Kind::button: buttons_.at(event.code) = event.down; break;
      case Kind::wheel: io.MouseWheel += event.position.y; break;
      case Kind::character: io.AddInputCharacter(event.code); break;
      case Kind::key:
        io.KeysDown[event.code] = event.down;
        if (event.down) chords.push_back({event.code, event.modifiers & chord_modifiers});
        break;
    }
  }
  damaged_ = false;
  update_modifiers(io);
  io.MousePos = pointer_ * pixels_per_point;
  std::ranges::copy(buttons_, std::begin(io.MouseDown));
  return chords;
}

}  // namespace cellsmith::editor::ui
