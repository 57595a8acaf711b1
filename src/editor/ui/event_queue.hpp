#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <bitset>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "editor/ui/chord.hpp"

struct GLFWwindow;

namespace cellsmith::editor::ui {

/// Queues the window's events and hands them to ImGui in order.
///
/// ImGui 1.86 only looks at the state of things once a frame, so on a slow frame a whole click or
/// key stroke would be lost, or land where the pointer went next. Here each gets a frame of its own.
class EventQueue {
 public:
  struct Event {
    enum class Kind { move, button, wheel, key, character };
    Kind kind;
    glm::vec2 position{0, 0};  ///< In screen coordinates, or the distance that the wheel turned.
    int code = 0;
    bool down = false;
    int modifiers = 0;
    bool made_up = false;  ///< It stands for a key, and is not from the mouse.
    bool put_off = false;  ///< It has waited for a caret to come or go, which it does only once.
  };

  /// What becomes of an event: it goes on to ImGui and the shortcuts, has been used, or waits for a caret.
  enum class Route { onward, taken, later };

  /// With no window, it has only the events that are pushed.
  EventQueue() = default;

  /// Takes over the callbacks of a window, which must get no events once this is gone.
  explicit EventQueue(GLFWwindow* window);
  EventQueue(const EventQueue&) = delete;
  EventQueue& operator=(const EventQueue&) = delete;

  void push(const Event& event);

  /// Clicks on a pixel with the right button before anything else happens, and puts the pointer back.
  void right_click(glm::vec2 pixel);

  /// Whether a frame is needed: there are events to hand over, or the window must be painted again.
  bool pending() const { return !events_.empty() || damaged_ || frames_held_ > 0; }

  /// Whether the window may have lost what it showed, since the last frame began.
  bool damaged() const { return damaged_; }

  /// ImGui repeats a key in a text input only while frames are drawn.
  bool holds_key() const { return held_keys_.any(); }

  /// If the event that is due in the next frame `must_wait`, holds it back for one, and says so.
  bool put_off_next(const std::function<bool(const Event&)>& must_wait);

  /// Holds events back for so many frames.
  void hold(int frames) { frames_held_ = std::max(frames_held_, frames); }
  bool holding() const { return frames_held_ > 0; }

  /// The same for the frames that ImGui takes to give an input the caret, so that no key stroke goes astray.
  void wait_for_caret() { hold(2); }

  /// Call just before ImGui::NewFrame. Returns the keys that were pressed and went onward.
  std::vector<Chord> feed_imgui(glm::vec2 pixels_per_coordinate, const std::function<Route(const Event&)>& route);

  /// How many keys and buttons have been seen to come up, by which a test knows that its input has arrived.
  int releases() const { return releases_; }

  /// Files dropped on the window since the last call.
  std::vector<std::string> take_dropped_files() { return std::exchange(dropped_files_, {}); }

  /// Call it in each frame while the caret is in the code or its find bar, which need no ending: each key stroke has
  /// taken effect already. ImGui is not given the `claimed` keys, which come only as chords, and repeat.
  void type_code(std::vector<int> claimed) { claimed_keys_ = std::move(claimed); }
  bool typing_code() const { return !claimed_keys_.empty(); }
  bool claims(int key) const { return std::ranges::count(claimed_keys_, key) > 0; }

 private:
  /// Returns how far it turned the wheel.
  float hand_over(const Event& event, bool taken, std::vector<Chord>& chords);

  /// The modifiers that are down, after the events that have been handed over so far.
  int held_modifiers() const;

  std::deque<Event> events_;
  std::vector<std::string> dropped_files_;
  std::vector<int> claimed_keys_;
  int releases_ = 0;
  int frames_held_ = 0;
  bool damaged_ = true;
  glm::vec2 pixels_per_coordinate_{1, 1};
  glm::vec2 pointer_{-1e6F, -1e6F};
  std::array<bool, 3> buttons_{};
  std::bitset<512> held_keys_;  ///< By GLFW's codes.
};

}  // namespace cellsmith::editor::ui
