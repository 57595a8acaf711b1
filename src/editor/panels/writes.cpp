#include "editor/panels/writes.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "cellsmith/document/limits.hpp"
#include "document/edits.hpp"
#include "editor/model/labels.hpp"
#include "editor/panels/mask.hpp"
#include "editor/panels/tone.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/gradient_editor.hpp"

namespace cellsmith::editor {
namespace {

/// Such as "multiply, by cell, masked". What is usual goes unsaid.
std::string summary_of(const Write& write) {
  const Settings settings = settings_of(write);
  std::vector<std::string> parts;
  if (write.blend != Blend::normal) parts.push_back(std::get<std::string>(settings.at("blend")));
  if (write.read != Read::value) parts.push_back("by " + std::get<std::string>(settings.at("read")));
  if (write.mask) parts.emplace_back("masked");
  return fmt::format("{}", fmt::join(parts, ", "));
}

/// From top to bottom in the order that it works.
void draw_write(Write& write, const OpenDocument& open, const Catalog& catalog) {
  if (ui::field_rows(write, {"map", "read", "variant", "range"})) conform(write);
  draw_tone(catalog, write.tone);
  if (!write.gradient || write.levels != Write().levels) ui::field_rows(write, {"levels"});
  if (is_color(write.map) && !is_color(write.read)) {
    ui::optional_row("Gradient", "Colours the value. Without a gradient it is grey.", write.gradient, Gradient());
  }
  if (write.gradient) ui::gradient_editor(*write.gradient);
  ui::field_rows(write, {"blend", "opacity"});
  if (Mask* mask =
          ui::optional_row("Mask", "Limits where this write shows.", write.mask, fresh_mask(open, MaskOf::write))) {
    const ui::Nested nested;
    draw_mask(open, *mask, MaskOf::write);
  }
}

void draw_add_button(Layer& layer) {
  if (ui::button({"Write to a map", "Lets this layer shape one more map, or the same map in one more way.",
                  ui::Icon::add, ui::Look::quiet, ui::available().x})) {
    ImGui::OpenPopup("maps");
  }
  if (!ImGui::BeginPopup("maps")) return;
  if (const auto picked = ui::pick_from(parameter_of<Write>("map").choices)) {
    Write& write = layer.writes.emplace_back(Write{.map = static_cast<Map>(*picked)});
    if (is_color(write.map)) write.gradient = Gradient();
    ui::context().unfolding = fmt::format("{}{}/", ui::context().scope, layer.writes.size() - 1);
  }
  ImGui::EndPopup();
}

}  // namespace

void draw_writes(OpenDocument& open, const Catalog& catalog) {
  Layer& layer = *open.selected_layer();
  const ui::Scope scope("writes");
  // Each layer remembers which of its writes are unfolded. At first that is the first with colours, or else the first.
  ImGui::PushID((open.document.name + "/" + layer.name).c_str());
  const auto first_gradient =
      std::ranges::find_if(layer.writes, [](const Write& write) { return write.gradient.has_value(); }) -
      layer.writes.begin();
  for (size_t i = 0; i < layer.writes.size(); ++i) {
    const ui::Scope write_scope(std::to_string(i));
    const ui::Card card;
    Write& write = layer.writes[i];
    const ui::CardHeading heading =
        ui::card_heading(map_label(write.map), summary_of(write), "Click to fold or unfold it.", true,
                         i == static_cast<size_t>(first_gradient) % layer.writes.size());
    if (heading.open) {
      draw_write(write, open, catalog);
    } else if (write.gradient) {
      ImGui::Dummy({ui::available().x, ui::px(6)});
      ui::draw_gradient(*write.gradient, ui::item_min() - ui::px(0, 3), ui::item_max() - ui::px(0, 3));
    }
    ui::apply(heading.action, layer.writes, i);
  }
  if (layer.writes.size() < limits::writes) draw_add_button(layer);
  ImGui::PopID();
}

}  // namespace cellsmith::editor
