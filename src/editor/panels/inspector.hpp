#pragma once

#include "editor/actions/source_actions.hpp"
#include "editor/view/layer_thumbnails.hpp"

namespace cellsmith::editor {

struct Inspector {
  OpenDocument& open;
  const Catalog& catalog;
  InspectorState& state;
  const SourceActions& sources;
  LayerThumbnails& thumbnails;
};

void draw_inspector(const Inspector& panel);

}  // namespace cellsmith::editor
