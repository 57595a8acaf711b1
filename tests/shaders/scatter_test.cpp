#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "cellsmith/export/export.hpp"
#include "shaders/cell_measures.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

TEST(ScatteredStones, MeasureTheTrueDistanceToTheirSides) {
  const Document document = lone(
      "scatter", R"("form": "angular", "output": "edge", "radius": [0.5, 0.5], "jitter": 0, "stretch": 0)", "3", 150);
  EXPECT_LT(worst_edge_error(raw_noise(document), 25), 0.9);
}

TEST(ScatteredStones, HaveFlatFacesAndStayWithinTheSearch) {
  const Image heights =
      raw_values(lone("scatter", R"("form": "angular", "overlap": "merge", "radius": [1, 1], "stretch": 0)", "2", 128));
  EXPECT_LT(largest_step(crop(heights, {.size{129, 129}})), 4.01 / 64);
  int flat = 0;
  int covered = 0;
  for (int i = 0; i < 126 * 128; ++i) {
    const int x = i % 126 + 1;
    const int y = i / 126;
    if (heights.at(x, y) == 0) continue;
    ++covered;
    flat += std::abs(heights.at(x - 1, y) + heights.at(x + 1, y) - 2 * heights.at(x, y)) < 1e-5 ? 1 : 0;
  }
  EXPECT_GT(flat, 0.8 * covered);
}

/// Discs in the middles of 8 x 8 cells, of which `key` names a ramp across the picture.
Document driven_discs(std::string_view key, int side) {
  Document document = document_with(fmt::format(R"({{"source": "scatter", "cells": 8, "params": {{"{}": "x",
      "output": "edge", "radius": [0.5, 0.5], "jitter": 0, "stretch": 0, "lumpiness": 0}}}}, {})",
                                                key, ramps));
  document.size = {side, side};
  return document;
}

TEST(DrivenScatter, SizesEachShapeWholeByTheLayerAtItsPoint) {
  const Image wanted = image_of({64, 64}, [](double x, double y) {
    const glm::dvec2 middle(std::floor(8 * x) + 0.5, std::floor(8 * y) + 0.5);
    return std::max(1 - std::hypot(8 * x - middle.x, 8 * y - middle.y) / (0.5 * middle.x / 8), 0.0);
  });
  EXPECT_LT(largest_difference(raw_values(driven_discs("size_by", 64)), wanted), 2e-3);
}

TEST(DrivenScatter, ThinsShapesOutByTheLayerAndStillTiles) {
  // A pixel to a cell shows whether its shape is there.
  const Image there = raw_values(changed(driven_discs("density_by", 64), {"layers.0.cells=64"}));
  for (int band = 0; band < 4; ++band)
    EXPECT_NEAR(mean(crop(there, {{16 * band, 0}, {16, 64}})), (band + 0.5) / 4, 0.05) << band;

  const Image large = raw_values(changed(driven_discs("density_by", 64), {"layers.0.params.radius=1,1"}));
  const Image whole = crop(large, {.size{65, 65}});
  EXPECT_LT(largest_step(whole), 0.5);
}

class Stamps : public testing::Test {
 protected:
  /// A level stamp in the middle of each cell, as wide as it, of an image twice as wide as it is high.
  Document stamping(const Image& image, int cells, int side) {
    save_image(image, folder_ / "stamp.png");
    Document document = lone("scatter", R"("form": "image", "radius": [0.5, 0.5], "jitter": 0, "angle_spread": 0)",
                             std::to_string(cells), side);
    document.layers[0].noise.params["image"] = (folder_ / "stamp.png").string();
    return document;
  }

  ScratchFolder folder_;
};

TEST_F(Stamps, LieUprightInTheirOwnProportionsWithAlphaAsTheOutline) {
  // It brightens to the right, and its lower left quarter is clear.
  Image image({16, 8}, 4);
  Image wanted({16, 16}, 1);
  for (int i = 0; i < 16 * 8; ++i) {
    const glm::ivec2 at(i % 16, i / 16);
    const float brightness = static_cast<float>(at.x + 1) / 17;
    const float alpha = at.x < 8 && at.y >= 4 ? 0 : 1;
    std::ranges::copy(std::vector{brightness, brightness, brightness, alpha}, &image.values[image.index(at.x, at.y)]);
    wanted.values[wanted.index(at.x, at.y + 4)] = brightness * alpha;
  }
  const Image noise = raw_noise(stamping(image, 1, 16));
  EXPECT_LT(largest_difference(channel_of(noise, 0), wanted), 0.005);
  EXPECT_EQ(noise.at(3, 10, 1), 0);
  EXPECT_GT(noise.at(3, 5, 1), 0);
}

TEST_F(Stamps, AreAveragedWhenSmall) {
  const Image stripes = image_of({64, 32}, [](double x, double) { return static_cast<int>(64 * x) % 4 == 0 ? 1 : 0; });
  const Image stamp = crop(raw_values(stamping(stripes, 1, 8)), {{0, 2}, {8, 4}});
  EXPECT_NEAR(lowest(stamp), 0.25, 0.01);
  EXPECT_NEAR(highest(stamp), 0.25, 0.01);
}

}  // namespace
}  // namespace cellsmith::test
