#pragma once

#include <glm/vec2.hpp>

#include <optional>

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

/// The part of a map that is in the viewport.
struct Sight {
  glm::dvec2 low{0, 0};  ///< In tiles, from the corner of the middle one.
  glm::dvec2 high{1, 1};
  double scale = 0;  ///< Window pixels for each of the document's.
};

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

}  // namespace cellsmith::editor
