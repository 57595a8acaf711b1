#pragma once

#include "editor/panels/layer_list.hpp"
#include "editor/panels/row_layout.hpp"

namespace cellsmith::editor {

/// Draws the row of a listed layer at the cursor, and takes its clicks. Returns whether it is being dragged.
bool draw_layer_row(const LayerList& panel, const RowLayout& layout, size_t index);

}  // namespace cellsmith::editor
