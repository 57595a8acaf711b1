#include "editor/view/closeup.hpp"

#include <gmock/gmock.h>

#include "editor/view/pixel_reading.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using editor::MapPatch;

class CloseupOf : public testing::Test {
 protected:
  void settle(const editor::Sight& sight) {
    for (closeup.look(scene, sight); closeup.busy(); closeup.look(scene, sight)) closeup.step();
    ASSERT_THAT(closeup.faults(), testing::IsEmpty());
  }

  /// Of a strip, so that the whole of it is quick to draw.
  editor::Scene scene{.document = changed(document_with(R"({"name": "grit", "source": "perlin", "cells": [2000, 4],
      "filters": [{"type": "blur", "radius": 0.0001}], "writes": [{"map": "height"}, {"map": "color"}]},
      {"source": "flat", "mask": {"layer": "grit"}, "writes": [{"map": "metallic", "levels": [1, 1]}]})"),
                                          {"size=16384x16", "material.depth=0.001"}),
                      .map = Map::color};
  Pipeline& pipeline = renderer().pipeline();
  editor::Closeup closeup{pipeline};
  editor::Sight across_the_wrap{{0.99, 0}, {1.02, 1}, 1};
};

TEST_F(CloseupOf, AHugeMapHasThePixelsOfItsFileAcrossTheWrap) {
  scene.marking.mask = {scene.document, {1}};
  const Image mask = renderer().render(scene.document, Map::metallic);
  for (const Map map : {Map::color, Map::normal, Map::height}) {
    scene.map = map;
    settle(across_the_wrap);
    const Image file = renderer().render(scene.document, map);
    EXPECT_GT(deviation(channel_of(file, 0)), 0.05);
    std::set<std::pair<int, int>> drawn;
    for (const MapPatch& patch : closeup.patches()) {
      drawn.emplace(patch.copy.x, patch.area.origin.x);
      Image pixels(patch.pixels->size(), file.channels);
      pipeline.read(*patch.pixels, {.size = pixels.size}, pixels);
      EXPECT_LT(largest_difference(crop(pixels, {{1, 1}, patch.area.size}), crop(file, patch.area)),
                map == Map::height ? 0.6 / 65535 : 0.501 / 255);
      EXPECT_LT(largest_difference(pixels, crop(file, patch.area.grown(1))), 0.01);
      Image marks(pixels.size, 4);
      pipeline.read(*patch.marks, {.size = pixels.size}, marks);
      EXPECT_LT(largest_difference(channel_of(marks, 3), crop(mask, patch.area.grown(1))), 0.01);
    }
    EXPECT_EQ(drawn, (std::set<std::pair<int, int>>{{0, 16000}, {0, 16250}, {1, 0}, {1, 250}}));
    for (const int x : {16300, 16383, 16384, 16634}) {
      const auto pointed = read_pixel(pipeline, editor::Preview(pipeline), closeup, map, {(x + 0.5) / 16384, 5.5 / 16});
      EXPECT_NEAR(pointed.value_or(editor::PixelReading()).value.x, file.at(x % 16384, 5), 0.501 / 255);
    }
  }
}

TEST_F(CloseupOf, AMapIsOnlyAsFineAsTheWindowCanShow) {
  for (const auto& [scale, width] :
       {std::pair(0.1, 0), {0.125, 0}, {0.2, 4096}, {0.5, 8192}, {0.51, 16384}, {40, 16384}}) {
    closeup.look(scene, {.high{0.01, 1}, .scale = scale});
    EXPECT_EQ(closeup.resolution().value_or(glm::ivec2(0)).x, width) << scale;
  }
  scene.document.size = {2048, 2048};
  closeup.look(scene, across_the_wrap);
  EXPECT_FALSE(closeup.busy());
}

TEST_F(CloseupOf, AMapKeepsWhatAPanOrAnEditLeavesUnchanged) {
  settle(across_the_wrap);
  const std::shared_ptr<gl::Texture> first = closeup.patch_at({0, 0})->pixels;
  settle({{0.5, 0}, {0.51, 1}, 1});
  EXPECT_EQ(closeup.patch_at({0, 0}), nullptr);
  scene.document.layers[1].opacity = 0.5;
  settle(across_the_wrap);
  EXPECT_EQ(closeup.patch_at({0, 0})->pixels, first);

  ++scene.document.seed;
  closeup.look(scene, across_the_wrap);
  EXPECT_EQ(closeup.patch_at({0, 0})->pixels, first) << "until there is a draft to take its place";
  while (closeup.drafting()) closeup.step();
  EXPECT_EQ(closeup.patch_at({0, 0})->resolution.x, 4096);
  settle(across_the_wrap);
  EXPECT_NE(closeup.patch_at({0, 0})->pixels, first);
}

TEST(MapView, SeesPastTheMiddleTileOnlyWhenItRepeats) {
  editor::MapView view{.pan{0.5, 0}, .zoom = 1};
  const editor::Area viewport{{100, 50}, {1024, 512}};
  EXPECT_EQ(view.sight(viewport, {8192, 8192}).low, glm::dvec2(0, 0.5 - 1.0 / 32));
  view.repeat = 3;
  EXPECT_EQ(view.sight(viewport, {8192, 8192}).low.x, -1.0 / 16);
  EXPECT_EQ(view.sight(viewport, {8192, 8192}).high.x, 1.0 / 16);
}

}  // namespace
}  // namespace cellsmith::test
