#pragma once

#include "editor/commands.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {

/// Each runs the command, and is dimmed while that is not enabled.
void command_button(const Commands& commands, CommandId id, ui::Icon icon, bool lit = false);
void command_button(const Commands& commands, CommandId id, const ui::Button& button);
void command_item(const Commands& commands, CommandId id);

}  // namespace cellsmith::editor
