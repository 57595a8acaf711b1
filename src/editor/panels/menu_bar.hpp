#pragma once

#include "editor/actions/document_actions.hpp"
#include "editor/commands.hpp"

namespace cellsmith::editor {

void draw_menu_bar(const Commands& commands, const DocumentActions& documents, bool code_shown);

}  // namespace cellsmith::editor
