#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "shaders/cell_measures.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using std::numbers::sqrt2;
using std::numbers::sqrt3;

struct Laying {
  std::string pattern;
  std::string lay;
  double (*width)(int length);  ///< Of a tile, in the shorter side of a cell.
  int (*count)(int length);     ///< Tiles in a cell.
};

// clang-format off
const std::vector<Laying> layings{
    {"herringbone", "straight", [](int n) { return 0.5 / n; },             [](int n) { return 4 * n; }},
    {"herringbone", "diagonal", [](int n) { return 1 / sqrt2 / n; },       [](int n) { return 2 * n; }},
    {"chevron",     "straight", [](int n) { return 1 / sqrt2 / n; },       [](int n) { return 2 * n; }},
    {"basket",      "straight", [](int n) { return 0.5 / n; },             [](int n) { return 4 * n; }},
    {"basket",      "diagonal", [](int n) { return 1 / sqrt2 / n; },       [](int n) { return 2 * n; }},
    {"windmill",    "straight", [](int n) { return 1.0 / (n + 1); },       [](int n) { return n == 1 ? 4 : 5; }},
    {"windmill",    "diagonal", [](int n) { return 1 / sqrt2 / (n + 1); }, [](int n) { return n == 1 ? 8 : 10; }},
    {"hopscotch",   "straight", [](int) { return 0.4; },                   [](int) { return 10; }},
    {"hopscotch",   "diagonal", [](int) { return 0.4 / sqrt2; },           [](int) { return 20; }},
    {"octagon",     "straight", [](int) { return 1.0; },                   [](int) { return 2; }},
    {"octagon",     "diagonal", [](int) { return 1 / sqrt2; },             [](int) { return 4; }},
    {"hexagon",     "straight", [](int) { return 2 / sqrt3; },             [](int) { return 1; }},
    {"triangle",    "straight", [](int) { return 2.0 / 3; },               [](int) { return 2; }},
    {"cubes",       "straight", [](int) { return 1 / sqrt3; },             [](int) { return 3; }}};
// clang-format on

class EveryLaying : public testing::TestWithParam<Laying> {
 protected:
  static Document laid(int length, glm::ivec2 cells, int side) {
    Document document =
        lone("tiles",
             fmt::format(R"("pattern": "{}", "lay": "{}", "length": {})", GetParam().pattern, GetParam().lay, length),
             fmt::format("[{}, {}]", cells.x, cells.y), side);
    // No joint then runs through the middles of pixels.
    document.layers[0].offset = {0.137, 0.291};
    return document;
  }
};

TEST_P(EveryLaying, MeasuresTheTrueDistanceToItsJointsInOblongCells) {
  EXPECT_LT(worst_edge_error(raw_noise(laid(3, {2, 3}, 150)), 50 * GetParam().width(3)), 0.9);
}

TEST_P(EveryLaying, ClosesRoundTheTileWithOneIdForEachTile) {
  constexpr int side = 72;
  for (const int length : {1, 2, 5}) {
    for (const glm::ivec2 cells : {glm::ivec2(1, 1), {2, 1}, {1, 3}, {2, 2}}) {
      SCOPED_TRACE(fmt::format("length {} in {} x {}", length, cells.x, cells.y));
      const Image noise = raw_noise(laid(length, cells, side));
      EXPECT_EQ(count_levels(channel_of(noise, 1)), GetParam().count(length) * cells.x * cells.y);
      // A distance changes no faster than the place does, so a tile cut short at a cell's side would show.
      const double unit = GetParam().width(length) * side / std::max(cells.x, cells.y);
      EXPECT_LT(largest_step(crop(channel_of(noise, 0), {.size{side + 1, side + 1}})), 1.001 / unit);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryLaying, testing::ValuesIn(layings),
                         [](const auto& test) { return test.param.pattern + "_" + test.param.lay; });

TEST(Tiles, KeepTrueEdgesAtAnySlantAndDot) {
  for (const double slant : {-60.0, 0.0, 30.0}) {
    const Document document = lone("tiles", fmt::format(R"("pattern": "chevron", "slant": {})", slant), "2", 128);
    EXPECT_LT(worst_edge_error(raw_noise(document), 16 * std::cos(slant * std::numbers::pi / 180)), 0.9) << slant;
  }
  for (const double dot : {0.3, 0.95}) {
    const Document document = lone("tiles", fmt::format(R"("pattern": "octagon", "dot": {})", dot), "3", 129);
    EXPECT_LT(worst_edge_error(raw_noise(document), 43), 0.9) << dot;
  }
}

TEST(Tiles, RampAlongEachBoardWhicheverWayItLies) {
  // The top left quarter of a basket is level, and the top right upright.
  const auto basket = [](std::string_view output) {
    return raw_values(lone("tiles", fmt::format(R"("pattern": "basket", "output": "{}")", output), "1", 32));
  };
  const Image along = basket("along");
  EXPECT_LT(largest_difference(crop(along, {.size{16, 16}}), image_of({16, 16}, [](double x, double) { return x; })),
            1e-5);
  EXPECT_LT(
      largest_difference(crop(along, {{16, 0}, {16, 16}}), image_of({16, 16}, [](double, double y) { return y; })),
      1e-5);
  const Image kinds = image_of({32, 32}, [](double x, double y) { return (x < 0.5) == (y < 0.5) ? 0 : 1; });
  EXPECT_EQ(largest_difference(basket("kind"), kinds), 0);
}

}  // namespace
}  // namespace cellsmith::test
