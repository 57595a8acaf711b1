// Normals, occlusion and anti-aliasing.
#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <numbers>

#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Image render(const Document& document, Map map, const std::vector<std::string>& assignments = {}) {
  return renderer().render(changed(document, assignments), map);
}

/// A fractal of one octave, so that the layer is stored as those of a real material are.
Document hills() {
  return changed(document_with(R"({"source": "value", "cells": 4, "fractal": {}})"), {"material.depth=0.2"});
}

TEST(NormalMap, IsTheSlopeOfTheHeightAtAnySizeAndAspect) {
  // One wave across and one down: height = 0.5 - 0.5 cos(2 pi (x + y)).
  const Document wave =
      changed(document_with(R"({"source": "waves", "cells": [1, 1], "params": {"pattern": "rising"}})"),
              {"material.depth=0.2"});
  for (const glm::ivec2 size : {glm::ivec2(64, 64), {600, 600}, {200, 50}, {48, 96}}) {
    const Image normals = render(wave, Map::normal, {fmt::format("size={}x{}", size.x, size.y)});
    for (int channel = 0; channel < 3; ++channel) {
      const Image expected = image_of(size, [&](double x, double y) {
        const double slope = 0.2 * std::numbers::pi * std::sin(2 * std::numbers::pi * (x + y));
        // Ground that rises to the right faces left, and ground that rises down the picture faces up.
        return 0.5 + 0.5 * glm::normalize(glm::dvec3(-slope, slope * size.x / size.y, 1))[channel];
      });
      EXPECT_LT(largest_difference(channel_of(normals, channel), expected), 0.003) << size.x << " " << channel;
    }
  }
}

TEST(NormalMap, ForDirectXHasOnlyItsGreenTurnedOver) {
  Image turned = renderer().render(hills(), Map::normal);
  for (size_t i = 1; i < turned.values.size(); i += 3) turned.values[i] = 1 - turned.values[i];
  EXPECT_LT(largest_difference(renderer().render(hills(), Map::normal, {.normal = NormalConvention::directx}), turned),
            1e-6);
}

TEST(DerivedMaps, AreFlatAndOpenWithoutDepthAndAtOnePixel) {
  for (const char* assignment : {"material.depth=0", "size=1"}) {
    const Image normals = render(hills(), Map::normal, {assignment});
    EXPECT_NEAR(lowest(channel_of(normals, 2)), 1, 1e-6);
    EXPECT_NEAR(mean(channel_of(normals, 0)), 0.5, 1e-5);
  }
  EXPECT_NEAR(lowest(render(hills(), Map::ao, {"material.depth=0"})), 1, 1e-5);
  EXPECT_NEAR(lowest(render(hills(), Map::ao, {"material.occlusion=0"})), 1, 1e-5);
}

TEST(DerivedMaps, WrapRoundTheTile) {
  for (const Map map : {Map::normal, Map::ao}) {
    const Image moved = render(hills(), map, {"layers.0.offset=2,1"});
    EXPECT_LT(largest_difference(moved, crop(render(hills(), map), {{32, 16}, moved.size})), 1e-3) << name_of(map);
  }
}

TEST(DerivedMaps, OfAnEndlessPlaneSeePastThePicturesEdges) {
  for (const Map map : {Map::normal, Map::ao}) {
    for (const char* size : {"size=64", "size=64x32"}) {
      const Document endless = changed(hills(), {"tile=false", "material.occlusion_radius=0.25", size});
      const Image moved = render(endless, map, {"layers.0.offset=2,1"});
      const glm::ivec2 overlap = endless.size - glm::ivec2(32, 16);
      EXPECT_LT(largest_difference(crop(moved, {.size = overlap}), crop(render(endless, map), {{32, 16}, overlap})),
                2e-3)
          << name_of(map);
    }
  }
}

TEST(Occlusion, DarkensHollowsAndLeavesCrestsOpen) {
  const Document furrows =
      changed(document_with(R"({"source": "waves", "cells": 8})"), {"size=256", "material.depth=0.1"});
  const Image light = render(furrows, Map::ao);
  EXPECT_LT(light.at(0, 7), 0.7);
  EXPECT_GT(light.at(16, 7), 0.95);
  EXPECT_NEAR(render(furrows, Map::ao, {"material.occlusion=2"}).at(0, 7), light.at(0, 7) * light.at(0, 7), 1e-3);
}

TEST(Occlusion, HasTheSameStrengthAtAnySizeAndAspect) {
  const Document bumps =
      changed(document_with(R"({"source": "waves", "cells": 4, "params": {"pattern": "rings", "rings": 0.5}})"),
              {"size=128", "material.depth=0.1"});
  const Image square = render(bumps, Map::ao);
  EXPECT_LT(mean(square), 0.85);
  EXPECT_LT(mean_difference(shrunk(render(bumps, Map::ao, {"size=640"}), 5), square), 0.005);
  for (const char* size : {"size=128x32", "size=128x256", "size=128x1024"}) {
    const Image oblong = render(bumps, Map::ao, {size});
    EXPECT_LT(mean_difference(oblong, crop(square, {.size = oblong.size})), 0.01) << size;
  }
}

TEST(Samples, AverageInLinearLight) {
  // Each pixel is half black and half white.
  const Document stripes =
      document_with(R"({"source": "waves", "cells": 64, "params": {"profile": "saw"}, "range": [0.5, 0.5]})");
  for (const char* samples : {"samples=2", "samples=4", "samples=64"}) {
    EXPECT_NEAR(mean(render(stripes, Map::height, {samples})), 0.5, 1e-4);
    EXPECT_NEAR(mean(render(stripes, Map::color, {samples})), srgb_encoded(0.5), 1e-4);
  }
}

TEST(Samples, AreCentredOnThePixelAndCoverIt) {
  const Document slope = document_with(fmt::format(
      R"({}, {{"source": "flat", "mask": "x"}}, {{"source": "flat", "mask": "y", "writes": [{{"map": "metallic"}}]}})",
      ramps));
  for (const char* samples : {"samples=3", "samples=7", "samples=16"}) {
    for (const Map map : {Map::height, Map::metallic})
      EXPECT_LT(largest_difference(render(slope, map, {samples}), render(slope, map)), 1e-5);
  }
  const Document mosaic = document_with(R"({"source": "white", "cells": 5})");
  EXPECT_LT(largest_difference(render(mosaic, Map::height, {"samples=64"}),
                               shrunk(render(mosaic, Map::height, {"size=320"}), 5)),
            0.04);
}

}  // namespace
}  // namespace cellsmith::test
