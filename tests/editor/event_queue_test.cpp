#include "editor/ui/event_queue.hpp"

#include <gmock/gmock.h>

#include "editor/ui/imgui.hpp"

namespace cellsmith::editor {
namespace {

TEST(EventQueue, ClicksOnThePixelThatItIsGivenWhereACoordinateIsTwoPixels) {
  ImGui::CreateContext();
  ui::EventQueue events;
  std::vector<glm::vec2> moves;
  const auto feed = [&] {
    events.feed_imgui({2, 2}, [&](const ui::EventQueue::Event& event) {
      if (event.kind == ui::EventQueue::Event::Kind::move) moves.push_back(event.position);
      return ui::EventQueue::Route::onward;
    });
  };
  events.push({ui::EventQueue::Event::Kind::move, {7, 9}});
  feed();
  events.right_click({300, 80});
  while (events.pending()) feed();
  EXPECT_THAT(moves, testing::ElementsAre(glm::vec2(7, 9), glm::vec2(150, 40), glm::vec2(7, 9)));
  ImGui::DestroyContext();
}

}  // namespace
}  // namespace cellsmith::editor
