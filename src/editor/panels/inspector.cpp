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

}  // namespace

void draw_inspector(App& app) {
  Layer* layer = app.work.selected_layer();
  const std::array<Choice, 2> tabs{
      {{"Layer", "The selected layer's settings."}, {"Material", "The settings of the whole document."}}};
  int tab = app.inspecting_document || layer == nullptr ? 1 : 0;
  ImGui::SetCursorPosX(ui::px(8));
  if (ui::segments(tabs, tab, ui::available().x - ui::px(12))) app.inspecting_document = tab == 1;

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::px(8), ui::px(6)});
  // The scroll bar is always there, so that the controls keep their width as sections open.
  ImGui::BeginChild(tab == 1 ? "document" : "layer", {0, 0}, false,
                    ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_AlwaysVerticalScrollbar);
  ImGui::PopStyleVar();
  if (tab == 1 || layer == nullptr) {
    draw_document_settings(app);
  } else {
    draw_layer_settings(app, *layer);
  }
  ImGui::EndChild();
}

}  // namespace cellsmith::editor
