#pragma once

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor::ui {

/// A line that ends in buttons of one width.
struct Footer {
  std::vector<Button> buttons;
  std::string_view note;  ///< Fills the line before the buttons.
  std::string_view note_help;
  bool fault = false;  ///< Whether the note is one.
  bool ready = true;   ///< Whether the last button can be pressed.
};

/// Returns the button that was pressed.
std::optional<size_t> footer(const Footer& spec);

}  // namespace cellsmith::editor::ui
