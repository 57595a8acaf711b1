#pragma once

#include "editor/app.hpp"
#include "editor/ui/input.hpp"

namespace cellsmith::editor {

/// Something that a menu, a button and a key can all do.
struct Command {
  std::string_view menu;
  std::string_view name;
  ui::Chord chord;
  std::function<void(App&)> run;
  std::function<bool(App&)> enabled = [](App&) { return true; };
  bool starts_group = false;
};

/// In the order of the menus.
const std::vector<Command>& commands();

/// The name must be one of theirs.
const Command& command(std::string_view name);

/// Runs it if it is enabled, and shows any Error that it throws.
void run(App& app, const Command& chosen);

void run_shortcut(App& app, ui::Chord chord);

/// Such as "Ctrl+Shift+S". Empty for no key.
std::string describe(ui::Chord chord);

/// Adds a layer of a source above the selected one.
void add_layer(App& app, const Operator& source);

}  // namespace cellsmith::editor
