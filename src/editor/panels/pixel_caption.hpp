#pragma once

#include <string>

#include "editor/view/rendering.hpp"

namespace cellsmith::editor {

/// Where the pointer is on a map, and the value there. Empty while it is off the map, or that has yet to be drawn.
std::string describe_pixel(const View& view, const Document& document, const Rendering& rendering, Map map);

}  // namespace cellsmith::editor
