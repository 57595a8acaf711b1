#pragma once

#include "editor/actions/exports.hpp"

namespace cellsmith::editor {

void draw_status_line(const Document& document, const Rendering& rendering, const Notice& notice, Exports& exports);

}  // namespace cellsmith::editor
