#pragma once

#include <functional>
#include <span>

#include "cellsmith/document/parameter.hpp"
#include "editor/ui/context.hpp"
#include "editor/ui/icons.hpp"
#include "editor/ui/text.hpp"
#include "editor/ui/theme.hpp"

/// The plain controls. Each records a landmark under its name, works from the keyboard, and returns whether it was
/// used.
namespace cellsmith::editor::ui {

/// The item beneath a control: a button that draws nothing, has a landmark, and is reached by the keyboard. A click
/// counts as `pressed` too.
Keys hit_area(std::string_view name, glm::vec2 size, Role role = Role::button);

/// Shown over the last item once the pointer rests on it, or on F1 while it has the focus.
/// `hint` follows in small type.
void tooltip(std::string_view help, std::string_view hint = {});

/// Fills the last item.
void draw_ground(ImU32 tint);

/// A thin bar that is filled from the left as far as `share`.
void draw_progress(glm::vec2 low, glm::vec2 high, double share);

enum class Look { normal, quiet, primary, selected };

struct Button {
  std::string_view label;
  std::string_view help;
  Icon icon = Icon::none;
  Look look = Look::normal;
  float width = 0;  ///< 0 fits the label.
};

float button_width(const Button& spec);
bool button(const Button& spec);

bool icon_button(std::string_view name, Icon icon, std::string_view help, bool lit = false);
bool icon_toggle(std::string_view name, Icon icon, std::string_view help, bool& value);
bool checkbox(std::string_view name, std::string_view help, bool& value);

/// A row of buttons of which one is chosen. A `width` of 0 fits the labels.
bool segments(std::span<const Choice> choices, int& chosen, float width = 0);
float segment_width(const Choice& choice);

/// Edits a copy, and changes `value` only when the editing ends.
bool text_input(std::string_view name, std::string_view help, std::string& value, float width);

/// Moves to the right, on the same line, so that `width` is left.
void align_right(float width);

void space(float height);

}  // namespace cellsmith::editor::ui
