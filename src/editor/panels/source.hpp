#pragma once

#include "editor/actions/source_actions.hpp"

namespace cellsmith::editor {

/// The source of one of the selected layer's noises, with its settings.
void draw_source(OpenDocument& open, NoiseRole role, const Catalog& catalog, const SourceActions& sources);

}  // namespace cellsmith::editor
