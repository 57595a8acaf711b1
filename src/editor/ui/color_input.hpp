#pragma once

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor::ui {

/// A swatch that opens a picker, and beside it the colour in hexadecimal, `width` wide in all.
bool color_input(std::string_view help, Color& value, float width);

}  // namespace cellsmith::editor::ui
