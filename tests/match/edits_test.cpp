#include <gmock/gmock.h>

#include "match/free_controls.hpp"
#include "match/grading.hpp"
#include "match/posing.hpp"
#include "support/statistics.hpp"
#include "wall.hpp"

namespace cellsmith::test {
namespace {

TEST(Posing, MovesTheSliderThatCountsBricksAndScalesTheRestToSuit) {
  const Document scaled = reopened(rescaled(wall(), 1.48, catalog()));
  EXPECT_EQ(scaled.controls[0].value, ControlValue(0.5));
  EXPECT_EQ(layer_called(scaled, "bricks").noise.cells, (CellCount{6, 18}));
  EXPECT_EQ(layer_called(scaled, "grit").noise.cells, CellCount{60});
  EXPECT_EQ(drive_count(scaled), drive_count(wall()));
  EXPECT_EQ(layer_called(changed(scaled, {"brick size=2"}), "bricks").noise.cells, (CellCount{2, 6}));
}

TEST(Posing, GoesPastThatSlidersEndByAWholeMultiple) {
  const Document scaled = reopened(rescaled(wall(), 4, catalog()));
  EXPECT_EQ(layer_called(scaled, "bricks").noise.cells, (CellCount{16, 48}));
  EXPECT_EQ(layer_called(changed(scaled, {"brick size=2"}), "bricks").noise.cells, (CellCount{4, 12}));
}

TEST(Posing, KeepsBricksInStepWithNoSliderAndTheOtherControlsRoundTheResult) {
  const Document loose = controlled(R"({"name": "grit", "value": 1, "range": [0, 2], "drives": [
                                          {"key": "layers.grit.cells", "to": [20, 60]}]})",
                                    R"({"name": "bricks", "source": "blocks", "cells": [4, 12]},
                                       {"name": "grit", "source": "perlin", "cells": 40})");
  const Document scaled = reopened(rescaled(loose, 1.45, catalog()));
  EXPECT_EQ(layer_called(scaled, "bricks").noise.cells, (CellCount{6, 18}));
  EXPECT_NEAR(scaled.material.depth, loose.material.depth / 1.5, 1e-4);
  EXPECT_EQ(scaled.controls, loose.controls);
  EXPECT_EQ(layer_called(changed(scaled, {"grit=0"}), "grit").noise.cells, CellCount{30});
}

TEST(Posing, ScalesLengthsOnThePictureButNotWhatIsDrawnInsideCells) {
  const Document scaled = rescaled(controlled("", R"(
      {"name": "stones", "source": "cellular", "cells": 1, "warp": {"cells": 10, "amount": 0.2},
       "filters": [{"type": "blur", "radius": 0.01}, {"type": "streak", "length": 0.6}]},
      {"name": "grain", "source": "perlin", "inside": "stones", "cells": 8, "mask": {"read": "slope", "radius": 0.02}})"),
                                   0.25, catalog());
  const Layer& stones = scaled.layers[0];
  EXPECT_EQ(stones.noise.cells.across, 1);
  EXPECT_EQ(stones.warp.value_or(Warp()).noise.cells.across, 3);
  EXPECT_EQ(stones.filters[0].params.at("radius"), Value(0.04));
  EXPECT_EQ(stones.filters[1].params.at("length"), Value(1.0));
  EXPECT_EQ(scaled.layers[1].noise.cells.across, 8);
  EXPECT_EQ(scaled.layers[1].mask.value_or(Mask()).radius, 0.08);
}

TEST(Posing, TurnsThePictureAsAWhole) {
  const Image upright = color_map(wall());
  Image expected(upright.size, 3);
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x)
      std::copy_n(&upright.values[upright.index(63 - y, x)], 3, &expected.values[expected.index(x, y)]);
  }
  EXPECT_LT(mean_difference(color_map(turned(wall(), catalog())), expected), 0.002);
  EXPECT_FALSE(can_turn(Document{.size{64, 32}}));
}

TEST(Grading, GradesThePictureThroughTheDocumentsOwnColours) {
  const ColorGrade grade{.contrast = 1.3F, .saturation = 0.5F, .hue_slope{0.1F, 0}, .shift{0.3F, -0.5F, 0.4F}};
  const Document result = reopened(graded(gradable(wall()), grade, catalog()));
  const Image expected = image_from_log(graded(appearance(wall(), 64), grade).color);
  EXPECT_GT(mean_difference(color_map(wall()), expected), 0.05);
  EXPECT_LT(mean_difference(color_map(result), expected), 0.015);
  EXPECT_EQ(result.layers.size(), wall().layers.size());
  EXPECT_EQ(drive_count(result), drive_count(wall()));
  EXPECT_EQ(std::get<Color>(result.controls[2].value), color_from_log(grade(log_color({0x90, 0x50, 0x38}))));
}

TEST(Grading, LeavesAColourControlAbleToColourAGreyResult) {
  const Document grey = reopened(graded(wall(), {.saturation = 0}, catalog()));
  const auto redness = [](const Image& image) { return mean(channel_of(image, 0)) - mean(channel_of(image, 2)); };
  EXPECT_NEAR(redness(color_map(grey)), 0, 0.002);
  EXPECT_GT(redness(color_map(changed(grey, {"brick color=#a04020"}))), 0.2);
}

TEST(Grading, GivesColoursToADocumentThatHasNone) {
  const ColorGrade redder{.shift{0, 0.5F, 0}};
  for (const char* layer : {R"({"source": "perlin"})", R"({"source": "perlin", "writes": [{"map": "height"}]})"}) {
    const Document plain = controlled("", layer);
    EXPECT_LT(largest_difference(color_map(gradable(plain)), color_map(plain)), 0.01) << layer;
    EXPECT_NEAR(spread_of(appearance(graded(gradable(plain), redder, catalog()), 64).color).mean.y, 0.5, 0.03) << layer;
  }
}

TEST(Grading, KeepsShadeOutOfTheColours) {
  const Appearance deep = appearance(changed(wall(), {"material.depth=0.05"}));
  const ColorSpread photo = spread_of(seen(deep, 1));
  const auto change = [&](float light) {
    return mean_difference(image_from_log(graded(deep, grade_towards(photo, deep, light, {})).color),
                           image_from_log(deep.color));
  };
  EXPECT_LT(change(1), 0.002);
  EXPECT_GT(change(0), 0.02);
}

TEST(FreeControls, AreTheControlsThatCompileNothingAndAreNotTheSize) {
  const FreeControls controls(paving(), catalog());
  EXPECT_THAT(controls.start(), testing::ElementsAre(0.5, 0.5));
  const Document moved = controls.set(paving(), {0.7, 0.123456}, catalog());
  EXPECT_GT(std::get<Color>(moved.controls[2].value).red, 0x90);
  EXPECT_EQ(std::get<double>(moved.controls[3].value), 0.12);
  EXPECT_EQ(layer_called(moved, "water").opacity, 0.12);
}

TEST(FreeControls, LeaveOutTheSliderThatRescalingMovesThoughAnotherDrivesMoreCells) {
  const Document wall = controlled(R"(
      {"name": "bricks", "value": 0.25, "drives": [{"key": "layers.wall.cells", "to": [2, 10]}]},
      {"name": "grain", "value": 0.75, "drives": [{"key": "layers.sand.cells", "to": [8, 16]},
                                                  {"key": "layers.pits.cells", "to": [4, 8]}]})",
                                   R"(
      {"name": "wall", "source": "blocks"}, {"name": "sand", "source": "perlin"}, {"name": "pits", "source": "value"})");
  EXPECT_NE(rescaled(wall, 2, catalog()).controls[0].value, wall.controls[0].value);
  EXPECT_THAT(FreeControls(wall, catalog()).start(), testing::ElementsAre(0.75));
}

}  // namespace
}  // namespace cellsmith::test
