#pragma once

#include "editor/actions/source_actions.hpp"
#include "editor/commands.hpp"
#include "editor/view/layer_thumbnails.hpp"

namespace cellsmith::editor {

struct LayerList {
  OpenDocument& open;
  const Catalog& catalog;
  const LayerActions& layers;
  const SourceActions& sources;
  const Commands& commands;
  LayerThumbnails& thumbnails;
};

void draw_layer_list(const LayerList& panel);

}  // namespace cellsmith::editor
