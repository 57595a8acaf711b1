// Writes and masks that read the surface so far, and the `below` source.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "shaders/filtered.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// Two waves across, whose height is 0.5 - 0.5 cos(2 turns of x), and a write that reads them into the roughness.
Document swell(std::string_view write, const std::vector<std::string>& assignments = {}) {
  const Document document =
      document_with(fmt::format(R"({{"source": "waves", "cells": 2, "writes": [{{"map": "height"}}]}},
                                                        {{"source": "flat", "writes": [{{"map": "roughness", {}}}]}})",
                                write));
  return changed(changed(document, {"size=200", "material.depth=0.2"}), assignments);
}

/// How far the swell rises for each picture width.
double swell_gradient(double x) { return 0.2 * full_turn * std::sin(2 * full_turn * x); }

Image roughness_of(const Document& document) { return renderer().render(document, Map::roughness); }

Image in_small_tiles(const Document& document, Map map) {
  return drawn_in_tiles(document, map, {.tile_size{37, 29}, .preview = true});
}

TEST(SurfaceReads, SlopeIsLinearInTheAngle) {
  const Image want =
      image_of({200, 200}, [](double x, double) { return std::atan(std::abs(swell_gradient(x))) / (full_turn / 4); });
  for (const char* radius : {"0", "0.01"})
    EXPECT_LT(largest_difference(roughness_of(swell(fmt::format(R"("read": "slope", "radius": {})", radius))), want),
              0.003);
}

TEST(SurfaceReads, FacingIsTheNormalAlongItsAngle) {
  const auto facing = [](double along) {
    return image_of({200, 200},
                    [=](double x, double) { return 0.5 - 0.5 * along * std::sin(std::atan(swell_gradient(x))); });
  };
  EXPECT_LT(largest_difference(roughness_of(swell(R"("read": "facing", "angle": 0)")), facing(1)), 0.003);
  EXPECT_LT(largest_difference(roughness_of(swell(R"("read": "facing", "angle": 120)")), facing(-0.5)), 0.003);
  // Turned, the waves rise towards the top where they rose to the right.
  const Image turned = roughness_of(swell(R"("read": "facing")", {"layers.0.rotate=90"}));
  EXPECT_NEAR(turned.at(0, 199 - 25), facing(1).at(25, 0), 0.003);
}

TEST(SurfaceReads, CurvatureIsHighOnRidgesAndEvenOnASlope) {
  const Image curvature = roughness_of(swell(R"("read": "curvature", "radius": 0.03)"));
  EXPECT_GT(curvature.at(50, 7), 0.6);
  EXPECT_LT(curvature.at(100, 7), 0.4);
  EXPECT_NEAR(curvature.at(24, 7) + curvature.at(25, 7), 1, 1e-3);
}

TEST(SurfaceReads, OcclusionIsThatOfTheMap) {
  const Document document = swell(R"("read": "occlusion", "radius": 0.2)", {"material.occlusion_radius=0.2"});
  const Image map = renderer().render(document, Map::ao);
  EXPECT_GT(deviation(map), 0.05);
  EXPECT_LT(largest_difference(roughness_of(document), map), 0.03);
}

TEST(SurfaceReads, LookTheSameAtAnySizeAndShowNoTiles) {
  for (const char* read : {"slope", "facing", "curvature", "occlusion"}) {
    // The small picture is surveyed with each tile, and the large one whole.
    const Document small = swell(fmt::format(R"("read": "{}", "radius": 0.15)", read),
                                 {"layers.0.source=value", "layers.0.cells=3", "size=120"});
    const Document large = changed(small, {"size=240"});
    EXPECT_LT(mean_difference(shrunk(roughness_of(large), 2), roughness_of(small)), 0.006) << read;
    for (const Document& each : {small, large})
      EXPECT_LT(largest_difference(in_small_tiles(each, Map::roughness), roughness_of(each)), 1e-5) << read;
  }
}

TEST(SurfaceReads, MatchBetweenNeighbouringPictures) {
  const Document wide = swell(R"("read": "curvature", "radius": 0.125)",
                              {"tile=false", "layers.0.source=value", "layers.0.cells=6", "size=320x160"});
  const Document right = changed(wide, {"size=160", "layers.0.cells=3", "layers.0.offset=3,0",
                                        "layers.1.writes.0.radius=0.25", "material.depth=0.4"});
  EXPECT_LT(largest_difference(roughness_of(right), crop(roughness_of(wide), {{160, 0}, {160, 160}})), 1e-3);
}

TEST(SurfaceReads, SeeEarlierWritesOfTheirOwnLayerAndNoLaterOnes) {
  const Document document = document_with(R"({"source": "waves", "cells": 2, "writes": [
      {"map": "metallic", "read": "slope"}, {"map": "height"}, {"map": "roughness", "read": "slope"},
      {"map": "height", "levels": [0, 0]}]})");
  EXPECT_EQ(highest(renderer().render(document, Map::metallic)), 0);
  EXPECT_GT(highest(roughness_of(document)), 0.1);
}

TEST(MapsSoFar, AreReadByWritesAndMasks) {
  const Document document = document_with(R"(
      {"source": "flat", "writes": [{"map": "color", "gradient": {"stops": [[0, "#00ff00"]]}}, {"map": "roughness", "levels": [0, 0.25]}]},
      {"source": "flat", "writes": [{"map": "metallic", "read": "color"}, {"map": "opacity", "read": "roughness"},
                                    {"map": "height", "mask": {"read": "metallic"}}]})");
  EXPECT_NEAR(mean(renderer().render(document, Map::metallic)), 0.7152, 1e-3);
  EXPECT_NEAR(mean(renderer().render(document, Map::opacity)), 0.25, 1e-6);
  EXPECT_NEAR(mean(renderer().render(document, Map::height)), 0.7152, 1e-3);
}

Document copy_of_below(std::string_view keys) {
  return document_with(fmt::format(R"({{"source": "white", "cells": 7, "writes": [{{"map": "color", "read": "rgb"}}]}},
      {{"source": "below", "params": {{"map": "color"}}, "writes": [{{"map": "emission", "read": "rgb"}}] {}}})",
                                   keys));
}

TEST(Below, IsTheMapSoFarPixelForPixel) {
  const Document document = changed(copy_of_below(""), {"samples=4"});
  EXPECT_LT(largest_difference(in_small_tiles(document, Map::emission), renderer().render(document, Map::color)), 1e-4);
}

// It has no apron, so the least share of a neighbour would be of a pixel that was never drawn.
TEST(Below, ReadsNoNeighbourEvenInTheWidestPicture) {
  for (const char* tile : {"tile=true", "tile=false"}) {
    const Document copied = changed(document_with(R"({"source": "white", "cells": [1024, 3]},
        {"source": "below", "writes": [{"map": "roughness"}]})"),
                                    {"size=16383x3", "samples=2", tile});
    EXPECT_LT(largest_difference(drawn_in_tiles(copied, Map::roughness, {.tile_size{700, 2}}),
                                 drawn_in_tiles(copied, Map::height, {})),
              1e-6);
  }
}

TEST(Below, IsASurfaceReadAsALayer) {
  const Document direct = swell(R"("read": "facing", "radius": 0.02, "angle": 20)");
  const Document as_layer =
      swell(R"("read": "value")",
            {"layers.1.source=below", R"(layers.1.params={"map": "facing", "radius": 0.02, "angle": 20})"});
  EXPECT_LT(largest_difference(roughness_of(as_layer), roughness_of(direct)), 1e-6);
}

TEST(Below, MovesAndWrapsLikeAnyLayer) {
  const Document document = copy_of_below(R"(, "offset": [0.25, -0.125])");
  EXPECT_LT(largest_difference(renderer().render(document, Map::emission),
                               crop(renderer().render(document, Map::color), {{16, -8}, {64, 64}})),
            1e-4);
}

TEST(Below, FollowsTheMotionOfWhatItReadsThroughAWholePicture) {
  const Document document = changed(copy_of_below(R"(, "offset": [0.5, 0])"), {"layers.0.motion.scroll=1,0"});
  EXPECT_LT(
      largest_difference(renderer().render(document, Map::emission, {2}), renderer().render(document, Map::color)),
      1e-4);
}

TEST(FiltersAndSurveys, CompileNothingWhenANumberMoves) {
  const auto draw = [](const char* radius, const char* angle) {
    const Document document = swell(fmt::format(R"("read": "curvature", "radius": {})", radius),
                                    {fmt::format(R"(layers.0.filters=[{{"type": "blur", "radius": {}}}])", radius),
                                     fmt::format("layers.0.rotate={}", angle)});
    in_small_tiles(document, Map::roughness);
    return renderer().pipeline().compilations();
  };
  const int compiled = draw("0", "0");
  EXPECT_EQ(draw("0.01", "45"), compiled);
  EXPECT_EQ(draw("0.25", "20"), compiled);
}

}  // namespace
}  // namespace cellsmith::test
