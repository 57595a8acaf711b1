#pragma once

#include "editor/view/closeup.hpp"
#include "editor/view/preview.hpp"

namespace cellsmith::editor {

/// Maps to paint, from the top down as far as the share `ready` of their rows.
struct PaintedMaps {
  BakedMaterial* material;
  float ready;
};

/// What the 2D view shows of the preview, in the order of painting.
std::vector<PaintedMaps> maps_to_paint(const Preview& preview);

/// Draws the preview straight into the window, to be overlaid with the interface. Nothing is
/// computed here, so panning and zooming cost the same for every document.
void present(Pipeline& pipeline, const Preview& preview, const Closeup& closeup, const MapView& view,
             const Area& viewport, int window_height);

/// Equal for two calls of `present` that would draw the same.
Key presented_key(const Preview& preview, const Closeup& closeup, const MapView& view, const Area& viewport);

}  // namespace cellsmith::editor
