#include <gmock/gmock.h>

#include <set>

#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// Chance passes six standard deviations about once in a billion.
constexpr double sigmas = 6;

const ShaderFiles probe_files{{"sources/probe.glsl", R"(
  #include "../lib/grid.glsl"
  Noise probe_noise(vec2 p, Grid grid) {
    vec2 random = cell_random(floor(p), grid);
    return Noise(random.x, random.y, hash_again(random, 1.0).x, hash_again(random, 2.0).x);
  })"}};

class Hashes : public testing::TestWithParam<Hash> {
 protected:
  /// One cell to a pixel: its two random values, and two more that are made from them.
  Image randoms(int side, int layer_seed = 0, int document_seed = 0) {
    Document document{.size{side, side}, .seed = document_seed, .hash = GetParam()};
    document.layers = {{.noise{.source = "probe", .cells{static_cast<double>(side)}, .seed = layer_seed}}};
    return draw_noise(renderer_, document, {.size = document.size});
  }

 private:
  Renderer renderer_ = renderer_with(probe_files);
};

class PortableHashes : public Hashes {};

TEST_P(PortableHashes, AreUniformAndUncorrelatedOnA2048Grid) {
  const Image all = randoms(2048);
  const std::array channels{channel_of(all, 0), channel_of(all, 1), channel_of(all, 2), channel_of(all, 3)};
  EXPECT_LT(unevenness(channels[0], channels[1], 256), sigmas);
  // The further values are functions of the first two. The float hash has 2^24 of those, and a sample
  // of a quarter of them would show the unevenness that any one function has by chance.
  const auto corner = [&](size_t channel) { return crop(channels[channel], {.size{1024, 1024}}); };
  for (size_t a = 2; a < channels.size(); ++a) {
    for (size_t b = 0; b < a; ++b) EXPECT_LT(unevenness(corner(a), corner(b), 32), sigmas) << a << " with " << b;
  }
  for (const glm::ivec2 lag : {glm::ivec2(1, 0), {0, 1}, {1, 1}, {1, -1}, {2, 0}, {0, 3}, {64, 0}, {0, 256}}) {
    for (size_t channel = 0; channel < 3; ++channel) {
      const Image moved = crop(channels[channel], {lag, all.size});
      EXPECT_LT(std::abs(correlation(channels[channel], moved)) * 2048, sigmas)
          << channel << " at " << lag.x << ", " << lag.y;
      EXPECT_LT(unevenness(channels[channel], moved, 32), sigmas) << channel << " at " << lag.x << ", " << lag.y;
    }
  }
}

TEST_P(PortableHashes, HaveNoLighterOrDarkerRowsOrColumns) {
  constexpr int side = 1024;
  const Image values = channel_of(randoms(side), 0);
  const double error_of_mean = std::sqrt(1.0 / 12 / side);
  for (int i = 0; i < side; ++i) {
    ASSERT_NEAR(mean(crop(values, {{i, 0}, {1, side}})), 0.5, sigmas * error_of_mean) << "column " << i;
    ASSERT_NEAR(mean(crop(values, {{0, i}, {side, 1}})), 0.5, sigmas * error_of_mean) << "row " << i;
  }
}

/// The values of each cell with those of its neighbour. A shifted copy of a pattern would share nearly all of them.
std::set<std::array<float, 4>> dominoes(const Image& image) {
  std::set<std::array<float, 4>> all;
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 1; x < image.size.x; ++x)
      all.insert({image.at(x - 1, y, 0), image.at(x - 1, y, 1), image.at(x, y, 0), image.at(x, y, 1)});
  }
  return all;
}

TEST_P(PortableHashes, GiveNeighbouringSeedsUnrelatedPatternsAndNotShiftedOnes) {
  constexpr int side = 96;
  const Image first = randoms(side, 7, 7);
  const auto known = dominoes(first);
  for (const auto& [layer_seed, document_seed] :
       {std::pair(8, 7), {7, 8}, {6, 8}, {7 + 65536, 7}, {7 + (1 << 30), 7}}) {
    const Image second = randoms(side, layer_seed, document_seed);
    EXPECT_LT(std::abs(correlation(first, second)) * 2 * side, sigmas);
    EXPECT_EQ(std::ranges::count_if(dominoes(second), [&](const auto& pair) { return known.contains(pair); }), 0);
  }
}

TEST_P(PortableHashes, KeepTheValuesThatSavedDocumentsDependOn) {
  const bool integer = GetParam() == Hash::integer;
  const Image image = randoms(300, 12345, 678);
  std::vector<int> steps;
  for (const glm::ivec2 cell : {glm::ivec2(0, 0), {299, 17}}) {
    for (int channel = 0; channel < 4; ++channel)
      steps.push_back(static_cast<int>(image.at(cell.x, cell.y, channel) * (integer ? 65536.0 : 4096.0)));
  }
  EXPECT_EQ(steps, integer ? std::vector({62903, 22, 7694, 44945, 20437, 57988, 22190, 22453})
                           : std::vector({1993, 2073, 2922, 3223, 1635, 2447, 533, 1515}));
}

TEST_P(Hashes, ScatterPointsEvenlyAndSeldomTwiceInOnePlace) {
  const Image all = randoms(64);
  std::set<std::pair<float, float>> places;
  for (size_t i = 0; i < all.values.size(); i += 4) places.emplace(all.values[i], all.values[i + 1]);
  EXPECT_GT(places.size(), 4000);
  EXPECT_GT(lowest(all), 0);
  EXPECT_LT(highest(all), 1);
  EXPECT_LT(unevenness(channel_of(all, 0), channel_of(all, 1), 8), sigmas);
  EXPECT_LT(std::abs(correlation(all, randoms(64, 1))), 0.1);
}

std::string hash_name(const testing::TestParamInfo<Hash>& info) {
  return std::array{"integer", "float", "sine"}.at(static_cast<size_t>(info.param));
}

INSTANTIATE_TEST_SUITE_P(Each, PortableHashes, testing::Values(Hash::integer, Hash::floating), hash_name);
INSTANTIATE_TEST_SUITE_P(Each, Hashes, testing::Values(Hash::integer, Hash::floating, Hash::sine), hash_name);

}  // namespace
}  // namespace cellsmith::test
