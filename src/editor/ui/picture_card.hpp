#pragma once

#include "editor/ui/widgets.hpp"
#include "gl/texture.hpp"

namespace cellsmith::editor::ui {

/// A square picture with round corners, or an empty well while there is none.
void draw_picture(const gl::Texture* picture, glm::vec2 corner, float side, ImU32 tint = IM_COL32_WHITE);

/// A picture to click, with a caption below if one is given.
bool picture_card(const std::string& name, const gl::Texture* picture, float side, std::string_view caption = {});

}  // namespace cellsmith::editor::ui
