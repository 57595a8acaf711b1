#pragma once

#include <map>
#include <optional>

#include "editor/ui/event_queue.hpp"
#include "editor/ui/imgui.hpp"
#include "editor/ui/tab_order.hpp"

namespace cellsmith::editor::ui {

/// What the keyboard asks of one control in this frame.
struct Keys {
  bool focused = false;
  bool arrived = false;    ///< The focus has just come.
  bool pressed = false;    ///< Space or Enter.
  bool typed = false;      ///< Characters wait for it to take the caret.
  bool pasted = false;     ///< Ctrl+V.
  bool removed = false;    ///< Delete or Backspace.
  bool fine = false;       ///< Shift was down.
  glm::ivec2 arrow{0, 0};  ///< Rightwards and downwards.
  int page = 0;            ///< 1 for Page Down and -1 for Page Up.
  int end = 0;             ///< 1 for End and -1 for Home.

  bool steers() const { return arrow != glm::ivec2(0) || page != 0 || end != 0; }

  /// Where the arrows, Page Up and Down, Home and End lead among `count` choices.
  int stepped(int chosen, int count) const;
};

/// What a key would ask of a control that had a use for it.
Keys keys_of(Chord chord);

/// Which control has the keyboard.
///
/// Each control says where it is as it is drawn, and the next frame's key is routed by that. A key that the focus takes
/// is seen neither by ImGui nor as a shortcut. Only keys give a control the focus: a click just marks where Tab goes on
/// from, so that Space and the arrows stay shortcuts for someone with a mouse.
class Focus {
 public:
  explicit Focus(EventQueue& events) : events_(events) {}

  /// Whether a key is the focus's own even in a text input, which must then end first. If so the input has the focus.
  bool takes_from_typing(Chord chord);

  EventQueue::Route route(const EventQueue::Event& event);

  /// For `tab_stop`, which fills in `stop`.
  Keys visit(TabStop stop);

  /// Follows popups as they open and close, scrolls to the control, and draws the ring.
  void end_frame();

  /// Gives the focus to the control of the main window with that path, once it is drawn.
  void seek(std::string path);
  bool seeking() const { return frames_to_seek_ > 0; }

  /// Whether the control with the focus is in that part of the current window.
  bool lies_in(glm::vec2 low, glm::vec2 high) const;

  /// Whether F1 has asked what the control with the focus does.
  bool explaining() const { return explaining_; }

  /// Whether a key that changes a control is still down, so that the gesture has not ended.
  bool steering() const { return steering_ && events_.holds_key(); }

  /// Counts the last key as such a key, though no control took it.
  void steer() { steering_ = true; }

  /// The path of the control with the focus, or nothing.
  std::string path() const { return held() != nullptr ? held()->path : ""; }

  bool prefers_next = false;  ///< Set to make the next stop the entrance of its pane.
  int skipping = 0;           ///< See `Unreachable`.

 private:
  /// The window, or a popup or a dialog in front of it.
  struct Level {
    ImGuiID popup = 0;
    ImGuiID stop = 0;
    bool held = false;  ///< Whether the stop has the focus, or only marks a place.
  };

  /// Where the stop of the front level was last drawn.
  struct Place {
    ImGuiWindow* window;
    ImRect box;
    Role role;
  };

  const TabStop* held() const { return levels_.back().held ? order_.find(levels_.back().stop) : nullptr; }
  bool go(const TabStop* stop);
  void let_go();
  bool take(Chord chord);
  bool move_between_panes(int step);
  bool back_out();
  bool move_among_items(Chord chord);
  bool offer(const TabStop& stop, Chord chord);
  void settle(ImGuiID popup);

  EventQueue& events_;
  std::vector<Level> levels_{Level()};
  std::map<ImGuiID, std::vector<TabStop>> drawn_;  ///< In this frame, by popup.
  TabOrder order_;                                 ///< Of the front level, in the last frame.
  std::map<ImGuiID, ImGuiID> left_at_;             ///< The stop that last had the focus in each pane.
  std::optional<Place> place_;
  ImGuiWindow* window_ = nullptr;     ///< That of the last place.
  std::optional<glm::vec2> pointer_;  ///< Where the pointer really is, while ImGui is told otherwise.
  ImGuiID front_popup_ = 0;
  Keys keys_;
  std::string sought_;
  int frames_to_seek_ = 0;
  int frames_to_reveal_ = 0;
  bool by_keys_ = false;  ///< Whether the last thing pressed was a key.
  bool closing_ = false;
  bool explaining_ = false;
  bool steering_ = false;
};

/// Whether a text input has the caret.
bool has_caret();

/// Whether what is being drawn is in the front popup or dialog, or none is open.
bool in_front();

/// Makes the last item, or a box, a control that the keyboard reaches. A `name` need not be that of the item.
Keys tab_stop(std::string_view name, Role role);
Keys tab_stop(std::string_view name, Role role, glm::vec2 low, glm::vec2 high);

/// The same for the text input with the label "##name" that is drawn next, and whose width has been set. Gives it the
/// caret when the focus comes.
void text_stop(std::string_view name);

/// The keyboard passes over the controls that are drawn during its life, because it has another way to them.
class Unreachable {
 public:
  explicit Unreachable(bool applies = true);
  ~Unreachable();
  Unreachable(const Unreachable&) = delete;
  Unreachable& operator=(const Unreachable&) = delete;

 private:
  bool applies_;
};

}  // namespace cellsmith::editor::ui
