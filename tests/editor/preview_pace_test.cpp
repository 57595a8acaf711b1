#include <gtest/gtest.h>

#include <cmath>

#include "editor/view/preview.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

/// How many drafts it takes to reach `wanted`, if each level takes twice the last and `wanted` just fits.
int drafts_to_settle(editor::Pace pace, int wanted, int top) {
  int drafts = 0;
  for (; pace.level(top) != wanted && drafts < 100; ++drafts)
    pace.measured(0.9 * std::exp2(pace.level(top) - wanted), top);
  return drafts;
}

TEST(DraftPace, SettlesOnTheFinestLevelWithinTheBudget) {
  for (const int start : {0, 9}) {
    editor::Pace pace(start);
    for (int draw = 0; draw < 40; ++draw) pace.measured(std::exp2(pace.level(9)) / 40, 9);
    EXPECT_EQ(pace.level(9), 5);
  }
}

TEST(DraftPace, CrossesManyLevelsInAFewDrafts) {
  EXPECT_LE(drafts_to_settle(editor::Pace(3), 11, 11), 6);
  EXPECT_LE(drafts_to_settle(editor::Pace(11), 0, 11), 3);
}

TEST(DraftPace, GoesToTheTopOnlyIfTheFinishedPictureFitted) {
  editor::Pace pace(3);
  pace.measured_top(0.9, 9);
  EXPECT_EQ(pace.level(9), 3);
  pace.measured_top(0.4, 9);
  EXPECT_EQ(pace.level(9), 9);
}

TEST(DraftPace, ShowsTheFullPictureByTheThirdFrameOfADragWithTimeToSpare) {
  constexpr editor::Budget ample{1e6, 1e6, 1e6};
  editor::Scene scene{.document = changed(document_with(R"({"source": "value"})"), {"size=1024"}), .map = Map::height};
  // A draft that compiles is not measured.
  editor::Preview(renderer().pipeline()).update(scene, ample);
  editor::Preview preview(renderer().pipeline());
  std::vector<int> sides;
  for (int frame = 0; frame < 4; ++frame) {
    ++scene.document.seed;
    preview.update(scene, ample);
    sides.push_back(preview.material()->resolution().x);
  }
  EXPECT_EQ(sides, (std::vector{131, 369, 1024, 1024}));
}

}  // namespace
}  // namespace cellsmith::test
