#pragma once

#include <glm/vec3.hpp>

#include "editor/view/closeup.hpp"
#include "editor/view/preview.hpp"

namespace cellsmith::editor {

/// A rectangle in the window's pixels, from its top left.
struct Area {
  glm::vec2 corner{0, 0};
  glm::vec2 size{1, 1};
};

/// Its size is negative if they do not meet.
Area intersection(const Area& a, const Area& b);

/// The share of its area that a picture fills when it is fitted.
constexpr float fit_margin = 0.94F;

/// How a map lies in the viewport.
struct MapView {
  glm::vec2 pan{0, 0};        ///< From the viewport's middle to the picture's, in tiles.
  std::optional<float> zoom;  ///< Window pixels for each of the document's. Nothing fits the picture to the viewport.
  int repeat = 1;
  bool shifted = false;  ///< By half a tile, which brings the seams to the middle.
  bool nearest = false;
  bool grid = false;
  bool points = false;
  bool handles = true;
  bool repeats_down = true;  ///< A sphere's picture repeats only across.

  glm::vec2 tiles() const { return {repeat, repeats_down ? repeat : 1}; }
  glm::vec2 shift() const { return shifted ? glm::vec2(0.5F, repeats_down ? 0.5F : 0) : glm::vec2(0); }

  float scale(const Area& viewport, glm::ivec2 document_size) const;

  /// Where the middle tile is.
  Area tile(const Area& viewport, glm::ivec2 document_size) const;

  /// Where all the repeats are.
  Area extent(const Area& viewport, glm::ivec2 document_size) const;

  Sight sight(const Area& viewport, glm::ivec2 document_size) const;
};

/// Draws the preview straight into the window, to be overlaid with the interface. Nothing is
/// computed here, so panning and zooming cost the same for every document.
void present(Pipeline& pipeline, const Preview& preview, const Closeup& closeup, const MapView& view,
             const Area& viewport, int window_height);

/// Equal for two calls of `present` that would draw the same.
Key presented_key(const Preview& preview, const Closeup& closeup, const MapView& view, const Area& viewport);

struct PixelReading {
  glm::vec3 value;            ///< As it would be written to a file.
  std::optional<float> mask;  ///< The one that is tinted.
};

/// The pixel that is shown at a place in a map, or nothing before there is one.
std::optional<PixelReading> read_pixel(Pipeline& pipeline, const Preview& preview, const Closeup& closeup, Map map,
                                       glm::dvec2 uv);

}  // namespace cellsmith::editor
