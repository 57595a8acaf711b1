#pragma once

#include "editor/model/open_document.hpp"

namespace cellsmith::editor {

/// The Writes page of the selected layer.
void draw_writes(OpenDocument& open, const Catalog& catalog);

}  // namespace cellsmith::editor
