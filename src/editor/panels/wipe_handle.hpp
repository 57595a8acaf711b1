#pragma once

#include "editor/view/reference.hpp"

namespace cellsmith::editor {

/// The edge of a wipe, in the middle of a narrow pane that lies across it.
void draw_wipe_handle(Reference& reference, const Area& viewport);

}  // namespace cellsmith::editor
