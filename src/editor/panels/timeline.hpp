#pragma once

#include "editor/commands.hpp"
#include "editor/view/view.hpp"

namespace cellsmith::editor {

void draw_timeline(View& view, const Document& document, const Catalog& catalog, const Commands& commands);

}  // namespace cellsmith::editor
