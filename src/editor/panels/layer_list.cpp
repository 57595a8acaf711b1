#include <fmt/ranges.h>

#include "document/edits.hpp"
#include "editor/commands.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/picture_card.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

/// Such as "cellular · height, color".
std::string summary_of(const Layer& layer) {
  std::vector<std::string> maps;
  for (const Map map : all_maps) {
    if (std::ranges::count(layer.writes, map, &Write::map) > 0) maps.push_back(name_of(map));
  }
  if (maps.empty()) maps.emplace_back("mask only");
  return fmt::format("{} · {}", std::filesystem::path(layer.noise.source).filename().string(), fmt::join(maps, ", "));
}

void draw_context_menu(App& app) {
  if (!ImGui::BeginPopup("actions")) return;
  for (const char* name :
       {"Rename", "Duplicate", "Copy layer", "Paste layer", "Hide or show", "Solo", "Variations…", "Delete"}) {
    if (ui::menu_item(name, describe(command(name).chord), false, command(name).enabled(app))) run(app, command(name));
  }
  ImGui::EndPopup();
}

/// Returns whether the row is being dragged.
bool draw_row(App& app, size_t index) {
  Work& work = app.work;
  Layer& layer = work.document.layers[index];
  const ui::Scope scope(std::to_string(index));
  ui::underlying_button("row", {ui::available().x, px(60)});
  ui::landmark("row");
  const glm::vec2 low = ui::item_min();
  const glm::vec2 high = ui::item_max();
  const bool dragged = (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) &&
                       ImGui::GetIO().MouseDragMaxDistanceSqr[0] > px(6) * px(6);
  if (ImGui::IsItemActivated() || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    app.select(index);
  }
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) run(app, command("Rename"));
  if (ui::mouse().x < high.x - px(56))
    ui::tooltip(summary_of(layer), "Drag to reorder, double-click to rename, right-click for more.");

  const bool selected = work.selected == index;
  const bool hovered =
      ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && ImGui::IsMouseHoveringRect(low, high);
  const bool shown = work.solo ? selected : layer.visible;
  if (selected || hovered) ui::draw_ground(selected ? ui::color::field : ui::color::card);
  if (selected) ui::canvas().AddRectFilled(low + px(0, 14), {low.x + px(3), high.y - px(14)}, ui::color::accent, px(2));
  ui::draw_picture(app.studies.thumbnail(index), low + px(9, 6), px(48),
                   shown ? IM_COL32_WHITE : IM_COL32(255, 255, 255, 70));

  const float button = ImGui::GetFrameHeight();
  const bool offers_solo = hovered || (selected && work.solo);
  const float buttons = high.x - px(4) - (offers_solo ? 2 * button : button);
  ui::draw_text(layer.name, low + px(67, 9), {buttons, low.y + px(31)}, shown ? ui::color::text : ui::color::faint);
  ui::draw_text(summary_of(layer), low + px(67, 31), high - px(6, 10), ui::color::faint, 0,
                ui::context().fonts.small());

  ImGui::SetCursorScreenPos({buttons, low.y + px(8)});
  if (offers_solo) {
    if (ui::icon_button("solo", ui::Icon::solo, "Shows this layer alone. Exports ignore it.", selected && work.solo)) {
      work.solo = !(selected && work.solo);
      work.selected = index;
    }
    ImGui::SameLine(0, 0);
  }
  layer.visible ^= ui::icon_button("visible", layer.visible ? ui::Icon::eye : ui::Icon::eye_closed,
                                   "Hides or shows the layer. A hidden one still serves as a mask.");
  ui::move_cursor({low.x, high.y + px(2)});
  return dragged;
}

/// Marks the gap that the pointer is nearest to, and moves the layer there when it is let go.
void drag_layer(Work& work, size_t index, glm::vec2 top) {
  const auto count = static_cast<float>(work.document.layers.size());
  const float pitch = px(60) + px(2);
  const float gap = std::clamp(std::round((ui::mouse().y - top.y) / pitch), 0.0F, count);
  const float y = std::max(top.y + gap * pitch - px(1), top.y + px(1));
  ui::canvas().AddLine({top.x, y}, {top.x + ui::available().x, y}, ui::color::accent, px(2));
  if (!ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return;
  // The list runs from the top of the stack down.
  const auto below = static_cast<size_t>(count - gap);
  work.selected = below > index ? below - 1 : below;
  move_layer(work.document, index, work.selected);
}

void draw_heading(App& app) {
  ImGui::AlignTextToFramePadding();
  ImGui::SetCursorPosX(px(16));
  ui::text("Layers", ui::color::text, ui::context().fonts.bold());
  const ui::Button add{"Add", "Adds a layer above the selected one.", ui::Icon::add};
  ui::align_right(2 * ImGui::GetFrameHeight() + px(6) + ui::button_width(add));
  command_button(app, "Duplicate", ui::Icon::copy);
  ImGui::SameLine(0, 0);
  command_button(app, "Delete", ui::Icon::trash);
  ImGui::SameLine(0, px(6));
  if (ui::button(add)) ImGui::OpenPopup("sources");
  if (ImGui::BeginPopup("sources")) {
    if (const auto picked = ui::pick_from(choices_of(app.catalog().sources)))
      add_layer(app, app.catalog().sources[*picked]);
    ImGui::Separator();
    for (const char* name : {"Add a shader file…", "New shader…"}) {
      if (ui::menu_item(name)) run(app, command(name));
    }
    ImGui::EndPopup();
  }
}

}  // namespace

void draw_layer_list(App& app) {
  draw_heading(app);
  ui::space(0);
  ImGui::BeginChild("rows");
  const glm::vec2 top = ui::cursor();
  std::optional<size_t> dragged;
  for (size_t index = app.work.document.layers.size(); index-- > 0;) {
    if (draw_row(app, index)) dragged = index;
  }
  if (app.work.document.layers.empty())
    ui::paragraph("There are no layers yet. Add one, or start from the gallery.", ui::color::faint);
  if (dragged) drag_layer(app.work, *dragged, top);
  if (ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("actions");
  draw_context_menu(app);
  ImGui::EndChild();
}

}  // namespace cellsmith::editor
