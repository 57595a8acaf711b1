#include "editor/ui/event_queue.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "editor/ui/imgui.hpp"

namespace cellsmith::editor::ui {
namespace {

using Kind = EventQueue::Event::Kind;

EventQueue& queue_of(GLFWwindow* window) { return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window)); }

/// GLFW names keys by their place on a US keyboard, which would swap Undo and Redo on a German one.
int key_cap(int key, int scancode) {
  const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
  return name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + (name[0] - 'a') : key;
}

/// On a Mac, Command does for shortcuts what Control does elsewhere.
int chord_modifiers(int modifiers) {
  if (ImGui::GetIO().ConfigMacOSXBehaviors && (modifiers & GLFW_MOD_SUPER) != 0) modifiers |= GLFW_MOD_CONTROL;
  return modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT);
}

/// The keys that move or step something go on doing so while they are held.
bool repeats(int key) {
  return key == GLFW_KEY_TAB || key == GLFW_KEY_COMMA || key == GLFW_KEY_PERIOD || key == GLFW_KEY_F3 ||
         (key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_PAGE_DOWN);
}

/// A button or a control key takes a frame to itself. Moves, the wheel and text can share one.
bool needs_own_frame(const EventQueue::Event& event) {
  const bool command = event.code >= GLFW_KEY_ESCAPE || event.code == GLFW_KEY_SPACE ||
                       (event.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) != 0;
  return event.kind == Kind::button || (event.kind == Kind::key && event.down && command);
}

#if IMGUI_VERSION_NUM >= 18700

/// Only the keys that edit text. Shortcuts never pass through ImGui.
ImGuiKey imgui_key(int key) {
  switch (key) {
    case GLFW_KEY_TAB: return ImGuiKey_Tab;
    case GLFW_KEY_LEFT: return ImGuiKey_LeftArrow;
    case GLFW_KEY_RIGHT: return ImGuiKey_RightArrow;
    case GLFW_KEY_UP: return ImGuiKey_UpArrow;
    case GLFW_KEY_DOWN: return ImGuiKey_DownArrow;
    case GLFW_KEY_PAGE_UP: return ImGuiKey_PageUp;
    case GLFW_KEY_PAGE_DOWN: return ImGuiKey_PageDown;
    case GLFW_KEY_HOME: return ImGuiKey_Home;
    case GLFW_KEY_END: return ImGuiKey_End;
    case GLFW_KEY_INSERT: return ImGuiKey_Insert;
    case GLFW_KEY_DELETE: return ImGuiKey_Delete;
    case GLFW_KEY_BACKSPACE: return ImGuiKey_Backspace;
    case GLFW_KEY_SPACE: return ImGuiKey_Space;
    case GLFW_KEY_ENTER: return ImGuiKey_Enter;
    case GLFW_KEY_KP_ENTER: return ImGuiKey_KeypadEnter;
    case GLFW_KEY_ESCAPE: return ImGuiKey_Escape;
    default:
      return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? static_cast<ImGuiKey>(ImGuiKey_A + (key - GLFW_KEY_A))
                                                    : ImGuiKey_None;
  }
}

void feed_key(ImGuiIO& io, int key, bool down) {
  if (imgui_key(key) != ImGuiKey_None) io.AddKeyEvent(imgui_key(key), down);
}

void feed_modifiers(ImGuiIO& io, int modifiers) {
  io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
  io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
  io.AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
  io.AddKeyEvent(ImGuiMod_Super, (modifiers & GLFW_MOD_SUPER) != 0);
}

void feed_mouse(ImGuiIO& io, glm::vec2 position, const std::array<bool, 3>& buttons, float wheel) {
  io.AddMousePosEvent(position.x, position.y);
  for (int i = 0; i < std::ssize(buttons); ++i) io.AddMouseButtonEvent(i, buttons[i]);
  io.AddMouseWheelEvent(0, wheel);
}

#else

void feed_key(ImGuiIO& io, int key, bool down) { io.KeysDown[key] = down; }

void feed_modifiers(ImGuiIO& io, int modifiers) {
  io.KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
  io.KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
  io.KeyAlt = (modifiers & GLFW_MOD_ALT) != 0;
  io.KeySuper = (modifiers & GLFW_MOD_SUPER) != 0;
}

void feed_mouse(ImGuiIO& io, glm::vec2 position, const std::array<bool, 3>& buttons, float wheel) {
  io.MousePos = position;
  std::ranges::copy(buttons, std::begin(io.MouseDown));
  io.MouseWheel = wheel;
}

#endif

}  // namespace

EventQueue::EventQueue(GLFWwindow* window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) { queue_of(w).push({Kind::move, {x, y}}); });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
    glm::dvec2 position(-1e6);
    if (entered != 0 || glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
      glfwGetCursorPos(w, &position.x, &position.y);
    queue_of(w).push({Kind::move, position});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
      queue_of(w).push({.kind = Kind::button, .code = button, .down = action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { queue_of(w).push({Kind::wheel, {x, y}}); });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
    if (key == GLFW_KEY_UNKNOWN) return;
    const int code = key_cap(key, scancode);
    const bool repeatable = repeats(key) || (queue_of(w).claims(code) && key != GLFW_KEY_ESCAPE);
    // Repeats must not pile up behind slow frames, or they would go on after the key is let go.
    if (action == GLFW_REPEAT && (!repeatable || !queue_of(w).events_.empty())) return;
    queue_of(w).push(
        {.kind = Kind::key, .code = code, .down = action != GLFW_RELEASE, .modifiers = chord_modifiers(modifiers)});
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) {
    queue_of(w).push({.kind = Kind::character, .code = static_cast<int>(character)});
  });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    queue_of(w).dropped_files_.assign(paths, paths + count);
    queue_of(w).damaged_ = true;
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { queue_of(w).damaged_ = true; });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { queue_of(w).damaged_ = true; });
  glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float, float) { queue_of(w).damaged_ = true; });
  glfwSetWindowIconifyCallback(window, [](GLFWwindow* w, int) { queue_of(w).damaged_ = true; });
  glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { queue_of(w).damaged_ = true; });
}

void EventQueue::push(const Event& event) {
  if (event.kind == Kind::move && !events_.empty() && events_.back().kind == Kind::move) events_.pop_back();
  events_.push_back(event);
}

void EventQueue::right_click(glm::vec2 pixel) {
  const auto button = [](bool down) {
    return Event{.kind = Kind::button, .code = GLFW_MOUSE_BUTTON_RIGHT, .down = down, .made_up = true};
  };
  events_.insert(events_.begin(), {{.kind = Kind::move, .position = pixel / pixels_per_coordinate_, .made_up = true},
                                   button(true),
                                   button(false),
                                   {.kind = Kind::move, .position = pointer_, .made_up = true}});
}

bool EventQueue::put_off_next(const std::function<bool(const Event&)>& must_wait) {
  if (frames_held_ > 0 || events_.empty() || events_.front().put_off || !must_wait(events_.front())) return false;
  events_.front().put_off = true;
  hold(1);
  return true;
}

std::vector<Chord> EventQueue::feed_imgui(glm::vec2 pixels_per_coordinate,
                                          const std::function<Route(const Event&)>& route) {
  pixels_per_coordinate_ = pixels_per_coordinate;
  std::vector<Chord> chords;
  float wheel = 0;
  bool frame_full = frames_held_ > 0;
  frames_held_ = std::max(frames_held_ - 1, 0);
  // Enter's release waits with the rest, and in slow frames ImGui would repeat it into the input that it opened.
  if (frame_full) {
    for (const int key : {GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER}) feed_key(ImGui::GetIO(), key, false);
  }
  for (bool frame_used = false; !events_.empty() && !frame_full; frame_used = true) {
    frame_full = needs_own_frame(events_.front());
    if (frame_full && frame_used) break;
    Event event = events_.front();
    events_.pop_front();
    const Route way = route(event);
    if (way == Route::later && !std::exchange(event.put_off, true)) {
      events_.push_front(event);
      break;
    }
    wheel += hand_over(event, way == Route::taken, chords);
  }
  damaged_ = false;
  claimed_keys_.clear();
  feed_modifiers(ImGui::GetIO(), held_modifiers());
  feed_mouse(ImGui::GetIO(), pointer_ * pixels_per_coordinate, buttons_, wheel);
  return chords;
}

float EventQueue::hand_over(const Event& event, bool taken, std::vector<Chord>& chords) {
  if ((event.kind == Kind::button || event.kind == Kind::key) && !event.down && !event.made_up) ++releases_;
  switch (event.kind) {
    case Kind::move: pointer_ = event.position; break;
    case Kind::button: buttons_.at(event.code) = event.down; break;
    case Kind::wheel: return event.position.y;
    case Kind::character: ImGui::GetIO().AddInputCharacter(event.code); break;
    case Kind::key:
      feed_key(ImGui::GetIO(), event.code, event.down && !taken && !claims(event.code));
      held_keys_[event.code] = event.down;
      if (event.down && !taken) chords.push_back({event.code, event.modifiers});
      // Space is a character too, which must not land in whatever it opened.
      if (taken && event.code == GLFW_KEY_SPACE && !events_.empty() && events_.front().kind == Kind::character)
        events_.pop_front();
      break;
  }
  return 0;
}

int EventQueue::held_modifiers() const {
  const auto either = [&](int left, int right, int modifier) {
    return held_keys_[left] || held_keys_[right] ? modifier : 0;
  };
  return either(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, GLFW_MOD_CONTROL) |
         either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT, GLFW_MOD_SHIFT) |
         either(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT, GLFW_MOD_ALT) |
         either(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER, GLFW_MOD_SUPER);
}

}  // namespace cellsmith::editor::ui
