#pragma once

#include "editor/actions/source_actions.hpp"
#include "editor/view/rendering.hpp"

namespace cellsmith::editor {

/// Over the top of the picture: a file that has changed outside, files that are missing, and a shader's faults.
void draw_banners(const Area& viewport, OpenDocument& open, const Rendering& rendering, const SourceActions& sources,
                  DialogStack& dialogs);

}  // namespace cellsmith::editor
