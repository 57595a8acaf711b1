#pragma once

#include "editor/commands.hpp"
#include "editor/view/view.hpp"

namespace cellsmith::editor {

void draw_view_bar(View& view, const Commands& commands);

}  // namespace cellsmith::editor
