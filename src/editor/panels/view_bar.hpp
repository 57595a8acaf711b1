#pragma once

#include "editor/actions/stage_actions.hpp"
#include "editor/commands.hpp"
#include "editor/view/view.hpp"

namespace cellsmith::editor {

void draw_view_bar(View& view, const StageActions& stage, const Commands& commands, bool reference_shown);

}  // namespace cellsmith::editor
