#pragma once

#include <glm/vec2.hpp>

#include "editor/model/layer_rows.hpp"
#include "editor/model/layer_wires.hpp"

namespace cellsmith::editor {

/// Where the list's rows lie in this frame, and what joins them.
struct RowLayout {
  /// The first row goes at the cursor.
  explicit RowLayout(const Document& document);

  Indices listed;
  std::vector<Wire> wires;
  glm::vec2 corner;
  float width;  ///< Of a row. The wires run to the right of it.
  float pitch;
  float indent;

  /// The top of the row of a listed layer.
  float top_of(size_t layer) const;
};

}  // namespace cellsmith::editor
