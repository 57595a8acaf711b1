#include "editor/panels/menu_bar.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/panels/command_widgets.hpp"
#include "editor/ui/menus.hpp"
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

/// The menu that this frame's key opens: F10 the first, Alt and a letter its own, and Left or Right the one beside.
const Menu* menu_asked_for(const std::vector<Menu>& menus) {
  const auto open = std::ranges::find_if(menus, [](const Menu& menu) { return ImGui::IsPopupOpen(menu.title); });
  const bool any_open = open != menus.end();
  if (ui::context().chords.empty() || ImGui::IsAnyMouseDown() || (!any_open && !ui::in_front())) return nullptr;
  const ui::Chord chord = ui::context().chords.back();
  if (any_open && (chord.key == GLFW_KEY_LEFT || chord.key == GLFW_KEY_RIGHT))
    return &menus[(open - menus.begin() + (chord.key == GLFW_KEY_LEFT ? std::ssize(menus) - 1 : 1)) %
                  std::ssize(menus)];
  if (chord == ui::Chord{GLFW_KEY_F10}) {
    if (!any_open) return &menus.front();
    ImGui::ClosePopupToLevel(0, true);
  }
  const auto lettered = std::ranges::find(menus, chord.menu_letter(), [](const Menu& menu) { return menu.title[0]; });
  return lettered == menus.end() ? nullptr : &*lettered;
}

/// Returns whether it was pointed at in a way that opens it.
bool draw_title(const Menu& menu, const Commands& commands) {
  const ui::Unreachable by_its_letter;
  const bool open = ImGui::IsPopupOpen(menu.title);
  ui::button({.label = menu.title, .look = open ? ui::Look::normal : ui::Look::quiet});
  if (ImGui::GetIO().KeyAlt) {
    const glm::vec2 start(ui::item_min().x + ui::px(11), ui::item_max().y - ui::px(4));
    ui::canvas().AddRectFilled(start, start + glm::vec2(ui::text_width({menu.title, 1}), ui::px(1)), ui::color::accent);
  }
  // Once a menu is open, moving the pointer to another opens that.
  const bool any_open =
      std::ranges::any_of(commands.menus(), [](const Menu& other) { return ImGui::IsPopupOpen(other.title); });
  return ImGui::IsItemClicked() || (any_open && ui::mouse_delta() != glm::vec2(0) &&
                                    ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup));
}

void draw_menu(const Menu& menu, bool asked_for, const Commands& commands, const DocumentActions& documents) {
  if ((draw_title(menu, commands) || asked_for) && !ImGui::IsPopupOpen(menu.title)) ImGui::OpenPopup(menu.title);
  ImGui::SetNextWindowPos({ui::item_min().x, ui::item_max().y + ui::px(4)});
  if (!ImGui::BeginPopup(menu.title)) return;
  for (size_t i = 0; i < menu.groups.size(); ++i) {
    if (menu.groups[i].front().id == CommandId::quit) draw_recent_files(documents);
    const auto offered = [&](const Command& command) { return commands.offers(command); };
    if (i > 0 && std::ranges::any_of(menu.groups[i], offered)) ImGui::Separator();
    for (const Command& command : menu.groups[i]) {
      if (offered(command)) command_item(commands, command.id);
    }
  }
  ImGui::EndPopup();
}

}  // namespace

void draw_menu_bar(const Commands& commands, const DocumentActions& documents, bool code_shown) {
  const Menu* asked_for = menu_asked_for(commands.menus());
  for (const Menu& menu : commands.menus()) {
    draw_menu(menu, &menu == asked_for, commands, documents);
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
  ImGui::SameLine(0, ui::px(2));
  command_button(commands, CommandId::search, ui::Icon::search);

  const std::array<std::pair<CommandId, ui::Button>, 3> buttons{
      {{CommandId::gallery, {"Gallery", "Starts from a finished material.", ui::Icon::gallery}},
       {CommandId::variations, {"Variations", "Shows mutations of this material to choose from.", ui::Icon::sparkle}},
       {CommandId::export_files,
        {"Export", "Writes the maps, alone or for an engine.", ui::Icon::download, ui::Look::primary}}}};
  float width = -ImGui::GetStyle().ItemSpacing.x;
  for (const auto& [id, button] : buttons) width += ui::button_width(button) + ImGui::GetStyle().ItemSpacing.x;
  // The title is in the middle of the window, or as near to that as there is room.
  const std::string title = documents.open.title() + (documents.open.unsaved() ? "  •" : "");
  ImFont* bold = ui::context().fonts.bold();
  const float start =
      std::max(std::floor((ImGui::GetWindowWidth() - ui::text_width(title, bold)) / 2), ui::item_max().x + ui::px(16));
  ui::draw_text(title, {start, ui::item_min().y}, {ImGui::GetWindowWidth() - width - ui::px(24), ui::item_max().y},
                ui::color::text, 0, bold);
  ui::align_right(width);
  for (const auto& [id, button] : buttons) {
    command_button(commands, id, button);
    ImGui::SameLine();
  }
}

}  // namespace cellsmith::editor
