// Where keys lead: Tab among the inputs, and shortcuts among the commands.
#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include "editor/commands.hpp"
#include "editor/ui/tab_order.hpp"

namespace cellsmith::editor {
namespace {

/// Draws inputs 1, 2 and 4 in one pane and 3 in another. Returns the one that Tab came to, or 0.
unsigned frame(ui::TabOrder& order, int step) {
  order.begin_frame(step);
  unsigned reached = 0;
  for (const unsigned input : {1, 2, 3, 4}) reached += order.visit(input, input == 3 ? 20 : 10) ? input : 0;
  return reached;
}

TEST(TabOrder, GoesRoundOnePaneEitherWayFromTheInputLastUsed) {
  ui::TabOrder order;
  EXPECT_EQ(frame(order, 0), 0);
  order.set_current(2);
  EXPECT_EQ(frame(order, 1), 4);
  EXPECT_EQ(frame(order, 0), 0);
  EXPECT_EQ(frame(order, 1), 1);
  EXPECT_EQ(frame(order, -1), 4);
  order.set_current(99);
  EXPECT_EQ(frame(order, 1), 1);
}

TEST(Commands, RunByIdOrKeyAndOnlyIfEnabledOnceTheEditHasEnded) {
  std::string log;
  bool can_undo = false;
  const std::vector<Command> group{
      {CommandId::undo, "Same", {GLFW_KEY_Z, GLFW_MOD_CONTROL}, [&] { log += "u"; }, [&] { return can_undo; }},
      {CommandId::redo, "Same", {}, [&] { log += "r"; }},
      {CommandId::save, "Same", {}, [&] { log += "s"; }, [] { return false; }}};
  const Commands commands({{"Edit", {group}}}, [&](const std::function<void()>& command) {
    can_undo = true;
    command();
  });
  commands.run_shortcut({GLFW_KEY_Z, GLFW_MOD_CONTROL});
  commands.run_shortcut({GLFW_KEY_Z, 0});
  commands.run(CommandId::redo);
  commands.run(CommandId::save);
  commands.run_shortcut({GLFW_KEY_Y, GLFW_MOD_CONTROL});
  EXPECT_EQ(log, "urr");
}

}  // namespace
}  // namespace cellsmith::editor
