#pragma once

#include "cellsmith/document/color.hpp"

namespace cellsmith::editor::ui {

/// A bar with stops to drag, the chosen stop's colour and position, stock palettes, and how stops mix.
void gradient_editor(Gradient& gradient);

}  // namespace cellsmith::editor::ui
