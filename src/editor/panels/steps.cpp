#include "editor/panels/steps.hpp"

#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "editor/model/labels.hpp"
#include "editor/panels/layer_picker.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor {
namespace {

/// `draw_rows` is given each step's position and type.
void draw_cards(std::vector<ToneStep>& steps, const std::function<const Operator&(const ToneStep&)>& type_of,
                const std::function<void(size_t, const Operator&)>& draw_rows) {
  for (size_t i = 0; i < steps.size(); ++i) {
    const ui::Scope scope(std::to_string(i));
    const ui::Card card;
    const Operator& type = type_of(steps[i]);
    const ui::CardHeading heading = ui::card_heading(label_from_key(type.name), {}, type.help, false);
    draw_rows(i, type);
    ui::apply(heading.action, steps, i);
  }
}

void offer_step(std::vector<ToneStep>& steps, const std::vector<Operator>& types, std::string_view label,
                std::string_view help) {
  if (ui::button({label, help, ui::Icon::add, ui::Look::quiet, ui::available().x})) ImGui::OpenPopup("steps");
  if (!ImGui::BeginPopup("steps")) return;
  if (const auto picked = ui::pick_from(choices_of(types)))
    steps.push_back({types[*picked].name, types[*picked].complete()});
  ImGui::EndPopup();
}

}  // namespace

void draw_tone(const Catalog& catalog, Tone& tone) {
  const ui::Scope scope("tone");
  draw_cards(
      tone, [&](const ToneStep& step) -> auto& { return catalog.tone(step.type); },
      [&](size_t i, const Operator& type) { ui::settings_rows(type, type.complete(tone[i].params), tone[i].params); });
  if (tone.size() >= limits::tone_steps) return;
  offer_step(tone, catalog.tones, "Add a tone step",
             "Reshapes the value: invert it, bend it with a curve, cut it into terraces, and more.");
}

void draw_filters(OpenDocument& open, const Catalog& catalog) {
  const ui::Scope scope("filters");
  std::vector<Filter>& filters = open.selected_layer()->filters;
  draw_cards(
      filters, [&](const Filter& filter) -> auto& { return catalog.filter(filter.type); },
      [&](size_t i, const Operator& type) {
        draw_linked_settings(open, catalog, type, type.complete(filters[i].params),
                             [i](Layer& layer) -> Settings& { return layer.filters[i].params; });
      });
  if (filters.size() >= limits::filters) return;
  offer_step(filters, catalog.filters, "Add a filter",
             "Looks round each place: blur the layer, streak it into drips, bevel it, erode it, and more.");
}

}  // namespace cellsmith::editor
