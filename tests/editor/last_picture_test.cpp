#include <gtest/gtest.h>

#include "editor/view/preview.hpp"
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

}  // namespace
}  // namespace cellsmith::test
