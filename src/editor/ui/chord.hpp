#pragma once

#include <string>

namespace cellsmith::editor::ui {

/// A key with its modifiers, in GLFW's codes. A letter is the one on the key's cap, whatever the layout.
struct Chord {
  int key = 0;
  int modifiers = 0;
  bool operator==(const Chord&) const = default;

  /// Either of the two, with any modifiers.
  bool is_enter() const;

  /// Whether it means nothing to a text input, and so is a shortcut even there.
  bool passes_text_inputs() const;

  /// The letter of Alt and a letter, which opens the menu that starts with it. Otherwise 0.
  char menu_letter() const;

  /// Whether it is Alt+C or Alt+W, which are the switches of the bar that finds in the code, and open no menu.
  bool switches_finding() const;
};

/// Such as "Ctrl+Shift+S". Empty for no key.
std::string describe(Chord chord);

}  // namespace cellsmith::editor::ui
