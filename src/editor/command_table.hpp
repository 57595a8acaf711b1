#pragma once

#include "editor/commands.hpp"

namespace cellsmith::editor {

struct App;

/// Every command, as the menus list them. They refer to `app`, which they do not touch until they are used.
std::vector<Menu> command_table(App& app);

}  // namespace cellsmith::editor
