#include "editor/ui/picture_card.hpp"

#include <algorithm>

namespace cellsmith::editor::ui {

glm::vec2 fitted_size(const Picture& picture, float side) {
  const glm::vec2 texels = picture->size();
  return glm::round(texels * side / std::max(texels.x, texels.y));
}

void draw_picture(const Picture& picture, glm::vec2 corner, glm::vec2 size, ImU32 tint) {
  if (picture == nullptr) return canvas().AddRectFilled(corner, corner + size, color::well, px(5));
  context().pictures.push_back(picture);
  // Half a texel in from the sides, where filtering would wrap round.
  const glm::vec2 inset = 0.5F / glm::vec2(picture->size());
  canvas().AddImageRounded(texture_id(picture->id()), corner, corner + size, inset, 1.0F - inset, tint, px(5));
}

void draw_awaited(glm::vec2 corner, float side, std::string_view activity) {
  const glm::vec2 middle = glm::round(corner + side / 2);
  draw_icon(Icon::sparkle, middle, activity.empty() ? color::control : color::accent, 1.5F);
  draw_text(activity, {corner.x, middle.y + px(18)}, {corner.x + side, middle.y + px(38)}, color::label, 0.5F,
            context().fonts.small());
}

bool picture_card(const std::string& name, const Picture& picture, float side, std::string_view caption) {
  const bool pressed = hit_area(name, {side, side + (caption.empty() ? 0 : px(28))}, Role::item).pressed;
  const bool hovered = ImGui::IsItemHovered();
  draw_picture(picture, item_min(), side);
  if (hovered) draw_outline(item_min() + 1.0F, item_min() + side - 1.0F, color::accent, px(5), px(2));
  draw_text(caption, item_min() + glm::vec2(0, side), item_max(), hovered ? color::text : color::label, 0.5F);
  return pressed;
}

}  // namespace cellsmith::editor::ui
