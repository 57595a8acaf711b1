#include "editor/panels/stand_in_card.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {

void draw_stand_in(const StandIn& stand_in, const Area& viewport, bool alone) {
  using ui::px;
  if (!stand_in.picture()) return;
  const auto& [texture, layer] = *stand_in.picture();
  const float side = std::min(px(alone ? 360 : 200), 0.6F * std::min(viewport.size.x, viewport.size.y));
  const glm::vec2 texels = texture->size();
  const glm::vec2 size = glm::round(texels * side / std::max(texels.x, texels.y));
  const glm::vec2 card = glm::vec2(side, size.y) + px(16, 38);
  // The count of programs lies below it.
  const glm::vec2 room = viewport.size - card - px(0, 38);
  const glm::vec2 low = glm::round(viewport.corner + room * glm::vec2(0.5F, alone ? 0.5F : 1));
  const glm::vec2 corner = glm::round(low + glm::vec2((card.x - size.x) / 2, px(8)));

  if (alone) ui::canvas().AddRectFilled(viewport.corner, viewport.corner + viewport.size, ui::color::well);
  ui::canvas().AddRectFilled(low, low + card, ui::color::card, px(8));
  ui::context().pictures.push_back(texture);
  // Half a texel in from the sides, where filtering would wrap round.
  ui::canvas().AddImageRounded(ui::texture_id(texture->id()), corner, corner + size, 0.5F / texels,
                               1.0F - 0.5F / texels, IM_COL32_WHITE, px(4));
  const std::string words = layer ? "Only the layer " + in_quotes(*layer) : "Its picture in the gallery";
  ui::draw_text(words, low + glm::vec2(px(8), card.y - px(30)), low + card - px(8, 0), ui::color::label, 0.5F,
                ui::context().fonts.small());
  ui::landmark("stand-in", low, low + card);
}

}  // namespace cellsmith::editor
