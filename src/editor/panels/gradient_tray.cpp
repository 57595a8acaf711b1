#include "editor/panels/gradient_tray.hpp"

#include <algorithm>
#include <cmath>

#include "editor/ui/gradient_editor.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/number_input.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

void draw_inline_label(std::string_view words, ImU32 tint = ui::color::label, ImFont* font = nullptr) {
  ImGui::Dummy({ui::text_width(words, font), ImGui::GetFrameHeight()});
  ui::draw_text(words, ui::item_min(), ui::item_max(), tint, 0, font);
  ImGui::SameLine(0, px(8));
}

void draw_made_gradient(const std::vector<Stop>& stops) {
  ImGui::Dummy({ui::available().x, px(46)});
  ui::landmark("gradient");
  const glm::vec2 low = ui::item_min() + px(6, 3);
  const glm::vec2 high = ui::item_max() - px(6, 18);
  ui::draw_gradient({.stops = stops}, low, high);
  for (const Stop& stop : stops) ui::draw_stop(stop, low, high, ui::color::faint);
}

void draw_target_row(const ReferencePane& pane) {
  const Document& document = pane.open.document;
  const std::vector<WritePlace> places = gradient_places(document, pane.catalog);
  const std::optional<WritePlace> target = pane.actions.gradient_target();
  if (!target) {
    ImGui::Dummy({ui::available().x, ImGui::GetFrameHeight()});
    return ui::draw_text("No layer has a colour that varies. Give one a Color write, on its Writes page.",
                         ui::item_min(), ui::item_max(), ui::color::faint);
  }
  std::vector<Choice> choices;
  choices.reserve(places.size());
  for (const WritePlace place : places) choices.push_back({place_label(document, place), ""});
  const ui::Button apply{"Apply", "Gives it these colours, in one step to undo.", ui::Icon::check, ui::Look::primary};
  if (ui::available().x > px(300)) draw_inline_label("Replace");
  const float room = ui::available().x - ui::button_width(apply) - px(8);
  auto chosen = static_cast<int>(std::ranges::find(places, *target) - places.begin());
  if (ui::dropdown("target", "The gradient that is to have these colours. Selecting a layer chooses its first.",
                   choices, chosen, std::min(px(220), room)))
    pane.actions.choose_target(places[chosen]);
  const glm::vec2 low(ui::item_max().x + px(8), ui::item_min().y + px(5));
  if (const float width = std::min(room - px(236), px(160)); width > px(24)) {
    ui::draw_gradient(document.layers[target->layer].writes[target->write].gradient.value_or(Gradient()), low,
                      {low.x + width, ui::item_max().y - px(5)});
  }
  ui::align_right(ui::button_width(apply));
  if (ui::button(apply)) pane.actions.apply_gradient();
}

}  // namespace

void draw_gradient_tray(const ReferencePane& pane, Reference::Opened& opened) {
  Reference& reference = pane.reference;
  if (ui::available().x > px(500)) {
    draw_inline_label("Gradient from this photo", ui::color::text, ui::context().fonts.bold());
    ImGui::SameLine(0, px(16));
  }
  draw_region_choice(opened.region, true);
  ImGui::SameLine(0, px(16));
  draw_inline_label("Stops");
  double stops = reference.stops;
  if (ui::number_input({"stops", "How many colours it has.", {2, most_photo_stops}, {}, true, px(72)}, stops))
    reference.stops = static_cast<int>(std::lround(stops));
  draw_tray_closer(reference);
  draw_made_gradient(opened.gradient(reference.stops));
  draw_target_row(pane);
}

}  // namespace cellsmith::editor
