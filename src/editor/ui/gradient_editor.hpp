#pragma once

#include <glm/vec2.hpp>

#include "cellsmith/document/color.hpp"

namespace cellsmith::editor::ui {

void draw_gradient(const Gradient& gradient, glm::vec2 low, glm::vec2 high);

/// A bar with stops to drag, the chosen stop's colour and position, stock palettes, and how stops mix.
void gradient_editor(Gradient& gradient);

}  // namespace cellsmith::editor::ui
