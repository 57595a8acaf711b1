// The globe and the ray march, against what geometry predicts.
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "stage/environment.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr int view_side = 96;
constexpr float view_pixel = 2 * 0.268F / view_side;
constexpr float globe_distance = 4.5F;
constexpr glm::vec2 face_on{-32, -22};
const float solid_distance = 3.76F * 1.06F * std::sqrt(3.0F);

/// A rough black metal mirrors nothing, so only its emission shows.
Document glowing(std::string_view domain_and_size, std::string_view noise) {
  return parse_document(fmt::format(R"({{"cellsmith": 2, {}, "layers": [
      {{{}, "writes": [{{"map": "height"}}, {{"map": "emission", "levels": [0.3, 0.8]}},
        {{"map": "color", "levels": [0, 0]}}, {{"map": "metallic", "levels": [1, 1]}},
        {{"map": "roughness", "levels": [1, 1]}}]}}]}})",
                                    domain_and_size, noise),
                        "test", catalog());
}

Document glowing_sphere() {
  return glowing(R"("domain": "sphere", "size": [256, 128])", R"("source": "perlin", "cells": 12)");
}

/// Its density falls from 1 at its middle, by 1 in the width of its box.
Document glowing_ball() {
  return glowing(R"("domain": "volume", "size": 32)",
                 R"("source": "cellular", "cells": 1, "params": {"jitter": 0}, "range": [1, 0])");
}

Image view_of(const Document& document, const LitView& view) {
  return channel_of(renderer().render_lit(document, view, glm::ivec2(view_side)), 0);
}

/// In pixels. The backdrop is darker than any emission.
double area_of(const Image& picture) {
  return static_cast<double>(std::ranges::count_if(picture.values, [](float red) { return red > 0.27F; }));
}

double disc_area(float radius, float distance) {
  return glm::pi<double>() * radius * radius / (distance * distance - radius * radius) / (view_pixel * view_pixel);
}

/// From the middle of the picture, with y up.
glm::vec2 off_middle(int x, int y) {
  return (glm::vec2(x, view_side - 1 - y) + 0.5F - view_side / 2.0F) / float{view_side};
}

float nearest_texel(const Image& map, glm::vec2 uv) {
  const glm::ivec2 at = glm::min(glm::ivec2(uv * glm::vec2(map.size)), map.size - 1);
  return map.at(at.x, at.y);
}

float towards(const Image& map, glm::vec3 way) {
  return nearest_texel(map, {0.5F + std::atan2(way.x, way.z) / glm::two_pi<float>(),
                             std::acos(glm::normalize(way).y) / glm::pi<float>()});
}

/// The largest difference from `expected`, over the middle of a picture.
template <class Expected>
float worst_in_middle(const Image& picture, const Expected& expected) {
  float worst = 0;
  for (int y = 24; y < view_side - 24; ++y) {
    for (int x = 24; x < view_side - 24; ++x)
      worst = std::max(worst, std::abs(picture.at(x, y) - expected(off_middle(x, y))));
  }
  return worst;
}

TEST(Globe, ShowsEachPlaceWhereItsRayMeetsTheBallAtTheSeamAndThePoles) {
  const Document document = glowing_sphere();
  const Image map = renderer().render(document, Map::emission);
  EXPECT_GT(deviation(map), 0.04);
  for (const glm::vec2 orbit : {glm::vec2(180, 0), glm::vec2(30, 90), glm::vec2(0, -90)}) {
    const glm::vec3 back = direction_at(orbit);
    const glm::vec3 right = direction_at({orbit.x + 90, 0});
    const auto expected = [&](glm::vec2 place) {
      const glm::vec3 ray = glm::normalize(2 * 0.268F * (place.x * right + place.y * glm::cross(back, right)) - back);
      const float nearest = -globe_distance * glm::dot(back, ray);
      const float along = nearest - std::sqrt(1 - globe_distance * globe_distance + nearest * nearest);
      return towards(map, globe_distance * back + along * ray);
    };
    EXPECT_LT(worst_in_middle(view_of(document, {.orbit = orbit - glm::vec2(0, 12), .displacement = 0}), expected),
              0.02)
        << orbit.y;
  }
}

TEST(Globe, IsTheSameWayRoundAsItsPictureFromInside) {
  const Document document = glowing_sphere();
  const Image map = renderer().render(document, Map::emission);
  const auto expected = [&](glm::vec2 place) { return towards(map, {1.4F * place, 1}); };
  EXPECT_LT(worst_in_middle(view_of(document, {.from_inside = true}), expected), 0.02);
}

TEST(Globe, RisesByItsDepthAsAShareOfTheEquator) {
  const Document raised = changed(glowing_sphere(), {"material.depth=0.04", "layers.0.writes.0.levels=[0.9,0.9]",
                                                     "layers.0.writes.1.levels=[0.4,0.4]"});
  const double expected = disc_area(1 + 0.4F * 0.04F * glm::two_pi<float>(), globe_distance);
  EXPECT_NEAR(area_of(view_of(raised, {})), expected, 0.01 * expected);
}

TEST(Globe, LightsAReliefAtAPoleAsAtTheEquator) {
  const Document clay =
      changed(glowing_sphere(), {"material.glow=0", "material.depth=0.08", "material.occlusion=0",
                                 "layers.0.writes.2.levels=[0.7,0.7]", "layers.0.writes.3.levels=[0,0]"});
  const Image equator = view_of(clay, {.orbit{90, -12}});
  EXPECT_LT(mean_difference(view_of(changed(clay, {"layers.0.rotate=90"}), {.orbit{90, 78}}), equator), 0.003);
  EXPECT_GT(mean_difference(view_of(clay, {.orbit{90, 78}}), equator), 0.02);
}

TEST(SolidVolume, IsTheSurfaceAtItsThreshold) {
  for (const float threshold : {0.55F, 0.7F}) {
    const double expected = disc_area(2 * (1 - threshold), solid_distance);
    EXPECT_NEAR(area_of(view_of(glowing_ball(), {.threshold = threshold})), expected, 0.08 * expected);
  }
  const Image four = view_of(glowing_ball(), {.orbit = face_on, .repeat = 2, .threshold = 0.7F});
  EXPECT_LT(four.at(48, 48), 0.27);
  for (const int x : {34, 61}) EXPECT_GT(std::min(four.at(x, 34), four.at(x, 61)), 0.5);
}

TEST(SolidVolume, ShowsItsSlicesWhereItIsCut) {
  const Document block = glowing(R"("domain": "volume", "size": 32)", R"("source": "perlin", "cells": 2)");
  const Image front = renderer().render(block, Map::emission, {.section{.depth = 0.5 / 32}});
  const Image halfway = renderer().render(block, Map::emission);
  EXPECT_GT(mean_difference(front, halfway), 0.03);
  const auto expected = [&](glm::vec2 place) {
    const bool cut = place.x > 0 && place.y > 0;
    const glm::vec2 hit = 2 * 0.268F * place * (solid_distance - (cut ? 0.0F : 1.0F));
    return nearest_texel(cut ? halfway : front, 0.5F + hit * glm::vec2(0.5F, -0.5F));
  };
  EXPECT_LT(worst_in_middle(view_of(block, {.orbit = face_on, .threshold = 0, .cutaway = 0.5F}), expected), 0.03);
}

class CloudVolume : public testing::Test {
 protected:
  Image seen(const std::vector<std::string>& assignments, float density, float light = -48) const {
    return view_of(changed(even_, assignments), {.orbit = face_on, .light{light, 38}, .density = density});
  }

 private:
  Document even_ = parse_document(R"({"cellsmith": 2, "domain": "volume", "size": 32, "layers": [{"source": "flat",
      "writes": [{"map": "height"}, {"map": "color", "levels": [0, 0]}, {"map": "opacity"}]}]})",
                                  "test", catalog());
};

TEST_F(CloudVolume, DimsTheSkyAsBeersLawHasIt) {
  const auto light_in_middle = [](const Image& picture) {
    return srgb_decoded(mean(crop(picture, {{44, 44}, {8, 8}})));
  };
  // Along the axis it thins out as the threshold rises, with the eighth power of the distance from the middle.
  double path = 0;
  for (int i = 0; i < 1000; ++i) path += 0.002 * std::min(2.5 * (1 - std::pow((i + 0.5) / 1000, 8)), 1.0);
  const double sky = light_in_middle(seen({}, 0));
  for (const float density : {0.01F, 0.03F})
    EXPECT_NEAR(light_in_middle(seen({}, density)) / sky, std::exp(-22 * density * path), 0.015);
  EXPECT_NEAR(light_in_middle(seen({"layers.0.writes.2.levels=[0.45,0.45]"}, 1)) / sky, 1, 0.001);
}

TEST_F(CloudVolume, ShadesItsSideAwayFromTheLight) {
  for (const float light : {-90.0F, 90.0F}) {
    const Image picture = seen({"layers.0.writes.1.levels=[1,1]"}, 1, light);
    EXPECT_GT((picture.at(72, 48) - picture.at(23, 48)) * light / 90, 0.1);
  }
}

}  // namespace
}  // namespace cellsmith::test
