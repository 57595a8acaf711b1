#include "editor/panels/command_widgets.hpp"

#include <fmt/format.h>

#include "editor/ui/menus.hpp"

namespace cellsmith::editor {

void command_button(const Commands& commands, CommandId id, ui::Icon icon, bool lit) {
  const Command& command = commands[id];
  ImGui::BeginDisabled(!command.enabled());
  const bool pressed = ui::icon_button(command.label, icon,
                                       fmt::format("{}\nShortcut: {}", command.label, describe(command.chord)), lit);
  ImGui::EndDisabled();
  if (pressed) commands.run(id);
}

void command_button(const Commands& commands, CommandId id, const ui::Button& button) {
  ImGui::BeginDisabled(!commands.offers(commands[id]) || !commands[id].enabled());
  const bool pressed = ui::button(button);
  ImGui::EndDisabled();
  if (pressed) commands.run(id);
}

void command_item(const Commands& commands, CommandId id) {
  const Command& command = commands[id];
  if (ui::menu_item(command.label, describe(command.chord), command.checked != nullptr && *command.checked,
                    command.enabled()))
    commands.run(id);
}

}  // namespace cellsmith::editor
