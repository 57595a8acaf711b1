#pragma once

#include "editor/panels/row_layout.hpp"

namespace cellsmith::editor {

/// Those of the selected layer stand out.
void draw_wires(const RowLayout& layout, size_t selected);

}  // namespace cellsmith::editor
