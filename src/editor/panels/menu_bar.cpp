#include "editor/panels/menu_bar.hpp"

#include <algorithm>
#include <array>

#include "editor/panels/command_widgets.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

void draw_recent_files(const DocumentActions& documents) {
  // Opening one reorders the list.
  const std::vector<std::string> files = documents.preferences.recent_files;
  if (files.empty()) return;
  ImGui::Separator();
  ui::text("Recent", ui::color::faint, ui::context().fonts.small());
  for (const std::string& file : files) {
    ImGui::PushID(file.c_str());
    if (ui::menu_item(std::filesystem::path(file).filename().string())) documents.open_input(file);
    ui::tooltip(file);
    ImGui::PopID();
  }
}

void draw_menu(const Menu& menu, const Commands& commands, const DocumentActions& documents) {
  // Once a menu is open, pointing at another opens that.
  const bool any_open =
      std::ranges::any_of(commands.menus(), [](const Menu& other) { return ImGui::IsPopupOpen(other.title); });
  const bool open = ImGui::IsPopupOpen(menu.title);
  ui::button({.label = menu.title, .look = open ? ui::Look::normal : ui::Look::quiet});
  if (!open &&
      (ImGui::IsItemClicked() || (any_open && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup))))
    ImGui::OpenPopup(menu.title);
  ImGui::SetNextWindowPos({ui::item_min().x, ui::item_max().y + ui::px(4)});
  if (!ImGui::BeginPopup(menu.title)) return;
  for (size_t i = 0; i < menu.groups.size(); ++i) {
    if (menu.groups[i].front().id == CommandId::quit) draw_recent_files(documents);
    if (i > 0) ImGui::Separator();
    for (const Command& command : menu.groups[i]) command_item(commands, command.id);
  }
  ImGui::EndPopup();
}

}  // namespace

void draw_menu_bar(const Commands& commands, const DocumentActions& documents, bool code_shown) {
  for (const Menu& menu : commands.menus()) {
    draw_menu(menu, commands, documents);
    ImGui::SameLine(0, 0);
  }
  ImGui::SameLine(0, ui::px(12));
  command_button(commands, CommandId::undo, ui::Icon::undo);
  ImGui::SameLine(0, ui::px(2));
  command_button(commands, CommandId::redo, ui::Icon::redo);
  ImGui::SameLine(0, ui::px(12));
  const std::string code_help = "Shows the selected layer's GLSL beside the picture.\nShortcut: " +
                                describe(commands[CommandId::toggle_code].chord);
  if (ui::icon_button("code", ui::Icon::code, code_help, code_shown)) commands.run(CommandId::toggle_code);

  const std::array<std::pair<CommandId, ui::Button>, 3> buttons{
      {{CommandId::gallery, {"Gallery", "Starts from a finished material.", ui::Icon::gallery}},
       {CommandId::variations, {"Variations", "Shows mutations of this material to choose from.", ui::Icon::sparkle}},
       {CommandId::export_files,
        {"Export", "Writes the maps, alone or for an engine.", ui::Icon::download, ui::Look::primary}}}};
  float width = -ImGui::GetStyle().ItemSpacing.x;
  for (const auto& [id, button] : buttons) width += ui::button_width(button) + ImGui::GetStyle().ItemSpacing.x;
  const float inset = std::max(width, ui::item_max().x) + ui::px(24);
  ui::draw_text(documents.open.title() + (documents.open.unsaved() ? "  •" : ""), {inset, ui::item_min().y},
                {ImGui::GetWindowWidth() - inset, ui::item_max().y}, ui::color::text, 0.5F, ui::context().fonts.bold());
  ui::align_right(width);
  for (const auto& [id, button] : buttons) {
    ImGui::BeginDisabled(!commands[id].enabled());
    if (ui::button(button)) commands.run(id);
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
}

}  // namespace cellsmith::editor
