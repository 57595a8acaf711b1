#include "editor/commands.hpp"

#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

namespace cellsmith::editor {
namespace {

TEST(Commands, RunByIdOrKeyAndOnlyIfEnabledOnceTheEditHasEnded) {
  std::string log;
  bool can_undo = false;
  const std::vector<Command> group{
      {CommandId::undo, "Same", {GLFW_KEY_Z, GLFW_MOD_CONTROL}, [&] { log += "u"; }, [&] { return can_undo; }},
      {CommandId::redo, "Same", {}, [&] { log += "r"; }},
      {CommandId::save, "Same", {}, [&] { log += "s"; }, [] { return false; }}};
  const auto runner = [&](const std::function<void()>& command) {
    can_undo = true;
    command();
  };
  const Domain domain = Domain::plane;
  const Commands commands({{"Edit", {group}}}, runner, domain);
  commands.run_shortcut({GLFW_KEY_Z, GLFW_MOD_CONTROL});
  commands.run_shortcut({GLFW_KEY_Z, 0});
  commands.run(CommandId::redo);
  commands.run(CommandId::save);
  commands.run_shortcut({GLFW_KEY_Y, GLFW_MOD_CONTROL});
  EXPECT_EQ(log, "urr");
}

TEST(Commands, TheirKeysAreSpelledAsOnTheKeyboard) {
  EXPECT_EQ(ui::describe({GLFW_KEY_S, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT}), "Ctrl+Shift+S");
  EXPECT_EQ(ui::describe({GLFW_KEY_F1}), "F1");
  EXPECT_EQ(ui::describe({GLFW_KEY_F12}), "F12");
  EXPECT_EQ(ui::describe({GLFW_KEY_DELETE}), "Delete");
  EXPECT_EQ(ui::describe({}), "");
}

}  // namespace
}  // namespace cellsmith::editor
