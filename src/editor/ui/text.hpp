#pragma once

#include <string_view>

#include "editor/ui/theme.hpp"

namespace cellsmith::editor::ui {

/// Text is always drawn as it is: a user's name is never a format string or an ImGui label. A null `font` is the usual
/// one.

void text(std::string_view words, ImU32 tint = color::text, ImFont* font = nullptr);

/// Wrapped to the width that is left.
void paragraph(std::string_view words, ImU32 tint = color::label, ImFont* font = nullptr);

float text_width(std::string_view words, ImFont* font = nullptr);

/// Takes from `words` as many as fit the width, and at least one.
std::string_view take_line(std::string_view& words, float width, ImFont* font = nullptr);

/// One line, centred from `low.y` to `high.y` and cut with an ellipsis at `high.x`. `align` runs from 0 (left) to 1.
void draw_text(std::string_view words, glm::vec2 low, glm::vec2 high, ImU32 tint, float align = 0,
               ImFont* font = nullptr);

/// A line of small type on a dark ground, in a lower corner of a picture. `align` runs from 0 (left) to 1.
void draw_caption(glm::vec2 corner, glm::vec2 size, std::string_view words, float align, ImU32 tint);

}  // namespace cellsmith::editor::ui
