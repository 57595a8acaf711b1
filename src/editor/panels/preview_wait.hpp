#pragma once

#include "editor/view/rendering.hpp"

namespace cellsmith::editor {

/// While the preview waits, shows its stand-in and says what is awaited. Returns whether it does wait.
bool draw_preview_wait(const View& view, const Rendering& rendering);

}  // namespace cellsmith::editor
