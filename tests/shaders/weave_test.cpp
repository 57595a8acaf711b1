#include <gtest/gtest.h>

#include "shaders/cell_measures.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// As a weaver draws it, one cell wide, with a mark where the warp lies on top. The rows repeat.
struct Draft {
  std::string pattern;
  std::vector<std::string> rows;
};

const std::vector<Draft> drafts{
    {"plain", {"#.", ".#"}},
    {"basket", {"##..", "##..", "..##", "..##"}},
    {"twill", {"##..", "#..#", "..##", ".##."}},
    {"denim", {"###.", "##.#", "#.##", ".###"}},
    {"satin", {"##.##", "####.", "#.###", "###.#", ".####"}},
    {"herringbone", {"##..##..##..##..", "#..##..#.##..##.", "..##..##..##..##", ".##..##.#..##..#"}}};

class EveryWeave : public testing::TestWithParam<Draft> {
 protected:
  static int repeat() { return static_cast<int>(GetParam().rows.front().size()); }

  static Image woven(std::string_view params, glm::ivec2 cells, int side) {
    return raw_noise(lone("weave", fmt::format(R"("pattern": "{}", {})", GetParam().pattern, params),
                          fmt::format("[{}, {}]", cells.x, cells.y), side));
  }
};

TEST_P(EveryWeave, CrossesAsItsDraftSaysWithOneIdForEachThread) {
  // Five pixels to a thread, of which the first and last fall beside it.
  const int threads = 3 * repeat();
  const Image noise = woven(R"("width": 0.6, "irregularity": 0, "twist": 0)", {3, 3}, 5 * threads);
  const Image ids = channel_of(noise, 1);
  EXPECT_EQ(count_levels(ids), 2 * threads + 1);
  for (int i = 0; i < threads * threads; ++i) {
    const glm::ivec2 crossing(i % threads, i / threads);
    const glm::ivec2 at = 5 * crossing + 2;
    const bool warp_on_top = GetParam().rows[crossing.y % GetParam().rows.size()][crossing.x % repeat()] == '#';
    ASSERT_EQ(ids.at(at.x, at.y), warp_on_top ? ids.at(at.x, 0) : ids.at(0, at.y)) << i;
    // The lower thread shows on both sides of the upper one.
    const glm::ivec2 aside = warp_on_top ? glm::ivec2(2, 0) : glm::ivec2(0, 2);
    const float lower = 0.5F * (noise.at(at.x - aside.x, at.y - aside.y) + noise.at(at.x + aside.x, at.y + aside.y));
    ASSERT_GT(noise.at(at.x, at.y), lower + 0.1) << i;
    ASSERT_EQ(noise.at(at.x + 2, at.y + 2), 0) << i;
  }
}

TEST_P(EveryWeave, MeasuresTheDistanceToWhatShowsOfAThreadInOblongCells) {
  const double spacing = 160.0 / (2 * repeat());
  EXPECT_LT(worst_edge_error(woven(R"("output": "edge", "width": 0.8, "irregularity": 0)", {1, 2}, 160), spacing),
            0.75);
  // It is measured square to the lanes, and an irregular thread's sides slant.
  EXPECT_LT(worst_edge_error(woven(R"("output": "edge", "irregularity": 0.6)", {1, 2}, 160), spacing),
            0.75 + 0.03 * spacing);
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryWeave, testing::ValuesIn(drafts),
                         [](const auto& test) { return test.param.pattern; });

TEST(Weave, TellsWarpFromWeft) {
  const Image directions = raw_values(lone("weave", R"("output": "direction")", "1", 2));
  EXPECT_EQ(directions.values, (std::vector<float>{1, 0.5, 0.5, 1}));
}

}  // namespace
}  // namespace cellsmith::test
