#include <gtest/gtest.h>

#include <algorithm>

#include "document/domains.hpp"
#include "shaders/cell_measures.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// Rounding may move a hard edge across a few pixels.
constexpr double stray_share = 0.004;
constexpr double visible = 0.002;

/// Settings that between them take every choice of every parameter, with no need for every combination.
std::vector<Settings> choices_of(const Operator& source) {
  size_t count = 1;
  for (const Parameter& parameter : source.parameters) count = std::max(count, parameter.choices.size());
  std::vector<Settings> all(count, source.complete());
  for (size_t i = 0; i < count; ++i) {
    for (const Parameter& parameter : source.parameters) {
      if (!parameter.choices.empty() && belongs(parameter, Domain::plane))
        all[i][parameter.key] = parameter.choices[i % parameter.choices.size()].name;
    }
  }
  return all;
}

/// The settings as they are, and with each number in turn at each end of its range.
std::vector<Settings> extremes_of(const Operator& source, const Settings& settings) {
  std::vector<Settings> all{settings};
  for (const Parameter& parameter : source.parameters) {
    for (const double end : {parameter.range.low, parameter.range.high}) {
      for (const Value& value : {Value(end), Value(static_cast<int>(end)), Value(glm::dvec2(end))}) {
        if (value.index() == parameter.initial.index()) all.emplace_back(settings)[parameter.key] = value;
      }
    }
  }
  return all;
}

class EverySource : public testing::TestWithParam<std::string> {
 protected:
  /// Always with motion, so that one program serves every test of a set of choices.
  static Document document_of(const Settings& params, CellCount cells = {5, 4}) {
    const Noise noise{.source = GetParam(), .cells = cells, .seed = 3, .params = params};
    return {.size{64, 64}, .layers{{.noise = noise, .motion = Motion{.amount = 1}}}};
  }

  /// The picture at a number of tiles from home.
  static Image drawn(const Document& document, double phase, glm::ivec2 tile = {0, 0}) {
    return draw_noise(renderer(), document, {tile * document.size, document.size}, phase);
  }

  static void expect_tiling(const Document& document) {
    const Image home = drawn(document, 0.3);
    for (const glm::ivec2 tile : {glm::ivec2(1, 0), {0, 1}, {-1, -2}})
      EXPECT_LE(share_differing(home, drawn(document, 0.3, tile), visible), stray_share)
          << to_json(document, catalog());
  }

  static const Operator& source() { return catalog().source(GetParam()); }
};

TEST_P(EverySource, ExplainsItselfAndEachOfItsSettings) {
  EXPECT_NE(source().help, "");
  for (const Parameter& parameter : source().parameters) {
    EXPECT_NE(parameter.help, "") << parameter.key;
    for (const std::string& choice : parameter.applies.choices) {
      const auto governor = std::ranges::find(source().parameters, parameter.applies.key, &Parameter::key);
      ASSERT_NE(governor, source().parameters.end()) << parameter.key;
      EXPECT_EQ(governor->objection(choice), std::nullopt) << parameter.key;
    }
  }
}

TEST_P(EverySource, StaysInRangeAtTheEndsOfEverySetting) {
  // Cellular noise is a distance, or a sum or product of two, and smoothing takes it below zero.
  // Free points may measure it in a cell that is very small.
  const Interval range = source().free_points       ? Interval{-0.5, 1e4}
                         : GetParam() == "cellular" ? Interval{-0.5, 9}
                                                    : Interval{-1e-5, 1 + 1e-5};
  for (const Settings& choices : choices_of(source())) {
    for (const Settings& params : extremes_of(source(), choices)) {
      const Document document = document_of(params);
      const Image all = drawn(document, 0.3);
      const Image values = channel_of(all, 0);
      const Image cells = channel_of(all, 1);
      ASSERT_TRUE(std::isfinite(mean(all)) && lowest(values) >= range.low && highest(values) <= range.high &&
                  lowest(cells) >= 0 && highest(cells) <= 1)
          << lowest(values) << " to " << highest(values) << " in " << to_json(document, catalog());
    }
  }
}

TEST_P(EverySource, TilesForAnyWholeCounts) {
  for (const Settings& params : choices_of(source())) {
    for (const CellCount& cells : {CellCount{1, 1}, {2, 1}, {1, 3}, {7, 5}, {6, 10}, {41, 47}, {3}}) {
      Document document = document_of(params, cells);
      document.layers[0].offset = {-2.31, 5.77};
      expect_tiling(document);
    }
  }
}

TEST_P(EverySource, ReturnsAfterALoopAndNeverJumps) {
  constexpr double instant = 1.0 / 4096;
  for (const Settings& params : choices_of(source())) {
    const Document document = document_of(params);
    SCOPED_TRACE(to_json(document, catalog()));
    EXPECT_LE(share_differing(drawn(document, 0.25), drawn(document, 1.25), visible), stray_share);
    EXPECT_LT(mean_difference(drawn(document, 1 - instant), drawn(document, 0)), 0.005);
    for (const double phase : {0.0, 0.25, 0.5, 0.8})
      EXPECT_LT(mean_difference(drawn(document, phase - instant), drawn(document, phase + instant)), 0.01) << phase;
  }
}

TEST_P(EverySource, MovesOnlyWhenAskedTo) {
  Document document = document_of(choices_of(source()).front());
  // What lies below moves by itself or not at all.
  EXPECT_EQ(largest_difference(raw_values(document, 0), raw_values(document, 0.3)) > 0.02, !source().below);
  document.layers[0].motion = Motion();
  const Image still = raw_values(document, 0.3);
  EXPECT_LT(largest_difference(raw_values(document, 0), still), 1e-6);
  // Which is what lets `simplified` drop such a motion.
  document.layers[0].motion.reset();
  EXPECT_LE(share_differing(raw_values(document), still, visible), stray_share);
}

TEST_P(EverySource, DrivesAWarpThatTilesAndLoops) {
  Document document = document_with(R"({"source": "perlin", "cells": [3, 2], "motion": {"warp": 1}, "warp": {}})");
  const Noise noise{.source = GetParam(), .cells{4, 3}, .params = source().complete()};
  document.layers[0].warp = Warp{noise, 0, 2};
  const Image plain = drawn(document, 0.125);
  document.layers[0].warp = Warp{noise, 0.3, 2};
  EXPECT_GT(mean_difference(plain, drawn(document, 0.125)), 0.002);
  EXPECT_LE(share_differing(drawn(document, 0.25), drawn(document, 1.25), visible), stray_share);
  expect_tiling(document);
}

std::vector<std::string> source_names() {
  std::vector<std::string> names;
  for (const Operator& source : catalog().sources) names.push_back(source.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Catalog, EverySource, testing::ValuesIn(source_names()),
                         [](const auto& test) { return test.param; });

TEST(SmoothSources, HaveNoTearsInsideATileOrWhereFourMeet) {
  for (const auto& [source, params] : std::vector<std::pair<std::string, std::string>>{
           {"value", R"("interpolation": "linear")"},
           {"value", R"("interpolation": "cubic")"},
           {"value", ""},
           {"perlin", ""},
           {"simplex", ""},
           {"voronoise", R"("blur": 1)"},
           {"voronoi", ""},
           {"waves", ""},
           {"ripples", R"("wavelength": 1)"},
           {"stars", R"("radius": 0.5, "spikes": 0)"},
           {"fibres", R"("width": 1)"},
           {"scatter", R"("output": "edge", "radius": [1, 1], "stretch": 0)"},
           {"blocks", ""},
           {"cellular", ""}}) {
    for (const char* cells : {"[1, 1]", "[4, 3]", "[3, 4]"}) {
      const Image values = raw_values(changed(lone(source, params, cells, 512), {"layers.0.motion.amount=0.7"}), 0.3);
      // None rises by more than 5 over a cell, and a cell is 128 pixels or more.
      EXPECT_LT(largest_step(crop(values, {{256, 256}, values.size})), 5.0 / 128) << source << params << cells;
    }
  }
}

TEST(SmoothSources, LieRoundOneHalfAndUseTheirRange) {
  for (const char* source : {"value", "perlin", "simplex"}) {
    const Image values = raw_values(lone(source, "", "64", 509));
    EXPECT_NEAR(mean(values), 0.5, 0.015) << source;
    EXPECT_LT(lowest(values), 0.1) << source;
    EXPECT_GT(highest(values), 0.9) << source;
  }
}

TEST(ValueNoise, BlendsItsCornersByTheChosenCurve) {
  const Image corners = raw_values(lone("white", "", "2", 2));
  const std::map<std::string, double (*)(double)> curves{
      {"linear", [](double t) { return t; }},
      {"cubic", [](double t) { return 3 * t * t - 2 * t * t * t; }},
      {"quintic", [](double t) { return 6 * std::pow(t, 5) - 15 * std::pow(t, 4) + 10 * std::pow(t, 3); }}};
  for (const auto& [name, curve] : curves) {
    const Image cell =
        crop(raw_values(lone("value", fmt::format(R"("interpolation": "{}")", name), "2", 32)), {.size{16, 16}});
    const Image blended = image_of(cell.size, [&, ease = curve](double x, double y) {
      return std::lerp(std::lerp(corners.at(0, 0), corners.at(1, 0), ease(x)),
                       std::lerp(corners.at(0, 1), corners.at(1, 1), ease(x)), ease(y));
    });
    EXPECT_LT(largest_difference(cell, blended), 1e-5) << name;
  }
}

TEST(WhiteNoise, IsFlatInEachCellAndLightsTheShareAskedFor) {
  const Image cells = raw_values(lone("white", "", "16", 16));
  const Image enlarged = image_of(
      {64, 64}, [&](double x, double y) { return cells.at(static_cast<int>(16 * x), static_cast<int>(16 * y)); });
  EXPECT_EQ(largest_difference(raw_values(lone("white", "", "16", 64)), enlarged), 0);
  for (const double density : {0.0, 0.02, 0.5, 1.0}) {
    const Image dots = raw_values(lone("white", fmt::format(R"("density": {})", density), "256", 256));
    EXPECT_NEAR(share_differing(dots, Image(dots.size, 1), 0), density, 0.01 * std::sqrt(density));
  }
}

TEST(WhiteNoise, KeepsOneCellToAPixelAtTheLargestSize) {
  for (const int side : {16384, 16383, 10007}) {
    Document document = lone("white", "", fmt::format("[{}, 1]", side), 1);
    document.size.x = side;
    const Image row = channel_of(draw_noise(renderer(), document, {{side - 500, 0}, {500, 1}}), 0);
    EXPECT_GT(share_differing(row, crop(row, {{1, 0}, row.size}), 0), 0.995) << side;
  }
}

TEST(Voronoise, PassesFromSquaresThroughVoronoiCellsToSmoothNoise) {
  const Image squares = raw_values(lone("voronoise", R"("jitter": 0, "blur": 0)", "4", 64));
  EXPECT_LT(largest_step(crop(squares, {{1, 1}, {14, 14}})), 1e-4);
  EXPECT_GT(largest_step(squares), 0.3);

  const Image cells = raw_values(lone("voronoise", R"("blur": 0)", "4", 64));
  EXPECT_LT(share_differing(
                cells, channel_of(draw_noise(renderer(), lone("cellular", "", "4", 64), {.size{64, 64}}), 1), 0.01),
            0.03);

  Image before = cells;
  for (int step = 1; step <= 20; ++step) {
    Image next = raw_values(lone("voronoise", fmt::format(R"("blur": {})", step / 20.0), "4", 64));
    EXPECT_LT(mean_difference(before, next), 0.02) << step;
    before = std::move(next);
  }
  EXPECT_LT(largest_step(before), 0.15);
}

}  // namespace
}  // namespace cellsmith::test
