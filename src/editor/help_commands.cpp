#include "editor/help_commands.hpp"

#include <GLFW/glfw3.h>

#include "base/folders.hpp"
#include "editor/app.hpp"
#include "editor/dialogs/graphics_report.hpp"
#include "editor/dialogs/keyboard_help.hpp"
#include "editor/model/manual.hpp"
#include "editor/search_items.hpp"
#include "editor/system/open_outside.hpp"

namespace cellsmith::editor {
namespace {

using Id = CommandId;

void open_manual(DialogStack& dialogs, Notice& notice) {
  const std::optional<std::filesystem::path> page = find_manual(executable_folder());
  if (!page)
    return dialogs.tell("There is no manual here", "It is the folder \"docs\" of Cellsmith's package or source.");
  if (!open_outside(*page))
    return dialogs.tell("The manual did not open", "No program was found to show it. It begins at " + page->string());
  // The program that was started may yet fail, and says so only to a terminal.
  notice.show("Opening the manual, " + page->string());
}

void tell_about(DialogStack& dialogs) {
  dialogs.tell("Cellsmith " CELLSMITH_VERSION,
               "Each layer makes one noise. Its Tone page shapes that into a value, and its Writes page puts the "
               "value into the colour, the height and the other maps.\n\nRest the pointer on any control to see "
               "what it does, and right-click a setting to reset it. The Help menu opens the manual.\n\n"
               "Cellsmith is free software, under the MIT licence.");
}

}  // namespace

Menu help_menu(App& app) {
  const Command manual{.id = Id::manual,
                       .label = "The manual",
                       .chord{GLFW_KEY_F1},
                       .action = [&app] { open_manual(app.dialogs, app.notice); },
                       .tags = "documentation docs guide tutorial"};
  const auto find = [&app] { app.dialogs.open(command_search_dialog([&app] { return search_items(app); })); };
  const auto keys = [&app] { app.dialogs.open(keyboard_help_dialog(app.code.shown)); };
  const Command report{.id = Id::graphics_report,
                       .label = "Graphics report…",
                       .action = [&app] { app.dialogs.open(graphics_report_dialog(app.rendering.workers())); },
                       .tags = "doctor gpu driver opengl bug test"};
  return {"Help",
          {{manual,
            {Id::search, "Search…", {GLFW_KEY_K, GLFW_MOD_CONTROL}, find},
            {Id::keyboard_help, "The keyboard", {}, keys}},
           {report, {Id::about, "About Cellsmith", {}, [&app] { tell_about(app.dialogs); }}}}};
}

}  // namespace cellsmith::editor
