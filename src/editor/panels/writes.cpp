#include "editor/panels/writes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cellsmith/document/limits.hpp"
#include "document/edits.hpp"
#include "editor/model/constant_writes.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/readings.hpp"
#include "editor/panels/constant_row.hpp"
#include "editor/panels/mask.hpp"
#include "editor/panels/read_picker.hpp"
#include "editor/panels/steps.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/gradient_editor.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor {
namespace {

/// From top to bottom in the order that it works.
void draw_reading(const Layer& layer, Write& write, const Catalog& catalog) {
  const auto offered = [&](Read read) {
    return yields(layer, read, catalog) && (read != Read::rgb || is_color(write.map));
  };
  if (const std::optional<Read> read = draw_read_picker(parameter_of<Write>("read"), write.read, "This layer", offered))
    set_read(write, *read);
  ui::field_rows(write, {"variant", "radius", "angle", "range"});
  draw_tone(catalog, write.tone);
  if (!write.gradient || write.levels != Write().levels) ui::field_rows(write, {"levels"});
  if (is_color(write.map) && !is_color(write.read)) {
    ui::optional_row("Gradient", "Colours the value. Without a gradient it is grey.", write.gradient, Gradient());
  }
  if (write.gradient) ui::gradient_editor(*write.gradient);
}

/// The map, and beside it the switch for a constant. Returns whether that was thrown.
bool draw_map_row(Write& write, bool constant) {
  const ui::Button toggle{
      "Constant", "Writes one number or colour. Otherwise it varies, with the layer or with what is below.",
      ui::Icon::none, constant ? ui::Look::selected : ui::Look::quiet, ui::text_width("Constant") + ui::px(14)};
  float& right = ImGui::GetCurrentWindow()->ContentRegionRect.Max.x;
  right -= toggle.width + ui::px(4);
  if (ui::field_rows(write, {"map"})) conform(write);
  right += toggle.width + ui::px(4);
  ImGui::SameLine(0, ui::px(4));
  return ui::button(toggle);
}

void draw_write(OpenDocument& open, const Catalog& catalog, size_t index) {
  Layer& layer = *open.selected_layer();
  Write& write = layer.writes[index];
  // Once the full rows have been asked for or used they stay, even while a drag takes the levels through each other.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID in_full = ImGui::GetID("in full");
  bool constant = !storage.GetBool(in_full) && is_constant(layer, write, catalog);
  if (draw_map_row(write, constant)) {
    storage.SetBool(in_full, constant);
    constant = !constant;
    if (constant && !is_constant(layer, write, catalog)) make_constant(write);
  }
  if (constant) {
    draw_constant_row(write);
  } else {
    const Write before = write;
    draw_reading(layer, write, catalog);
    if (write != before) storage.SetBool(in_full, true);
  }
  ui::field_rows(write, {"blend", "opacity"});
  draw_write_mask(open, catalog, index);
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
    // A fill is little more than its constants, so it shows them all.
    const bool fill = layer.noise.source == "flat" && is_constant(layer, write, catalog) && layer.writes.size() <= 3;
    const ui::CardHeading heading =
        ui::card_heading(map_label(write.map), write_summary(write), "Click to fold or unfold it.", true,
                         fill || i == static_cast<size_t>(first_gradient) % layer.writes.size());
    if (heading.open) {
      draw_write(open, catalog, i);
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
