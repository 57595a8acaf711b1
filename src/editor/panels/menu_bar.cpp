#include "editor/actions.hpp"
#include "editor/commands.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

constexpr std::array<const char*, 6> menus{"File", "Edit", "Layer", "Shader", "View", "Help"};

void draw_recent_files(App& app) {
  if (app.preferences.recent_files.empty()) return;
  ImGui::Separator();
  ui::text("Recent", ui::color::faint, ui::context().fonts.small());
  // Opening one reorders the list.
  for (const std::string& file : std::vector(app.preferences.recent_files)) {
    ImGui::PushID(file.c_str());
    if (ui::menu_item(std::filesystem::path(file).filename().string())) open_input(app, file);
    ui::tooltip(file);
    ImGui::PopID();
  }
}

void draw_menu(App& app, const char* menu) {
  // Once a menu is open, pointing at another opens that.
  const bool any_open = std::ranges::any_of(menus, [](const char* name) { return ImGui::IsPopupOpen(name); });
  const bool open = ImGui::IsPopupOpen(menu);
  ui::button({.label = menu, .look = open ? ui::Look::normal : ui::Look::quiet});
  if (!open &&
      (ImGui::IsItemClicked() || (any_open && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup))))
    ImGui::OpenPopup(menu);
  ImGui::SetNextWindowPos({ui::item_min().x, ui::item_max().y + ui::px(4)});
  if (!ImGui::BeginPopup(menu)) return;
  for (const Command& entry : commands()) {
    if (entry.menu != menu) continue;
    if (entry.name == "Quit") draw_recent_files(app);
    if (entry.starts_group) ImGui::Separator();
    if (ui::menu_item(entry.name, describe(entry.chord), false, entry.enabled(app))) run(app, entry);
  }
  ImGui::EndPopup();
}

}  // namespace

void command_button(App& app, std::string_view name, ui::Icon icon) {
  const Command& chosen = command(name);
  ImGui::BeginDisabled(!chosen.enabled(app));
  const bool pressed = ui::icon_button(name, icon, fmt::format("{}\nShortcut: {}", name, describe(chosen.chord)));
  ImGui::EndDisabled();
  if (pressed) run(app, chosen);
}

void draw_menu_bar(App& app) {
  for (const char* menu : menus) {
    draw_menu(app, menu);
    ImGui::SameLine(0, 0);
  }
  ImGui::SameLine(0, ui::px(12));
  command_button(app, "Undo", ui::Icon::undo);
  ImGui::SameLine(0, ui::px(2));
  command_button(app, "Redo", ui::Icon::redo);
  ImGui::SameLine(0, ui::px(12));
  ui::icon_toggle("code", ui::Icon::code, "Shows the selected layer's GLSL beside the picture.\nShortcut: C",
                  app.code.shown);

  const std::array<ui::Button, 3> buttons{
      {{"Gallery", "Starts from a finished material.", ui::Icon::gallery},
       {"Variations", "Shows mutations of this material to choose from.", ui::Icon::sparkle},
       {"Export", "Writes the maps, alone or for an engine.", ui::Icon::download, ui::Look::primary}}};
  float width = -ImGui::GetStyle().ItemSpacing.x;
  for (const ui::Button& button : buttons) width += ui::button_width(button) + ImGui::GetStyle().ItemSpacing.x;
  const float inset = std::max(width, ui::item_max().x) + ui::px(24);
  ui::draw_text(app.work.title() + (app.work.unsaved() ? "  •" : ""), {inset, ui::item_min().y},
                {ImGui::GetWindowWidth() - inset, ui::item_max().y}, ui::color::text, 0.5F, ui::context().fonts.bold());
  ui::align_right(width);
  for (const ui::Button& button : buttons) {
    const Command& chosen = command(std::string(button.label) + "…");
    ImGui::BeginDisabled(!chosen.enabled(app));
    if (ui::button(button)) run(app, chosen);
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
}

}  // namespace cellsmith::editor
