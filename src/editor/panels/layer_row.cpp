#include "editor/panels/layer_row.hpp"

#include <algorithm>
#include <cmath>

#include "document/groups.hpp"
#include "editor/model/constant_writes.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/missing_files.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/ui/picture_card.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

constexpr float row_picture_side = 38;

/// Those of a collapsed group's layers too, whose own rows cannot tell.
std::vector<std::filesystem::path> files_missed_by(const LayerList& panel, size_t index) {
  const std::vector<Layer>& layers = panel.open.document.layers;
  const Layer& layer = layers[index];
  if (!layer.group || !layer.group->collapsed) return missing_files(layer, panel.catalog);
  std::vector<std::filesystem::path> files;
  for (size_t member = first_of(panel.open.document, index); member < index && files.empty(); ++member)
    files = missing_files(layers[member], panel.catalog);
  return files;
}

/// A fill has no pattern, so it shows its colour.
void draw_layer_picture(const LayerList& panel, size_t index, glm::vec2 corner, float side, bool shown) {
  const Layer& layer = panel.open.document.layers[index];
  const std::optional<Color> fill = fill_color(layer, panel.catalog);
  const ImU32 tint = fill ? ui::packed(*fill) : IM_COL32_WHITE;
  ui::draw_picture(panel.thumbnails.thumbnail(index), corner, side, shown ? tint : ui::with_alpha(tint, 70));
}

/// A tray with four of the group's layers in it. Unlike a picture of the group itself, it compiles nothing.
void draw_group_picture(const LayerList& panel, size_t group, glm::vec2 corner, bool shown) {
  const Document& document = panel.open.document;
  Indices members;
  for (size_t index = first_of(document, group); index < group; ++index) {
    if (!document.layers[index].group) members.push_back(index);
  }
  std::stable_partition(members.begin(), members.end(), [&](size_t index) {
    const Layer& layer = document.layers[index];
    return !panel.catalog.source(layer.noise.source).uniform || fill_color(layer, panel.catalog);
  });
  const float side = std::floor((px(row_picture_side) - 2 * px(3) - px(2)) / 2);
  ui::canvas().AddRectFilled(corner, corner + px(row_picture_side), ui::color::fill, px(7));
  for (size_t place = 0; place < 4; ++place) {
    const glm::vec2 at = corner + px(3) + (side + px(2)) * glm::vec2(glm::uvec2(place % 2, place / 2));
    ui::draw_picture(nullptr, at, side);
    if (place < members.size()) draw_layer_picture(panel, members[place], at, side, shown);
  }
}

bool shows_in_picture(const OpenDocument& open, size_t index) {
  if (!open.solo) return is_shown(open.document, index);
  return std::ranges::any_of(open.selection(), [&](size_t chosen) { return lies_in(open.document, index, chosen); });
}

/// The thumbnail and the two lines of the row that was just drawn, from `low` on. The name ends at `name_end`.
void draw_row_contents(const LayerList& panel, const RowLayout& layout, size_t index, glm::vec2 low, float name_end) {
  const Document& document = panel.open.document;
  const Layer& layer = document.layers[index];
  const bool shown = shows_in_picture(panel.open, index);
  const std::vector<std::filesystem::path> missing = files_missed_by(panel, index);
  const glm::vec2 picture = low + px(9, 5);
  std::string detail = relation_of(document, layout.wires, index, panel.open.selected);
  ImU32 detail_tint = detail.empty() ? ui::color::faint : ui::color::accent_soft;
  if (detail.empty()) detail = layer_summary(document, index);
  if (!missing.empty()) {
    ui::landmark("missing");
    ui::canvas().AddRectFilled(picture, picture + px(row_picture_side), ui::color::error_ground, px(5));
    ui::draw_icon(ui::Icon::warning, picture + px(row_picture_side / 2), ui::color::error);
    detail = missing_label(missing, panel.catalog);
    detail_tint = ui::color::error;
  } else if (layer.group) {
    draw_group_picture(panel, index, picture, shown);
  } else if (is_paused(panel.open, layer.noise)) {
    ui::landmark("paused");
    ui::canvas().AddRectFilled(picture, picture + px(row_picture_side), ui::color::well, px(5));
    ui::draw_icon(ui::Icon::pause, picture + px(row_picture_side / 2), ui::color::accent);
    detail = "Its shader is paused";
  } else {
    draw_layer_picture(panel, index, picture, px(row_picture_side), shown);
  }
  ui::draw_text(layer.name, low + px(layer.group ? 70 : 56, 4), {name_end, low.y + px(26)},
                shown ? ui::color::text : ui::color::faint, 0, layer.group ? ui::context().fonts.bold() : nullptr);
  ui::draw_text(detail, low + px(56, 25), ui::item_max() - px(4, 5), detail_tint, 0, ui::context().fonts.small());
}

/// Of the row that was just drawn. Returns whether it is being dragged.
bool take_row_clicks(const LayerList& panel, size_t index) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool adds = io.KeyCtrl || (io.ConfigMacOSXBehaviors && io.KeySuper);
  const bool plain = !adds && !io.KeyShift;
  const bool selected = panel.open.is_selected(index);
  const bool held = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
  const bool dragged = held && selected && io.MouseDragMaxDistanceSqr[0] > px(6) * px(6);
  if (ImGui::IsItemActivated() && !plain) {
    adds ? panel.layers.select_too(index) : panel.layers.select_through(index);
  } else if (selected ? ImGui::IsItemDeactivated() && plain && !dragged
                      : ImGui::IsItemActivated() || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    // A press on one of several may begin to drag them all, so it is the release that selects it alone.
    panel.layers.select(index);
  }
  if (plain && ImGui::IsItemActivated() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    panel.commands.run(CommandId::rename_layer);
  return dragged;
}

void draw_fold_button(const LayerList& panel, size_t index, bool collapsed, glm::vec2 corner) {
  ImGui::SetCursorScreenPos(corner);
  const bool pressed = ImGui::InvisibleButton("fold", px(20, 26));
  ui::landmark("fold");
  ui::draw_icon(collapsed ? ui::Icon::right : ui::Icon::down, corner + px(10, 13),
                ImGui::IsItemHovered() ? ui::color::accent : ui::color::label);
  ui::tooltip(collapsed ? "Lists the group's layers." : "Puts the group's layers away.");
  if (pressed) panel.layers.set_collapsed(index, !collapsed);
}

void draw_solo_button(const LayerList& panel, size_t index, bool soloed) {
  if (ui::icon_button("solo", ui::Icon::solo, "Shows where this layer lands, on bare clay. Exports ignore it.",
                      soloed)) {
    if (!panel.open.is_selected(index)) panel.layers.select(index);
    panel.open.solo = !soloed;
  }
  ImGui::SameLine(0, 0);
}

}  // namespace

bool draw_layer_row(const LayerList& panel, const RowLayout& layout, size_t index) {
  OpenDocument& open = panel.open;
  Layer& layer = open.document.layers[index];
  const glm::vec2 start = ui::cursor();
  const glm::vec2 low = start + glm::vec2(layout.indent * static_cast<float>(layer.depth), 0);
  const glm::vec2 high = start + glm::vec2(layout.width, layout.pitch - px(2));
  // The list is one stop, wherever the selection is. The shortcuts do what its buttons do.
  if (open.selected == index) {
    ui::context().focus.prefers_next = true;
    ui::tab_stop("selected", ui::Role::row, low + px(2), high - px(2));
  }
  const ui::Unreachable by_shortcuts;
  const ui::Scope scope(std::to_string(index));
  for (int depth = 0; depth < layer.depth; ++depth) {
    const glm::vec2 guide = start + glm::vec2(layout.indent * static_cast<float>(depth) + px(10), -px(2));
    ui::canvas().AddRectFilled(guide, guide + glm::vec2(px(1), layout.pitch), ui::color::hover);
  }
  ImGui::SetCursorScreenPos(low);
  ui::underlying_button("row", high - low);
  ui::landmark("row");
  const bool dragged = take_row_clicks(panel, index);
  if (!ImGui::IsItemVisible()) {
    ui::move_cursor(start + glm::vec2(0, layout.pitch));
    return dragged;
  }
  if (ui::mouse().x < high.x - px(56) && ImGui::IsItemHovered()) {
    ui::tooltip(layer_summary(open.document, index),
                "Drag to reorder, Ctrl-click or Shift-click to select several, right-click for more.");
  }

  const bool selected = open.is_selected(index);
  const bool hovered = ui::pointer_in(low, high) && !ImGui::IsMouseDragging(ImGuiMouseButton_Left);
  if (selected || hovered) ui::draw_ground(selected ? ui::color::control : ui::color::card);
  if (selected) {
    ui::canvas().AddRectFilled(low + px(0, 11), {low.x + px(3), high.y - px(11)},
                               open.selected == index ? ui::color::accent : ui::color::accent_dim, px(2));
  }

  const bool soloed = selected && open.solo;
  const bool offers_solo = hovered || soloed;
  const float buttons = high.x - px(2) - ImGui::GetFrameHeight() * (offers_solo ? 2.0F : 1.0F);
  draw_row_contents(panel, layout, index, low, buttons);
  if (layer.group) draw_fold_button(panel, index, layer.group->collapsed, low + px(50, 2));

  ImGui::SetCursorScreenPos({buttons, low.y + px(3)});
  if (offers_solo) draw_solo_button(panel, index, soloed);
  layer.visible ^= ui::icon_button("visible", layer.visible ? ui::Icon::eye : ui::Icon::eye_closed,
                                   "Hides or shows the layer. A hidden one still serves as a mask.");
  ui::move_cursor(start + glm::vec2(0, layout.pitch));
  return dragged;
}

}  // namespace cellsmith::editor
