#include "editor/commands.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <stdexcept>

namespace cellsmith::editor {

const Command* Commands::find(const std::function<bool(const Command&)>& wanted) const {
  for (const Menu& menu : menus_) {
    for (const std::vector<Command>& group : menu.groups) {
      if (const auto found = std::ranges::find_if(group, wanted); found != group.end()) return &*found;
    }
  }
  return nullptr;
}

const Command& Commands::operator[](CommandId id) const {
  const Command* found = find([id](const Command& command) { return command.id == id; });
  if (found == nullptr) throw std::logic_error("a command is in no menu");
  return *found;
}

void Commands::run(CommandId id) const {
  runner_([this, &command = (*this)[id]] {
    if (offers(command) && command.enabled()) command.action();
  });
}

void Commands::run_shortcut(ui::Chord chord) const {
  if (chord == ui::Chord{GLFW_KEY_Y, GLFW_MOD_CONTROL}) return run(CommandId::redo);
  if (const Command* found = find([&](const Command& command) { return command.chord == chord && offers(command); }))
    run(found->id);
}

}  // namespace cellsmith::editor
