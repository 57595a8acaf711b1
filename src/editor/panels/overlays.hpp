#pragma once

#include "editor/view/rendering.hpp"

namespace cellsmith::editor {

/// The selected layer's cells and feature points, over a map.
void draw_overlays(const OpenDocument& open, const View& view, const Rendering& rendering);

}  // namespace cellsmith::editor
