#pragma once

#include "cellsmith/document/parameter.hpp"

namespace cellsmith::editor::ui {

/// Click to add a point, drag to move one, and right-click to remove one.
bool curve_editor(Curve& curve, float width);

}  // namespace cellsmith::editor::ui
