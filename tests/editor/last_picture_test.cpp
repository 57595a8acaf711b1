#include <gtest/gtest.h>

#include "editor/view/present.hpp"
#include "support/rendering.hpp"

namespace cellsmith::test {
namespace {

class LastPicture : public testing::Test {
 protected:
  void show(std::optional<Map> map, const char* source = "perlin") {
    const editor::Scene scene{
        .document{.size{16, 16}, .layers{{.noise{.source = source}}}}, .map = map, .viewport{16, 16}};
    do {
      preview.update(scene, {1, 1, 1});
    } while (preview.refining());
  }

  editor::Preview preview{renderer().pipeline()};
};

TEST_F(LastPicture, OfOneMapStandsForNoOtherView) {
  show(Map::color);
  EXPECT_TRUE(preview.has_picture_of(Map::color));
  EXPECT_FALSE(preview.has_picture_of(Map::height));
  for (const std::optional<Map> view : {std::optional(Map::height), std::optional<Map>(), std::optional(Map::color)}) {
    show(view, "no-such-source");
    ASSERT_FALSE(preview.faults().empty());
    EXPECT_EQ(preview.has_picture_of(view), view == Map::color);
  }
}

TEST_F(LastPicture, OfTheLitViewStandsForEveryMap) {
  show(std::nullopt);
  show(Map::height, "no-such-source");
  EXPECT_TRUE(preview.has_picture_of(Map::height));
}

TEST_F(LastPicture, StaysWholeWhileItIsDrawnOverInPlace) {
  // It is so small that its draft is the real thing.
  show(Map::height);
  editor::Scene edited = preview.scene();
  ++edited.document.seed;
  // With no time, it takes one step.
  preview.update(edited, {1, 0, 0});
  ASSERT_EQ(preview.material_in_progress(), preview.material());
  ASSERT_EQ(preview.material()->rows_done(), 0);
  const std::vector<editor::PaintedMaps> painted = editor::maps_to_paint(preview);
  ASSERT_EQ(painted.size(), 1);
  EXPECT_EQ(painted[0].ready, 1);
}

}  // namespace
}  // namespace cellsmith::test
