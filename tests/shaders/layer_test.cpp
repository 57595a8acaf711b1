// What a layer does with its source: fractal sums, warp, scrolling and offset.
#include <gtest/gtest.h>

#include "plan/octaves.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Document fractal(std::vector<std::string> assignments, int side = 128) {
  for (std::string& assignment : assignments) assignment.insert(0, "layers.0.");
  assignments.push_back(fmt::format("size={}", side));
  return changed(document_with(R"({"source": "value", "cells": 4, "fractal": {}})"), assignments);
}

double seam(const Document& document) {
  const auto tile = [&](glm::ivec2 at) {
    return draw_noise(renderer(), document, {at * document.size, document.size});
  };
  return std::max(largest_difference(tile({0, 0}), tile({1, 0})), largest_difference(tile({0, 0}), tile({0, -1})));
}

Image weighted_sum(Image first, const Image& second, float first_weight, float second_weight) {
  for (size_t i = 0; i < first.values.size(); ++i)
    first.values[i] = first_weight * first.values[i] + second_weight * second.values[i];
  return first;
}

TEST(Fractal, OneOctaveIsTheSourceInTheChosenShape) {
  const Image plain = raw_values(fractal({"fractal=null"}));
  Image billow = plain;
  Image ridged = plain;
  for (float& value : billow.values) value = std::abs(2 * value - 1);
  for (float& value : ridged.values) value = std::pow(1 - std::abs(2 * value - 1), 2.0F);
  EXPECT_LT(largest_difference(raw_values(fractal({})), plain), 1e-5);
  EXPECT_LT(largest_difference(raw_values(fractal({"fractal.kind=billow"})), billow), 1e-5);
  EXPECT_LT(largest_difference(raw_values(fractal({"fractal.kind=ridged"})), ridged), 1e-5);
}

TEST(Fractal, OctavesAreWeightedByTheGainAndSumToOne) {
  const Image first = raw_values(fractal({}));
  const Image second = weighted_sum(raw_values(fractal({"fractal.octaves=2", "fractal.gain=1"})), first, 2, -1);
  EXPECT_LT(largest_difference(raw_values(fractal({"fractal.octaves=2", "fractal.gain=0.25"})),
                               weighted_sum(first, second, 0.8F, 0.2F)),
            1e-5);
  EXPECT_LT(largest_difference(raw_values(fractal({"fractal.octaves=5", "fractal.gain=0"})), first), 1e-5);
}

TEST(Fractal, EachOctaveHasItsOwnSeed) {
  // Ten unrelated values average to a third of the spread of one, and ten copies would keep it all.
  const std::vector<std::string> same_scale{"cells=32", "fractal.lacunarity=1", "fractal.gain=1", "fractal.octaves=10"};
  EXPECT_NEAR(deviation(raw_values(fractal(same_scale))) / deviation(raw_values(fractal({"cells=32"}))), std::sqrt(0.1),
              0.04);

  const Document document = fractal({"fractal.octaves=10", "warp.fractal.octaves=10"});
  const Layer& layer = document.layers[0];
  std::map<std::pair<double, double>, int> uses;
  for (const NoiseRole role : {NoiseRole::layer, NoiseRole::warp}) {
    for (const Octave& octave : octaves_of(document, layer, role, catalog())) ++uses[{octave.seed.x, octave.seed.y}];
  }
  EXPECT_EQ(uses.size(), 20);
}

TEST(Fractal, TilesWithAFractionalLacunarity) {
  for (const char* source : {"source=value", "source=simplex", "source=cellular"}) {
    for (const char* lacunarity : {"fractal.lacunarity=1.37", "fractal.lacunarity=2.5"})
      EXPECT_LT(seam(fractal({source, lacunarity, "cells=3,5", "fractal.octaves=5", "offset=0.4,9.1"})), 1e-4)
          << source;
  }
}

TEST(Fractal, OctavesFinerThanAPixelAddNoDetail) {
  // The fifth octave has a cell to each pixel.
  const Image four = raw_values(fractal({"fractal.octaves=4", "fractal.gain=0.9"}, 64));
  const Image ten = raw_values(fractal({"fractal.octaves=10", "fractal.gain=0.9"}, 64));
  EXPECT_GT(correlation(four, ten), 0.99999);
  EXPECT_LT(correlation(four, raw_values(fractal({"fractal.octaves=3", "fractal.gain=0.9"}, 64))), 0.99);
}

TEST(Fractal, KeepsItsMeanAsOctavesFade) {
  for (const std::vector<std::string>& kind :
       std::vector<std::vector<std::string>>{{"fractal.kind=ridged"},
                                             {"fractal.kind=billow"},
                                             {"source=cellular"},
                                             {"source=white", "params.density=0.2"}}) {
    std::vector<std::string> settings{"cells=8", "fractal.octaves=6", "fractal.gain=1"};
    settings.insert(settings.end(), kind.begin(), kind.end());
    const auto level = [&](int side) { return mean(renderer().render(fractal(settings, side), Map::height)); };
    EXPECT_NEAR(level(32), level(512), 0.015) << kind[0];
  }
}

TEST(Fractal, StaysFiniteAtItsLimits) {
  const Image values =
      raw_values(fractal({"cells=16384", "fractal.octaves=10", "fractal.lacunarity=8", "offset=1e9,-1e9"}));
  EXPECT_GE(lowest(values), 0);
  EXPECT_LE(highest(values), 1);
  EXPECT_GT(deviation(values), 0.05);
}

/// `place` shows where the warp has sent a pixel, in cells. `slope` is a noise that is known everywhere.
const ShaderFiles known_sources{{"sources/place.glsl", R"(
  #include "../lib/grid.glsl"
  Noise place_noise(vec2 p, Grid grid) { return Noise(p.x, p.y, 0.0, 0.0); })"},
                                {"sources/slope.glsl", R"(
  #include "../lib/grid.glsl"
  Noise slope_noise(vec2 p, Grid grid) { return plain_noise(p.x * p.y); })"}};

TEST(Warp, PushesInTheLayersCellsAndASecondPassReadsTheWarpedNoise) {
  Renderer probe = renderer_with(known_sources);
  for (const int passes : {1, 2}) {
    const Document document = document_with(
        fmt::format(
            R"({{"source": "place", "cells": [4, 2], "warp": {{"source": "slope", "cells": 1, "amount": 0.7, "passes": {}}}}})",
            passes),
        probe.catalog());
    const auto push = [passes](double x, double y) {
      const double once = 0.7 * (2 * x * y - 1);
      return passes == 1 ? once : 0.7 * (2 * (x + once / 4) * (y + once / 2) - 1);
    };
    const Image places = draw_noise(probe, document, {.size = document.size});
    EXPECT_LT(largest_difference(channel_of(places, 0),
                                 image_of(document.size, [&](double x, double y) { return 4 * x + push(x, y); })),
              1e-5);
    EXPECT_LT(largest_difference(channel_of(places, 1),
                                 image_of(document.size, [&](double x, double y) { return 2 * y + push(x, y); })),
              1e-5);
  }
}

/// How far each pixel of a document of one cell is pushed along an axis.
Image pushes(Renderer& probe, const Document& document, int axis) {
  const Image start = image_of(document.size, [axis](double x, double y) { return axis == 0 ? x : y; });
  return weighted_sum(channel_of(draw_noise(probe, document, {.size = document.size}), axis), start, 1, -1);
}

TEST(Warp, PushesTheTwoAxesIndependently) {
  Renderer probe = renderer_with(known_sources);
  Document document =
      document_with(R"({"source": "place", "cells": 1, "warp": {"cells": 32, "amount": 1}})", probe.catalog());
  for (const Hash hash : {Hash::integer, Hash::floating, Hash::sine}) {
    document.hash = hash;
    EXPECT_LT(std::abs(correlation(pushes(probe, document, 0), pushes(probe, document, 1))), 0.1);
  }
}

TEST(Warp, PushesAsFarAtASmallSizeWhereItsOctavesFade) {
  Renderer probe = renderer_with(known_sources);
  Document document = document_with(R"({"source": "place", "cells": 1, "range": [-1, 2],
      "warp": {"cells": 8, "amount": 1, "fractal": {"kind": "billow", "octaves": 6, "gain": 0.8}}})",
                                    probe.catalog());
  document.size = {32, 32};
  const double small = mean(probe.render(document, Map::height));
  document.size = {512, 512};
  EXPECT_NEAR(small, mean(probe.render(document, Map::height)), 0.01);
}

TEST(Warp, TwoFractalCellularPassesTile) {
  EXPECT_LT(seam(changed(document_with(
                             R"({"source": "cellular", "cells": [5, 3], "params": {"output": "f2-f1", "lattice": "hex"},
      "warp": {"source": "cellular", "cells": [2, 3], "amount": 1.5, "passes": 2, "fractal": {"octaves": 3, "lacunarity": 1.7}}})"),
                         {"size=128"})),
            1e-3);
}

TEST(Placement, OffsetAndScrollMoveEveryOctaveAndTheWarpAsOne) {
  const Document home = fractal({"fractal.octaves=3", "warp.amount=0.5", "warp.cells=3", "motion.scroll=1,-2"});
  const Image picture = raw_values(home);
  EXPECT_LT(largest_difference(raw_values(changed(home, {"layers.0.offset=1.25,-0.5"})),
                               crop(picture, {{40, -16}, home.size})),
            1e-4);
  EXPECT_LT(largest_difference(raw_values(home, 0.125), crop(picture, {{-16, 32}, home.size})), 1e-4);
}

TEST(Placement, AnEndlessPlaneDoesNotRepeatUnlessItScrolls) {
  const Document endless = changed(fractal({"motion.speed=1"}), {"tile=false", "layers.0.cells=4.4"});
  EXPECT_GT(seam(endless), 0.1);
  EXPECT_LT(seam(changed(endless, {"layers.0.motion.scroll=1,0"})), 1e-4);
}

TEST(Motion, SpeedCountsTurnsInALoopAndTimeIsInSeconds) {
  const Document slow = changed(fractal({"motion.amount=1"}), {"loop=2.5"});
  const auto at = [](const Document& document, double time) {
    return renderer().render(document, Map::height, {.time = time});
  };
  EXPECT_LT(largest_difference(at(changed(slow, {"layers.0.motion.speed=3"}), 0.25), at(slow, 0.75)), 1e-4);
  EXPECT_GT(largest_difference(at(slow, 0.25), at(slow, 0.75)), 0.1);
  for (const double later : {2.75, -2.25, 999999997.75})
    EXPECT_LT(largest_difference(at(slow, 0.25), at(slow, later)), 1e-4) << later;
}

}  // namespace
}  // namespace cellsmith::test
