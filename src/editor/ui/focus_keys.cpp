// Where each key goes: to another control, to the one with the focus, or on to ImGui and the shortcuts.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>

#include "editor/ui/focus.hpp"

namespace cellsmith::editor::ui {
namespace {

bool is_letter(Chord chord) { return chord.key >= GLFW_KEY_A && chord.key <= GLFW_KEY_Z; }

/// With no modifier but Shift.
bool is_bare(Chord chord) { return (chord.modifiers & ~GLFW_MOD_SHIFT) == 0; }

bool is_printable(Chord chord) {
  return (chord.key > GLFW_KEY_SPACE && chord.key < GLFW_KEY_ESCAPE) ||
         (chord.key >= GLFW_KEY_KP_0 && chord.key <= GLFW_KEY_KP_ADD);
}

bool changes_pane(Chord chord) {
  return chord.key == GLFW_KEY_F6 || (chord.key == GLFW_KEY_TAB && (chord.modifiers & GLFW_MOD_CONTROL) != 0);
}

bool asks_for_menu(Chord chord) { return chord.key == GLFW_KEY_MENU || chord == Chord{GLFW_KEY_F10, GLFW_MOD_SHIFT}; }

/// A popup that is no dialog.
bool menu_is_open() {
  const ImGuiWindow* window = GImGui->OpenPopupStack.empty() ? nullptr : GImGui->OpenPopupStack.back().Window;
  return window != nullptr && (window->Flags & ImGuiWindowFlags_Modal) == 0;
}

bool has_use_for(Role role, Chord chord) {
  const Keys keys = keys_of(chord);
  // Delete, which would otherwise remove the layer, starts typing in an input.
  const bool edits = (keys.pressed && chord.key != GLFW_KEY_SPACE) || keys.removed;
  const bool types = is_bare(chord) && is_printable(chord);
  switch (role) {
    case Role::row: return false;
    case Role::button:
    case Role::item: return keys.pressed;
    case Role::tabs: return keys.steers() && keys.arrow.y == 0;
    case Role::view: return keys.steers();
    case Role::list: return keys.pressed || keys.steers();
    case Role::number: return edits || keys.pasted || keys.steers() || (types && !is_letter(chord));
    case Role::text: return edits || types;
    case Role::canvas: break;
  }
  return keys.pressed || keys.removed || keys.steers();
}

}  // namespace

int Keys::stepped(int chosen, int count) const {
  const int step = arrow.x + arrow.y + 5 * page + count * end;
  return step == 0 || count == 0 ? chosen : std::clamp(chosen + step, 0, count - 1);
}

Keys keys_of(Chord chord) {
  if (!is_bare(chord)) return {.pasted = chord == Chord{GLFW_KEY_V, GLFW_MOD_CONTROL}};
  const auto is = [&](int code) { return chord.key == code; };
  const auto sign = [&](int less, int more) { return static_cast<int>(is(more)) - static_cast<int>(is(less)); };
  return {.pressed = is(GLFW_KEY_SPACE) || chord.is_enter(),
          .removed = is(GLFW_KEY_DELETE) || is(GLFW_KEY_BACKSPACE),
          .fine = chord.modifiers != 0,
          .arrow{sign(GLFW_KEY_LEFT, GLFW_KEY_RIGHT), sign(GLFW_KEY_UP, GLFW_KEY_DOWN)},
          .page = sign(GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN),
          .end = sign(GLFW_KEY_HOME, GLFW_KEY_END)};
}

bool Focus::takes_from_typing(Chord chord) {
  const TabStop* stop = order_.find(levels_.back().stop);
  const bool steps = stop != nullptr && stop->role == Role::number && keys_of(chord).arrow.y != 0;
  // The code takes Tab as text.
  const bool takes = changes_pane(chord) ||
                     (!events_.claims(GLFW_KEY_TAB) && (chord.key == GLFW_KEY_TAB || asks_for_menu(chord) || steps));
  levels_.back().held |= takes;
  return takes;
}

EventQueue::Route Focus::route(const EventQueue::Event& event) {
  using enum EventQueue::Route;
  using enum EventQueue::Event::Kind;
  if (event.made_up) return onward;
  if (event.kind == button && event.down) let_go();
  // A menu marks one item, whether the pointer or a key came to it.
  if (event.kind == move && menu_is_open()) levels_.back().held = false;
  if (event.kind == character && !has_caret() && held() != nullptr) {
    const bool shortcut = event.code == ' ' || (event.code < 128 && std::isalpha(event.code) != 0);
    keys_.typed = held()->role == Role::text ? event.code != ' ' : held()->role == Role::number && !shortcut;
    return keys_.typed ? later : onward;
  }
  if (event.kind != key || !event.down) return onward;
  by_keys_ = true;
  explaining_ = steering_ = false;
  const Chord chord{event.code, event.modifiers};
  if (has_caret()) return chord.key == GLFW_KEY_TAB && !events_.claims(GLFW_KEY_TAB) ? taken : onward;
  // Not in the middle of a drag. ImGui never gets Tab, which would start its own way round the inputs.
  return (!ImGui::IsAnyMouseDown() && take(chord)) || chord.key == GLFW_KEY_TAB ? taken : onward;
}

bool Focus::take(Chord chord) {
  const int step = (chord.modifiers & GLFW_MOD_SHIFT) != 0 ? -1 : 1;
  if (changes_pane(chord)) return move_between_panes(step);
  if (chord.key == GLFW_KEY_TAB) return is_bare(chord) && go(order_.after(levels_.back().stop, step));
  if (chord.key == GLFW_KEY_ESCAPE) return back_out();
  return (held() != nullptr && offer(*held(), chord)) || move_among_items(chord);
}

bool Focus::move_between_panes(int step) {
  const Level& level = levels_.back();
  const TabStop* entrance = order_.in_pane_after(level.stop, step);
  const TabStop* remembered = entrance == nullptr ? nullptr : order_.find(left_at_[entrance->pane]);
  return go(remembered != nullptr && !entrance->preferred ? remembered : entrance);
}

/// A dialog and a text input take Escape themselves.
bool Focus::back_out() {
  closing_ = menu_is_open();
  if (levels_.size() == 1) levels_.back().held = false;
  return closing_;
}

bool Focus::offer(const TabStop& stop, Chord chord) {
  if (asks_for_menu(chord)) {
    // Every context menu answers to a right-click, and opens where that was. On a canvas it would remove a point.
    const glm::vec2 corner(stop.low.x + 4, stop.high.y - 2);
    if (stop.role != Role::canvas && stop.role != Role::view && window_ != nullptr &&
        window_->InnerClipRect.Contains(corner))
      events_.right_click(corner);
  } else if (chord.key == GLFW_KEY_F1) {
    explaining_ = true;
  } else if (has_use_for(stop.role, chord)) {
    keys_ = keys_of(chord);
    steering_ = keys_.steers() && stop.role != Role::list && stop.role != Role::tabs;
  } else {
    return false;
  }
  frames_to_reveal_ = 1;
  return true;
}

bool Focus::move_among_items(Chord chord) {
  const Keys keys = keys_of(chord);
  const TabStop* from = held();
  if (from != nullptr && from->role == Role::button && keys.arrow.x != 0)
    return go(order_.toward(from->id, keys.arrow));
  // Up and Down lead out of a row of tabs or buttons in a menu.
  if (from != nullptr && from->role != Role::item && keys.arrow.y != 0 && menu_is_open())
    return go(order_.after(from->id, keys.arrow.y));
  // In the main window, keys that no control wants are shortcuts.
  if (from == nullptr ? levels_.size() == 1 : from->role != Role::item) return false;
  if (is_bare(chord) && is_letter(chord) && levels_.size() > 1)
    return go(order_.item_starting(from == nullptr ? 0 : from->id, static_cast<char>(chord.key)));
  if (keys.end + keys.page != 0) return go(order_.end_item(keys.end + keys.page));
  if (keys.arrow == glm::ivec2(0)) return false;
  if (from != nullptr && go(order_.toward(from->id, keys.arrow))) return true;
  // Sideways, the menu bar goes on to its next menu. Up and Down go round.
  if (menu_is_open()) return keys.arrow.y != 0 && go(order_.end_item(-keys.arrow.y));
  if (from != nullptr) return true;
  return go(order_.end_item(-1) != nullptr ? order_.end_item(-1) : order_.entrance());
}

}  // namespace cellsmith::editor::ui
