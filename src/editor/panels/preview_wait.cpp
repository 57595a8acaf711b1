#include "editor/panels/preview_wait.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "editor/ui/picture_card.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

/// It was taken as the 3D view frames a shape, by the shorter side, so the preview takes its place with no jump.
void draw_gallery_picture(const ui::Picture& picture, const View& view) {
  const Area& viewport = view.viewport;
  const glm::vec2 size =
      ui::fitted_size(picture, (view.map ? fit_margin : 1) * std::min(viewport.size.x, viewport.size.y));
  const glm::vec2 corner = glm::round(viewport.corner + (viewport.size - size) / 2.0F);
  ui::draw_picture(picture, corner, size);
  ui::landmark("stand-in", view.uncovered().corner, view.uncovered().corner + view.uncovered().size);
}

/// Large if it is `alone` there, and otherwise small at the foot of the viewport.
void draw_layer_card(const ui::Picture& picture, const std::string& layer, const Area& viewport, bool alone) {
  const float side = std::min(px(alone ? 360 : 200), 0.6F * std::min(viewport.size.x, viewport.size.y));
  const glm::vec2 size = ui::fitted_size(picture, side);
  const glm::vec2 card = glm::vec2(side, size.y) + px(16, 38);
  // The caption lies below it.
  const glm::vec2 room = viewport.size - card - px(0, 38);
  const glm::vec2 low = glm::round(viewport.corner + room * glm::vec2(0.5F, alone ? 0.5F : 1));
  ui::canvas().AddRectFilled(low, low + card, ui::color::card, px(8));
  ui::draw_picture(picture, glm::round(low + glm::vec2((card.x - size.x) / 2, px(8))), size);
  ui::draw_text("Only the layer " + in_quotes(layer), low + glm::vec2(px(8), card.y - px(30)), low + card - px(8, 0),
                ui::color::label, 0.5F, ui::context().fonts.small());
  ui::landmark("stand-in", low, low + card);
}

}  // namespace

bool draw_preview_wait(const View& view, const Rendering& rendering) {
  const std::optional<StandIn::Picture>& stand_in = rendering.stand_in().picture();
  if (!stand_in && rendering.compiling() == 0) return false;
  const Area viewport = view.uncovered();
  std::string words =
      rendering.compiling() > 0 ? fmt::format("Compiling: {} to go", rendering.compiling()) : "Rendering…";
  if (stand_in) {
    const bool alone = !rendering.has_picture();
    if (alone) ui::canvas().AddRectFilled(viewport.corner, viewport.corner + viewport.size, ui::color::well);
    if (stand_in->layer) {
      draw_layer_card(stand_in->texture, *stand_in->layer, viewport, alone);
    } else {
      draw_gallery_picture(stand_in->texture, view);
      words = "Its picture in the gallery  ·  " + words;
    }
  }
  ui::draw_caption(viewport.corner, viewport.size, words, 0.5F, ui::color::text);
  return true;
}

}  // namespace cellsmith::editor
