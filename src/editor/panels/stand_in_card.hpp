#pragma once

#include "editor/view/map_view.hpp"
#include "editor/view/stand_in.hpp"

namespace cellsmith::editor {

/// Shows it, if it has a picture, with words that say what it is: large if it is `alone` there, and otherwise
/// small at the foot of the viewport.
void draw_stand_in(const StandIn& stand_in, const Area& viewport, bool alone);

}  // namespace cellsmith::editor
