#pragma once

#include "editor/ui/widgets.hpp"
#include "gl/texture.hpp"

namespace cellsmith::editor::ui {

/// Shared, because ImGui draws it only at the end of the frame, by when its owner may be gone.
using Picture = std::shared_ptr<gl::Texture>;

/// In whole pixels and its own proportions, with this longer side.
glm::vec2 fitted_size(const Picture& picture, float side);

/// A picture with round corners, or an empty well if there is none.
void draw_picture(const Picture& picture, glm::vec2 corner, glm::vec2 size, ImU32 tint = IM_COL32_WHITE);

inline void draw_picture(const Picture& picture, glm::vec2 corner, float side, ImU32 tint = IM_COL32_WHITE) {
  draw_picture(picture, corner, glm::vec2(side), tint);
}

/// Marks the empty well of a picture that is on its way. `activity` is for the one that is being worked on.
void draw_awaited(glm::vec2 corner, float side, std::string_view activity = {});

/// A picture to click, with a caption below if one is given.
bool picture_card(const std::string& name, const Picture& picture, float side, std::string_view caption = {});

}  // namespace cellsmith::editor::ui
