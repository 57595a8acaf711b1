// Erosion magnifies the last bit of its input, so it is held to what rain must do, and not to another's pixels.
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "shaders/filter_oracle.hpp"
#include "shaders/filtered.hpp"

namespace cellsmith::test {
namespace {

/// That of the grid, when streams are as long as `rain` makes them.
constexpr glm::ivec2 erosion_size{128, 96};

std::string rain(std::string_view more = "") { return fmt::format(R"({{"type": "erode", "length": 0.75 {}}})", more); }

Image flow_of(const Document& document) {
  return height_of(
      changed(with_filters(document, rain()), {R"(layers.land.writes=[{"map": "height", "read": "flow"}])"}));
}

/// Above 0 in a groove.
Image hollowness(const Image& height) { return combined(brute::blurred(height, 1.5), height, std::minus<>()); }

/// How many texels drain through each, when every one sends all its water to its steepest neighbour.
Image drained_areas(const Image& height) {
  std::vector<glm::ivec2> order;
  for (int y = 0; y < height.size.y; ++y) {
    for (int x = 0; x < height.size.x; ++x) order.emplace_back(x, y);
  }
  std::ranges::sort(order, std::greater<>(), [&](glm::ivec2 at) { return height.at(at.x, at.y); });
  Image areas = image_of(height.size, [](double, double) { return 1; });
  for (const glm::ivec2 at : order) {
    glm::ivec2 next = at;
    double steepest = 0;
    for (const glm::ivec2 step : {glm::ivec2(1, 0), {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
      const glm::ivec2 other = (at + step + height.size) % height.size;
      const double fall = (height.at(at.x, at.y) - height.at(other.x, other.y)) / std::hypot(step.x, step.y);
      if (fall > steepest) next = other;
      steepest = std::max(steepest, fall);
    }
    if (next != at) areas.values[areas.index(next.x, next.y)] += areas.at(at.x, at.y);
  }
  return areas;
}

TEST(ErodeFilter, WearsDownTheSlopesAndSiltsUpTheHollows) {
  const Image before = height_of(land_of(erosion_size));
  const Image after = filtered(land_of(erosion_size), rain());
  const Image clear = filtered(land_of(erosion_size), rain(R"(, "silt": 0)"));
  EXPECT_LT(correlation(combined(after, before, std::minus<>()), before), -0.4);
  EXPECT_LT(highest(after), highest(before));
  EXPECT_GT(lowest(after), lowest(before) + 0.03);
  EXPECT_NEAR(lowest(clear), lowest(before), 0.01);
  EXPECT_LT(mean(clear), mean(after));
  EXPECT_LT(mean(after), mean(before));
}

TEST(ErodeFilter, CutsGulliesInSmoothHillsWhereItsFlowRuns) {
  const Document document = land_of(erosion_size);
  const Image grooves = hollowness(filtered(document, rain()));
  EXPECT_GT(deviation(grooves), 2 * deviation(hollowness(height_of(document))));
  EXPECT_GT(correlation(grooves, flow_of(document)), 0.5);
}

TEST(ErodeFilter, YieldsTheFlowThatTheLandItLeavesWouldGather) {
  const Document document = land_of(erosion_size);
  const Image areas = drained_areas(filtered(document, rain()));
  const Image expected = combined(areas, areas, [](float area, float) { return std::log2(area) / 12; });
  const Image flow = flow_of(document);
  EXPECT_GT(correlation(brute::blurred(flow, 1), brute::blurred(expected, 1)), 0.8);
  // One stream that took in no others would have no more than a texel's rain for each of the 96 that it ran.
  EXPECT_GT(highest(flow), std::log2(4 * 96) / 12);
}

TEST(ErodeFilter, LeavesAloneWhatIsLevelOrHardOrDry) {
  const Document level = land_of(erosion_size, {"layers.land.range=[-1000, 1000]"});
  EXPECT_LT(largest_difference(filtered(level, rain()), height_of(level)), 1e-3);
  const Document hard = land_of(erosion_size, {"layers.driver.range=[2, 3]"});
  EXPECT_LT(largest_difference(filtered(hard, rain(R"(, "by": "driver")")), height_of(hard)), 1e-5);
  EXPECT_LT(largest_difference(filtered(hard, rain(R"(, "amount": 0)")), height_of(hard)), 1e-5);
}

TEST(ErodeFilter, DigsNoPitsAndBuildsNoSpikesAtItsExtremes) {
  const Document cliffs = land_of(erosion_size, {"layers.land.cells=[12, 9]", "layers.land.range=[0.5, 0.5]"});
  for (const int silt : {0, 1}) {
    const Image after = filtered(cliffs, rain(fmt::format(R"(, "amount": 1, "silt": {})", silt)));
    EXPECT_GT(deviation(after), 0.02) << silt;
    EXPECT_LT(largest_step(after), 0.5) << silt;
  }
}

TEST(ErodeFilter, IsTheSameAtAnySizeAndInAnyTiles) {
  const Document large = with_filters(land_of(3 * erosion_size), rain());
  const Image pieces = drawn_in_tiles(large, Map::height, {.tile_size{150, 100}});
  const Image small = filtered(land_of(erosion_size), rain());
  EXPECT_LT(largest_difference(pieces, height_of(large)), 1e-5);
  EXPECT_GT(correlation(hollowness(shrunk(pieces, 3)), hollowness(small)), 0.95);
  EXPECT_LT(mean_difference(shrunk(pieces, 3), small), 0.002);
}

TEST(ErodeFilter, CarriesOnAcrossThePicturesSide) {
  const auto step_across = [](const Image& left, const Image& right, int x) {
    return mean_difference(crop(left, {{x - 1, 0}, {1, left.size.y}}), crop(right, {{x, 0}, {1, left.size.y}}));
  };
  for (const std::string tile : {"tile=true", "tile=false"}) {
    const Image here = filtered(land_of(erosion_size, {tile}), rain());
    const Image next = filtered(land_of(erosion_size, {tile, "layers.land.offset=[3, 0]"}), rain());
    EXPECT_LT(step_across(here, next, 0), 0.6 * (step_across(here, here, -1) + step_across(next, next, 1))) << tile;
  }
}

}  // namespace
}  // namespace cellsmith::test
