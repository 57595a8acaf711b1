#pragma once

#include <glm/vec3.hpp>

#include "editor/view/closeup.hpp"
#include "editor/view/preview.hpp"

namespace cellsmith::editor {

struct PixelReading {
  glm::vec3 value;            ///< As it would be written to a file.
  std::optional<float> mask;  ///< The one that is tinted.
};

/// The pixel that is shown at a place in a map, or nothing before there is one.
std::optional<PixelReading> read_pixel(Pipeline& pipeline, const Preview& preview, const Closeup& closeup, Map map,
                                       glm::dvec2 uv);

}  // namespace cellsmith::editor
