#include "editor/view/map_view.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace cellsmith::editor {

Area intersection(const Area& a, const Area& b) {
  const glm::vec2 low = glm::max(a.corner, b.corner);
  return {low, glm::min(a.corner + a.size, b.corner + b.size) - low};
}

float MapView::scale(const Area& viewport, glm::ivec2 document_size) const {
  const glm::vec2 fits = viewport.size / (glm::vec2(document_size) * tiles());
  return zoom.value_or(fit_margin * std::min(fits.x, fits.y));
}

Area MapView::tile(const Area& viewport, glm::ivec2 document_size) const {
  const glm::vec2 size = glm::vec2(document_size) * scale(viewport, document_size);
  // A whole corner keeps the document's pixels on the window's at a zoom of 1.
  return {glm::round(viewport.corner + viewport.size / 2.0F + (pan + shift() - 0.5F) * size), size};
}

Area MapView::extent(const Area& viewport, glm::ivec2 document_size) const {
  const Area middle = tile(viewport, document_size);
  return {middle.corner - middle.size * ((tiles() - 1.0F) / 2.0F + shift()), middle.size * tiles()};
}

Sight MapView::sight(const Area& viewport, glm::ivec2 document_size) const {
  const Area middle = tile(viewport, document_size);
  const Area seen = intersection(viewport, extent(viewport, document_size));
  const glm::dvec2 low = (glm::dvec2(seen.corner) - glm::dvec2(middle.corner)) / glm::dvec2(middle.size);
  return {low, low + glm::dvec2(seen.size) / glm::dvec2(middle.size), scale(viewport, document_size)};
}

}  // namespace cellsmith::editor
