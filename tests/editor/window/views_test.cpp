// Looking at a material in the real window.
#include <gmock/gmock.h>

#include "desktop.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using Views = WindowTest;

TEST_F(Views, AMaskIsTintedAndDraggingItsHistogramCompilesNothing) {
  home.write(
      "tile.cellsmith",
      text_with(
          R"({"source": "perlin", "cells": 4}, {"source": "flat", "mask": {"read": "height", "range": [0, 0.1]}})"));
  EditorWindow editor(home, {file}, {1280, 900});
  const auto redness = [&] {
    const Image picture = editor.picture("viewport/picture");
    const Image middle = crop(picture, {picture.size / 2 - 120, {240, 240}});
    return mean(channel_of(middle, 0)) - mean(channel_of(middle, 1));
  };
  editor.click("layers/1/row");
  editor.click("inspector/Tone");
  EXPECT_LT(redness(), 0.05);
  editor.click("inspector/mask/Show");
  const double open = redness();
  EXPECT_GT(open, 0.3);
  const int compiled = editor.count("compilations");
  editor.drag("inspector/mask/histogram", {200, 0}, 0.15);
  EXPECT_LT(redness(), open - 0.1);
  EXPECT_EQ(editor.count("compilations"), compiled);
}

TEST_F(Views, FramesThatPaintOnlyWhatChangedLeaveTheWindowAsWholeOnesDo) {
  EditorWindow editor(home, {file});
  const Image before = editor.picture("viewport/picture");
  const glm::ivec4 seed = editor.box("inspector/seed");
  editor.xdotool({"mousemove", std::to_string(seed.x + 4), std::to_string((seed.y + seed.w) / 2), "mousedown", "1"});
  for (int i = 0; i < 5; ++i) editor.xdotool({"sleep", "0.05", "mousemove_relative", "9", "0"});
  ASSERT_TRUE(stops_changing([&] { return editor.count("frames"); }));
  editor.rest();
  const std::array held{editor.picture("viewport/picture"), editor.picture("layers/0/row")};
  EXPECT_GT(largest_difference(held[0], before), 0.1);
  editor.xdotool({"mouseup", "1"});
  editor.press("shift");
  EXPECT_EQ(largest_difference(held[0], editor.picture("viewport/picture")), 0);
  EXPECT_EQ(largest_difference(held[1], editor.picture("layers/0/row")), 0);
}

TEST_F(Views, AHugeMapShowsItsTruePixels) {
  const std::string text =
      R"({"cellsmith": 1, "size": [16384, 64], "layers": [{"source": "white", "cells": [16384, 64]}]})";
  EditorWindow editor(home, {home.write("tile.cellsmith", text)});
  editor.press("l");
  editor.click("view/handles");
  editor.press("1");
  const Image picture = channel_of(editor.picture("viewport/picture"), 0);
  const Image exported = channel_of(renderer().render(saved(), Map::color), 0);
  const glm::ivec2 half(280, 30);
  EXPECT_LT(largest_difference(crop(picture, {(picture.size + 1) / 2 - half, 2 * half}),
                               crop(exported, {exported.size / 2 - half, 2 * half})),
            1.6 / 255);
}

TEST_F(Views, AVolumeIsMarchedAndSlicedAndOffersOnlyWhatItCanUse) {
  home.write("tile.cellsmith", R"({"cellsmith": 2, "domain": "volume", "size": [24, 16, 8], "layers": [
      {"source": "perlin", "cells": 2}]})");
  EditorWindow editor(home, {file}, {1000, 600});
  const Image cloud = editor.picture("viewport/picture");
  editor.click("view/map");
  EXPECT_TRUE(editor.shows("view/map/Opacity"));
  EXPECT_FALSE(editor.shows("view/Normal") || editor.shows("view/map/Normal"));
  editor.press("Escape");
  editor.set("inspector/offset_z", "0.5");
  EXPECT_GT(largest_difference(editor.picture("viewport/picture"), cloud), 0.1);
  editor.press("x");
  const Image slice = editor.picture("viewport/picture");
  editor.press("period");
  EXPECT_TRUE(editor.shows("volume/slice"));
  EXPECT_GT(largest_difference(editor.picture("viewport/picture"), slice), 0.01);
  editor.click("inspector/Material");
  editor.click("inspector/document/Plane");
  EXPECT_FALSE(editor.shows("volume/slice"));
  editor.press("ctrl+z");
  editor.press("ctrl+s");
  EXPECT_EQ(volume_size(saved()), glm::ivec3(24, 16, 8));
  EXPECT_EQ(saved().layers[0].offset_z, 0.5);
}

TEST_F(Views, TheTabsThatFitStayAndTheOtherMapsAreInAList) {
  EditorWindow editor(home, {file}, {1440, 600});
  EXPECT_FALSE(editor.shows("view/Opacity"));
  editor.click("view/Color");
  EXPECT_LT(editor.box("view/map").z, editor.box("view/1×").x);
  editor.click("view/map");
  EXPECT_FALSE(editor.shows("view/map/Color"));
  editor.click("view/map/Opacity");
  EXPECT_TRUE(editor.comes_to_show(1));
  editor.click("view/3D");
  EXPECT_LT(editor.box("view/map").z, editor.box("view/shape").x);
}

}  // namespace
}  // namespace cellsmith::test
