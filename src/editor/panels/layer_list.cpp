#include "editor/panels/layer_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/panels/command_widgets.hpp"
#include "editor/panels/layer_row.hpp"
#include "editor/panels/layer_wires.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

void draw_context_menu(const Commands& commands) {
  if (!ImGui::BeginPopup("actions")) return;
  const auto items = [&](std::initializer_list<CommandId> ids) {
    for (const CommandId id : ids) command_item(commands, id);
  };
  using enum CommandId;
  items({rename_layer, duplicate_layer, cut_layer, copy_layer, paste_layer, delete_layer});
  ImGui::Separator();
  items({group_layers, ungroup_layers, save_layers_to_library});
  ImGui::Separator();
  items({toggle_visible, toggle_solo, variations});
  ImGui::EndPopup();
}

/// Marks where the pointer would drop the selected layers: in the group whose middle it is over, or else between two
/// rows. Where groups end, a drag to the side chooses among them.
Gap mark_drop(const OpenDocument& open, const RowLayout& layout, size_t dragged) {
  const Document& document = open.document;
  const float along =
      std::clamp((ui::mouse().y - layout.corner.y) / layout.pitch, 0.0F, static_cast<float>(layout.listed.size()));
  const auto left_at = [&](int depth) { return layout.corner.x + layout.indent * static_cast<float>(depth); };
  const float right = layout.corner.x + layout.width;
  if (std::abs(along - std::round(along)) > 0.25F) {
    const size_t over = layout.listed[static_cast<size_t>(along)];
    if (const Layer& layer = document.layers[over]; layer.group && !open.is_selected(over)) {
      const float top = layout.top_of(over);
      ui::draw_outline({left_at(layer.depth) + 1, top + 1}, {right - 1, top + layout.pitch - px(3)}, ui::color::accent,
                       px(4), px(2));
      return gap_inside(document, over);
    }
  }
  const float aside = (ui::mouse().x - ImGui::GetIO().MouseClickedPos[0].x) / (2 * layout.indent);
  const Gap gap = gap_at_row(document, std::lround(along),
                             document.layers[dragged].depth + static_cast<int>(std::clamp(aside, -9.0F, 9.0F)));
  const float y = std::max(layout.corner.y + std::round(along) * layout.pitch - px(1), layout.corner.y + px(3));
  ui::canvas().AddLine({left_at(gap.depth) + px(4), y}, {right, y}, ui::color::accent, px(2));
  ui::canvas().AddCircleFilled({left_at(gap.depth) + px(4), y + 0.5F}, px(3), ui::color::accent, 12);
  return gap;
}

void drag_layers(const LayerList& panel, const RowLayout& layout, size_t dragged) {
  if (ui::key_pressed(ImGuiKey_Escape)) return ImGui::ClearActiveID();
  const float top = ImGui::GetWindowPos().y + px(16);
  const float beyond =
      ui::mouse().y - std::clamp(ui::mouse().y, top, top + std::max(ImGui::GetWindowHeight() - px(32), 0.0F));
  if (beyond != 0) ImGui::SetScrollY(ImGui::GetScrollY() + std::clamp(beyond, -px(24), px(24)));
  const Gap gap = mark_drop(panel.open, layout, dragged);
  if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) panel.layers.move_to(gap);
}

/// Scrolls to the selected row when another has been selected.
void keep_in_view(const RowLayout& layout, size_t selected) {
  int& last = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("in view"), -1);
  if (std::exchange(last, static_cast<int>(selected)) == static_cast<int>(selected) || ImGui::IsAnyMouseDown()) return;
  const float top = layout.top_of(selected) - layout.corner.y;
  ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + layout.pitch - ImGui::GetWindowHeight()), top));
}

void draw_heading(const LayerList& panel) {
  ImGui::AlignTextToFramePadding();
  ImGui::SetCursorPosX(px(16));
  const size_t count = panel.open.selection().size();
  ui::text(count > 1 ? fmt::format("{} layers", count) : "Layers", ui::color::text, ui::context().fonts.bold());
  const ui::Button add{"Add", "Adds an effect, a layer or another material.\nShortcut: Ctrl+L", ui::Icon::add};
  ui::align_right(2 * ImGui::GetFrameHeight() + px(6) + ui::button_width(add));
  if (count > 1) {
    command_button(panel.commands, CommandId::group_layers, ui::Icon::folder);
  } else {
    command_button(panel.commands, CommandId::duplicate_layer, ui::Icon::copy);
  }
  ImGui::SameLine(0, 0);
  command_button(panel.commands, CommandId::delete_layer, ui::Icon::trash);
  ImGui::SameLine(0, px(6));
  if (ui::button(add)) panel.commands.run(CommandId::add_layer);
  panel.add_menu.draw(panel.commands);
}

}  // namespace

void draw_layer_list(const LayerList& panel) {
  const Document& document = panel.open.document;
  draw_heading(panel);
  panel.thumbnails.follow(document.layers);
  ui::space(0);
  ImGui::BeginChild("rows");
  const RowLayout layout(document);
  std::optional<size_t> dragged;
  for (const size_t index : layout.listed) {
    if (draw_layer_row(panel, layout, index)) dragged = index;
  }
  draw_wires(layout, panel.open.selected);
  if (document.layers.empty())
    ui::paragraph("There are no layers yet. Add one, or start from the gallery.", ui::color::faint);
  keep_in_view(layout, panel.open.selected);
  if (dragged) drag_layers(panel, layout, *dragged);
  if (ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("actions");
  draw_context_menu(panel.commands);
  ImGui::EndChild();
}

}  // namespace cellsmith::editor
