#include "editor/model/preferences.hpp"

#include <gmock/gmock.h>

#include "export/export_plan.hpp"
#include "support/files.hpp"

namespace cellsmith::editor {
namespace {

TEST(Preferences, SurviveARestart) {
  const test::ScratchFolder folder;
  Preferences preferences{.window{{1300, 800}, 1.25F},
                          .left_pane = 300,
                          .scale = 1.5F,
                          .own_file_browser = true,
                          .exporting{.folder = "纹理",
                                     .target = Target::unity,
                                     .images{{.map = Map::ao}, {.name = "T_{name}", .channels{{.layer = "moss"}}}},
                                     .format = Format::tga,
                                     .directx = true,
                                     .width = 2048},
                          .export_places{"here"}};
  for (const char* file : {"a", "b", "a"}) preferences.remember_file(file);
  EXPECT_THAT(preferences.recent_files, testing::ElementsAre("a", "b"));
  preferences.save(folder / "new/preferences.json");
  EXPECT_EQ(Preferences::load(folder / "new/preferences.json"), preferences);
}

TEST(Preferences, ABadValueCostsOnlyItself) {
  const test::ScratchFolder folder;
  const auto file = folder.write(
      "p.json", R"({"scale": 1e9, "window_width": "wide", "recent_files": [1], "export_target": 5, "left_pane": 333})");
  EXPECT_EQ(Preferences::load(file), Preferences{.left_pane = 333});
  EXPECT_EQ(Preferences::load(folder.write("p.json", "[1]")), Preferences());
}

TEST(Preferences, TheMapsThatAnEarlierReleaseListedBecomeImages) {
  const test::ScratchFolder folder;
  const auto images = [&](const char* text) {
    return Preferences::load(folder.write("p.json", text)).exporting.images;
  };
  EXPECT_EQ(images(R"({"export_target": 0, "export_maps": ["color", "ao"]})"), plain_images({Map::color, Map::ao}));
  EXPECT_THAT(images(R"({"export_target": 2, "export_maps": ["color"]})"), testing::IsEmpty());
  EXPECT_THAT(images(R"({"export_target": 0, "export_maps": ["colr", 1]})"), testing::IsEmpty());
}

}  // namespace
}  // namespace cellsmith::editor
