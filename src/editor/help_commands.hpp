#pragma once

#include "editor/commands.hpp"

namespace cellsmith::editor {

struct App;

Menu help_menu(App& app);

}  // namespace cellsmith::editor
