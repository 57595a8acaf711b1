#include "editor/ui/tab_order.hpp"

#include <gmock/gmock.h>

namespace cellsmith::editor {
namespace {

using ui::Role;

unsigned id_of(const ui::TabStop* stop) { return stop == nullptr ? 0 : stop->id; }

/// A stop that fills one square of a grid.
ui::TabStop stop_at(unsigned id, Role role, unsigned pane, glm::vec2 square, std::string path = {}) {
  return {id, role, pane, 20.0F * square, 20.0F * square + 18.0F, std::move(path)};
}

std::vector<ui::TabStop> three_panes() {
  std::vector<ui::TabStop> stops{stop_at(1, Role::button, 10, {0, 0}), stop_at(2, Role::button, 20, {0, 1}),
                                 stop_at(3, Role::number, 20, {0, 2}), stop_at(4, Role::list, 30, {5, 1}),
                                 stop_at(5, Role::text, 30, {5, 2})};
  stops[2].preferred = true;
  return stops;
}

TEST(TabOrder, GoesRoundEveryStopEitherWayAndStartsAtThePreferredOne) {
  const ui::TabOrder order(three_panes());
  EXPECT_EQ(id_of(order.after(1, 1)), 2);
  EXPECT_EQ(id_of(order.after(5, 1)), 1);
  EXPECT_EQ(id_of(order.after(1, -1)), 5);
  EXPECT_EQ(id_of(order.after(99, 1)), 3);
  EXPECT_EQ(id_of(order.after(99, -1)), 5);
  EXPECT_EQ(ui::TabOrder().after(1, 1), nullptr);
  EXPECT_EQ(ui::TabOrder().in_pane_after(1, -1), nullptr);
}

TEST(TabOrder, EntersAPaneAtTheSameStopFromEitherSide) {
  const ui::TabOrder order(three_panes());
  EXPECT_EQ(id_of(order.in_pane_after(1, 1)), 3);
  EXPECT_EQ(id_of(order.in_pane_after(5, -1)), 3);
  EXPECT_EQ(id_of(order.in_pane_after(2, 1)), 4);
  EXPECT_EQ(id_of(order.in_pane_after(1, -1)), 4);
}

TEST(TabOrder, ArrowsCrossAGridWithAShortLastRowAndLettersGoRoundIt) {
  const ui::TabOrder order({stop_at(9, Role::number, 0, {0, -1}, "size"), stop_at(1, Role::item, 0, {0, 0}, "a/Sand"),
                            stop_at(2, Role::item, 0, {1, 0}, "s/bark"), stop_at(3, Role::item, 0, {2, 0}, "a/slate"),
                            stop_at(4, Role::item, 0, {0, 1}, "a/moss")});
  EXPECT_EQ(id_of(order.toward(1, {1, 0})), 2);
  EXPECT_EQ(id_of(order.toward(3, {0, 1})), 4);
  EXPECT_EQ(id_of(order.toward(4, {0, -1})), 1);
  EXPECT_EQ(order.toward(4, {1, 0}), nullptr);
  EXPECT_EQ(order.toward(1, {0, -1}), nullptr);
  EXPECT_EQ(id_of(order.end_item(-1)), 1);
  EXPECT_EQ(id_of(order.end_item(1)), 4);
  EXPECT_EQ(id_of(order.item_starting(1, 'S')), 3);
  EXPECT_EQ(id_of(order.item_starting(3, 'S')), 1);
}

TEST(TabOrder, AStopThatGoesLeavesTheFocusInItsPane) {
  const ui::TabOrder before(three_panes());
  std::vector<ui::TabStop> stops = three_panes();
  std::erase_if(stops, [](const ui::TabStop& stop) { return stop.id == 1 || stop.id == 3 || stop.id == 4; });
  const ui::TabOrder after(stops);
  EXPECT_EQ(id_of(after.in_place_of(4, before)), 5);
  EXPECT_EQ(id_of(after.in_place_of(3, before)), 2);
  EXPECT_EQ(after.in_place_of(1, before), nullptr);
}

}  // namespace
}  // namespace cellsmith::editor
