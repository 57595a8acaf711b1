#pragma once

#include "editor/view/rendering.hpp"

namespace cellsmith::editor {

/// Gives the view its area, steers it by the pointer, and draws the captions. The picture itself lies beneath.
void draw_viewport(View& view, OpenDocument& open, const Rendering& rendering);

}  // namespace cellsmith::editor
