#include "document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace {

void draw_document_settings(App& app) {
  Document& document = app.work.document;
  const ui::Scope scope("document");
  ui::field_rows(document, {"name", "description"});
  if (ui::section("Pattern", "What all the layers share.")) {
    if (ui::field_rows(document, {"seed", "tile", "hash", "loop"})) round_cells(document);
  }
  if (ui::section("Picture", "The size of the maps.")) ui::field_rows(document, {"size", "samples"});
  if (ui::section("Surface", "How the height becomes the normal and occlusion maps.")) {
    ui::field_rows(document.material, {"depth", "occlusion", "occlusion_radius"});
    if (uses_map(document, Map::emission)) ui::field_rows(document.material, {"glow"});
  }
}

void draw_layer_tone(App& app, Layer& layer) {
  draw_range(app, layer);
  if (ui::section("Steps", "Each reshapes the value in turn, for every write of the layer."))
    draw_tone(app.catalog(), layer.tone);
  if (Mask* mask = ui::optional_section("Mask", "Limits where all of the layer's writes show.", layer.mask,
                                        fresh_mask(app, true))) {
    draw_mask(app, *mask, true);
  }
}

}  // namespace

void draw_inspector(App& app) {
  Layer* layer = app.work.selected_layer();
  const std::array<Choice, 4> tabs{{{"Noise", "The selected layer's pattern: its source, fractal, warp and motion."},
                                    {"Tone", "How that pattern becomes the layer's value, and where the layer shows."},
                                    {"Writes", "What the layer puts into the colour, the height and the other maps."},
                                    {"Material", "The settings of the whole document."}}};
  auto tab = static_cast<int>(layer == nullptr ? Tab::material : app.tab);
  ImGui::SetCursorPosX(ui::px(8));
  if (ui::segments(tabs, tab, ui::available().x - ui::px(18))) app.tab = static_cast<Tab>(tab);

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::px(8), ui::px(6)});
  ui::begin_padded_child(tabs[tab].name.c_str(), {0, 0});
  ImGui::PopStyleVar();
  // Room is kept for the scroll bar, so that the controls hold still as sections open.
  if (ImGuiWindow& page = *ImGui::GetCurrentWindow(); !page.ScrollbarY)
    page.ContentRegionRect.Max.x -= ImGui::GetStyle().ScrollbarSize;
  if (app.tab == Tab::material || layer == nullptr) {
    draw_document_settings(app);
  } else if (app.tab == Tab::noise) {
    draw_layer_noise(app, *layer);
  } else if (app.tab == Tab::tone) {
    draw_layer_tone(app, *layer);
  } else {
    draw_writes(app, *layer);
  }
  ui::space(12);
  ImGui::EndChild();
}

}  // namespace cellsmith::editor
