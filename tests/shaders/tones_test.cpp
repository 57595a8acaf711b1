#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr glm::ivec2 size{256, 1};

/// A ramp from 0 to 1 with these keys added to its layer.
Image response(std::string_view keys, double time = 0) {
  Document document =
      document_with(fmt::format(R"({{"source": "waves", "cells": [1, 1], "params": {{"profile": "saw"}}, {}}})", keys));
  document.size = size;
  return renderer().render(document, Map::height, {.time = time});
}

Image toned(std::string_view steps, double time = 0) { return response(fmt::format(R"("tone": [{}])", steps), time); }

double error(const Image& found, const std::function<double(double)>& formula) {
  return largest_difference(found, image_of(size, [&](double x, double) { return std::clamp(formula(x), 0.0, 1.0); }));
}

constexpr double tone_tolerance = 1e-4;

TEST(Range, MapsLinearlyAndClamps) {
  EXPECT_LT(error(response(R"("range": [0.25, 0.75])"), [](double x) { return 2 * x - 0.5; }), tone_tolerance);
  EXPECT_LT(error(response(R"("range": [-1, 3])"), [](double x) { return (x + 1) / 4; }), tone_tolerance);
}

TEST(Range, InvertsWhenReversedAndIsAThresholdWhenEmpty) {
  EXPECT_LT(error(response(R"("range": [1, 0.5])"), [](double x) { return 2 - 2 * x; }), tone_tolerance);
  EXPECT_EQ(error(response(R"("range": [0.3, 0.3])"), [](double x) { return x > 0.3 ? 1 : 0; }), 0);
}

TEST(Tone, InvertSwapsDarkAndLight) {
  EXPECT_LT(error(toned(R"("invert")"), [](double x) { return 1 - x; }), tone_tolerance);
}

TEST(Tone, SmoothstepIsTheCubic) {
  EXPECT_LT(error(toned(R"("smoothstep")"), [](double x) { return x * x * (3 - 2 * x); }), tone_tolerance);
}

TEST(Tone, PowerRaisesToItsExponent) {
  for (const double exponent : {0.01, 0.5, 3.0, 100.0}) {
    const Image found = toned(fmt::format(R"({{"type": "power", "exponent": {}}})", exponent));
    EXPECT_LT(error(found, [&](double x) { return std::pow(x, exponent); }), tone_tolerance) << exponent;
  }
}

TEST(Tone, LevelsStretchOneSpanOverAnother) {
  EXPECT_LT(error(toned(R"({"type": "levels", "from": [0.2, 0.6], "to": [0.9, 0.1]})"),
                  [](double x) { return std::clamp(1.3 - 2 * x, 0.1, 0.9); }),
            tone_tolerance);
  EXPECT_EQ(error(toned(R"({"type": "levels", "from": [0.5, 0.5]})"), [](double x) { return x > 0.5 ? 1 : 0; }), 0);
}

TEST(Tone, DomePassesFromAParabolaToAQuarterCircle) {
  EXPECT_LT(error(toned(R"({"type": "dome", "steepness": 0})"), [](double x) { return 1 - (1 - x) * (1 - x); }),
            tone_tolerance);
  EXPECT_LT(
      error(toned(R"({"type": "dome", "steepness": 1})"), [](double x) { return std::sqrt(1 - (1 - x) * (1 - x)); }),
      tone_tolerance);
}

TEST(Tone, TerracesRoundToTheirLevelsAndSoftnessRemovesTheCliffs) {
  EXPECT_LT(error(toned(R"({"type": "terraces", "steps": 5, "softness": 0})"),
                  [](double x) { return std::round(4 * x) / 4; }),
            tone_tolerance);
  EXPECT_LT(largest_step(toned(R"({"type": "terraces", "steps": 5, "softness": 1})")), 1.51 / size.x);
}

TEST(Tone, SineFoldsIntoWavesThatAdvanceWithTime) {
  const auto wave = [](double turns) { return 0.5 - 0.5 * std::cos(2 * std::numbers::pi * turns); };
  constexpr std::string_view step = R"({"type": "sine", "frequency": 2.5, "phase": 0.1, "advance": 3})";
  // GPUs promise little more than ten bits of a cosine.
  EXPECT_LT(error(toned(step), [&](double x) { return wave(2.5 * x + 0.1); }), 1e-3);
  EXPECT_LT(error(toned(step, 1), [&](double x) { return wave(2.5 * x + 0.1 - 0.75); }), 1e-3);
}

TEST(Tone, SineStaggersByTheCellsOwnValue) {
  const Document document = document_with(
      R"({"source": "white", "fractal": {}, "tone": [{"type": "sine", "frequency": 0, "stagger": 0.5}]})");
  Image expected = raw_values(document);
  for (float& value : expected.values) value = 0.5F - 0.5F * std::cos(std::numbers::pi_v<float> * value);
  EXPECT_LT(largest_difference(renderer().render(document, Map::height), expected), 1e-3);
}

TEST(Tone, CurvePassesThroughItsPointsAndNeverOvershoots) {
  EXPECT_LT(error(toned(R"("curve")"), [](double x) { return x; }), tone_tolerance);
  const std::vector<std::pair<int, float>> points{{20, 0.1F},  {30, 0.8F},  {60, 0.82F}, {70, 0.82F},
                                                  {90, 0},     {100, 1},    {130, 0.5F}, {140, 0.49F},
                                                  {170, 0.1F}, {200, 0.2F}, {210, 0.9F}, {240, 0.3F}};
  std::vector<std::string> texts;
  texts.reserve(points.size());
  for (const auto& [pixel, level] : points) texts.push_back(fmt::format("[{}, {}]", (pixel + 0.5) / size.x, level));
  const Image found = toned(fmt::format(R"({{"type": "curve", "points": [{}]}})", fmt::join(texts, ", ")));
  for (size_t i = 1; i < points.size(); ++i) {
    const auto [from, to] = std::pair(points[i - 1], points[i]);
    const Image segment = crop(found, {{from.first, 0}, {to.first - from.first, 1}});
    EXPECT_NEAR(found.at(to.first, 0), to.second, tone_tolerance);
    EXPECT_GT(lowest(segment), std::min(from.second, to.second) - tone_tolerance);
    EXPECT_LT(highest(segment), std::max(from.second, to.second) + tone_tolerance);
  }
  EXPECT_NEAR(found.at(0, 0), 0.1, tone_tolerance);
  EXPECT_NEAR(found.at(255, 0), 0.3, tone_tolerance);
}

TEST(Tone, StepsRunInOrderEachWithItsOwnSettingsAndTheWritesComeLast) {
  const Image found = response(
      R"("range": [0, 2], "tone": [{"type": "power", "exponent": 2}, "invert", {"type": "power", "exponent": 3}],
      "writes": [{"range": [0.4, 1], "tone": ["invert"], "levels": [0.2, 0.7]}])");
  EXPECT_LT(error(found, [](double x) { return 0.2 + 0.5 * (1 - (std::pow(1 - x * x / 4, 3) - 0.4) / 0.6); }),
            tone_tolerance);
}

TEST(Tone, EveryStepInTheCatalogCompilesAndExplainsItself) {
  for (const Operator& step : catalog().tones) {
    EXPECT_NE(step.help, "") << step.name;
    for (const Parameter& parameter : step.parameters)
      EXPECT_NE(parameter.help, "") << step.name << " " << parameter.key;
    EXPECT_GT(highest(toned(fmt::format(R"("{}")", step.name))), 0) << step.name;
  }
}

}  // namespace
}  // namespace cellsmith::test
