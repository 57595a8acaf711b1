#include <gtest/gtest.h>

#include <cmath>

#include "editor/view/preview.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr editor::Budget ample{1e6, 1e6, 1e6};

/// The levels of some drafts in a row, if time follows area and `fitting` just fits.
std::vector<int> levels_drafted(editor::DraftPace pace, int fitting, int top, int drafts) {
  std::vector<int> levels;
  while (std::ssize(levels) < drafts)
    pace.measured(0.9 * std::exp2((levels.emplace_back(pace.level(top)) - fitting) / 2.0), top);
  return levels;
}

TEST(DraftPace, CrossesManyLevelsInAFewDraftsAndThenStays) {
  EXPECT_EQ(levels_drafted(editor::DraftPace(6), 17, 19, 5), (std::vector{6, 12, 17, 17, 17}));
  EXPECT_EQ(levels_drafted(editor::DraftPace(18), 1, 19, 5), (std::vector{18, 3, 3, 1, 1}));
}

TEST(DraftPace, ForgivesOneSlowDraft) {
  editor::DraftPace pace(9);
  for (const double load : {0.9, 4.0, 0.9}) pace.measured(load, 19);
  EXPECT_EQ(pace.level(19), 9);
}

TEST(DraftPace, GoesToTheFinishedPictureOnlyWithPlentyOfRoomOrOnceThatHasFitted) {
  EXPECT_EQ(levels_drafted(editor::DraftPace(6), 21, 19, 6).back(), 18);
  EXPECT_EQ(levels_drafted(editor::DraftPace(6), 26, 19, 6).back(), 19);
  editor::DraftPace pace(6);
  pace.measured_top(15, 19);
  EXPECT_EQ(pace.level(19), 11);
  pace.measured_top(0.9, 19);
  EXPECT_EQ(pace.level(19), 19);
}

TEST(DraftPace, NeverClimbsToWhereTheFirstDraftWouldBeALongWait) {
  editor::DraftPace pace(6);
  pace.limit(20, 18);
  EXPECT_EQ(levels_drafted(pace, 30, 19, 6).back(), 14);
}

TEST(DraftPace, ShowsTheFullPictureByTheThirdFrameOfADragWithTimeToSpare) {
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

TEST(DraftPace, BeginsAgainCoarselyWhenADraftIsFarTooLate) {
  editor::Scene scene{.document = changed(document_with(R"({"source": "value"})"), {"size=1024"}), .map = Map::height};
  editor::Preview preview(renderer().pipeline());
  for (int frame = 0; frame < 5; ++frame) {
    ++scene.document.seed;
    preview.update(scene, ample);
  }
  ASSERT_EQ(preview.material()->resolution().x, 1024);
  ++scene.document.seed;
  do {
    preview.update(scene, {.draft = 1e-9, .draft_frame = 1, .refining_frame = 0});
  } while (preview.drafting());
  EXPECT_EQ(preview.material()->resolution().x, 131);
  EXPECT_TRUE(preview.refining());
}

TEST(DraftPace, SpendsItsPixelsOnWhatIsInViewAndFollowsThat) {
  const editor::Scene scene{.document = changed(document_with(R"({"source": "value"})"), {"size=1024"}),
                            .map = Map::height};
  editor::Preview preview(renderer().pipeline());
  for (const double corner : {0.125, 0.625}) {
    preview.look({glm::dvec2(corner), glm::dvec2(corner + 0.125)});
    EXPECT_TRUE(preview.drafting());
    preview.update(scene, ample);
    ASSERT_EQ(preview.material()->resolution().x, 1024);
    const Rect seen{glm::ivec2(static_cast<int>(1024 * corner)), {128, 128}};
    Image shown(seen.size, 1);
    renderer().pipeline().read(preview.material()->texture(Map::height), seen, shown);
    EXPECT_LT(largest_difference(shown, crop(renderer().render(scene.document, Map::height), seen)), 1e-4);
  }
}

}  // namespace
}  // namespace cellsmith::test
