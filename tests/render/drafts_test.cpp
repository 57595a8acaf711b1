// What makes a draft quick: time slices, parts of a picture, its own occlusion and cache, and the surface that is kept.
#include <gtest/gtest.h>

#include "render/lit_pass.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Document seeded_hills(int seed = 0) {
  Document document = document_with(R"({"source": "value", "cells": 5})");
  document.seed = seed;
  document.material = {.depth = 0.2, .occlusion_radius = 0.1};
  return document;
}

Image baked_map(const BakedMaterial& material, Map map) {
  Image image(material.resolution(), 4);
  renderer().pipeline().read(material.texture(map), {.size = image.size}, image);
  return channel_of(image, BakedMaterial::channel(map));
}

TEST(TimeSlices, GrantTheRowsThatFitAndNeverStallAnyone) {
  double time = 0;
  TimeSlice slice;
  slice.set_clock([&] { return time; });
  EXPECT_EQ(slice.grant(100, 1e9, 8), 100);
  {
    const TimeSlice::Opening opening(slice, 25);
    EXPECT_EQ(slice.grant(100, 1e9, 8), 8);
    EXPECT_EQ(slice.grant(100, HUGE_VAL, 8), 8);
    EXPECT_EQ(slice.grant(100, 1, 8), 24);
    EXPECT_EQ(slice.grant(15, 1, 8), 15);
    EXPECT_TRUE(slice.set_aside(10));
    EXPECT_EQ(slice.grant(100, 1, 8), 14);
    time = 10;
    EXPECT_FALSE(slice.over());
    EXPECT_EQ(slice.grant(100, 1, 8), 0);
    EXPECT_TRUE(slice.over());
    EXPECT_EQ(slice.grant(100, 1, 8), 8);
  }
  EXPECT_FALSE(slice.open());
}

TEST(PictureParts, WrapRoundTheEdges) {
  EXPECT_EQ(PicturePart().rects({100, 50}), (std::vector<Rect>{{.size{100, 50}}}));
  EXPECT_EQ((PicturePart{{-0.125, 0.25}, {0.25, 3}}.rects({80, 50})),
            (std::vector<Rect>{{{0, 0}, {13, 50}}, {{68, 0}, {12, 50}}}));
  const PicturePart round = part_round({{0.875, 0.25}, {0.125, 0.5}, {0, 0.375}}, 0.0625);
  EXPECT_EQ(round, (PicturePart{{0.8125, 0.1875}, {0.375, 0.375}}));
}

TEST(Drafts, OfAPartLeaveTheRestAloneUntilItIsAskedFor) {
  BakedMaterial material(renderer().pipeline(), {64, 64});
  const auto bake = [&](int seed, const PicturePart& part) {
    material.start(seeded_hills(seed), std::array{Map::height}, {.preview = true, .draft = true}, {}, part);
    finish(material);
    return baked_map(material, Map::height);
  };
  const Image before = bake(1, {});
  const Image mixed = bake(2, {{0.9, 0.9}, {0.25, 0.25}});
  const Image after = bake(2, {});
  EXPECT_GT(largest_difference(mixed, after), 0.1);
  for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, 58}, {58, 0}, {58, 58}})
    EXPECT_EQ(crop(mixed, {corner, {6, 6}}).values, crop(after, {corner, {6, 6}}).values);
  EXPECT_EQ(crop(mixed, {{16, 0}, {38, 64}}).values, crop(before, {{16, 0}, {38, 64}}).values);
}

TEST(Drafts, OfThePartInViewLightAsTheWholeDoes) {
  Pipeline& pipeline = renderer().pipeline();
  BakedMaterial material(pipeline, {65, 65});
  LitPass pass(pipeline);
  const gl::Texture target({61, 61}, GL_RGBA8);
  const auto lit = [&](int seed, const LitView& view, const PicturePart& part) {
    Document document = seeded_hills(seed);
    document.material = {.depth = 0.02, .occlusion = 0};
    material.start_lit(document, {.relief_width = 9, .preview = true}, {}, part);
    finish(material);
    pass.draw(material, view, LitQuality::draft, target.size(), {.size = target.size()}, target, {0, 0});
    Image image(target.size(), 3);
    pipeline.read(target, {.size = image.size}, image);
    return image;
  };
  for (const Shape shape : {Shape::sphere, Shape::plane}) {
    const LitView view{.shape = shape, .orbit{20, 10}, .zoom = 4};
    const Image before = lit(1, view, {});
    EXPECT_EQ(pass.part_in_view(material, {.shape = shape}, target.size()), PicturePart());
    const PicturePart part = pass.part_in_view(material, view, target.size());
    EXPECT_LT(part.share(), 0.3);
    const Image from_part = lit(2, view, part);
    EXPECT_GT(largest_difference(from_part, before), 0.03);
    EXPECT_LT(largest_difference(from_part, lit(2, view, {})), 0.01);
  }
}

TEST(Drafts, FindOcclusionInTheirOwnHeightAndKeepOutOfTheOtherCache) {
  Pipeline& pipeline = renderer().pipeline();
  BakedMaterial material(pipeline, {65, 65});
  const auto bake = [&](bool draft) {
    material.start(seeded_hills(3), std::array{Map::ao}, {.relief_width = 65, .preview = true, .draft = draft});
    finish(material);
    return baked_map(material, Map::ao);
  };
  const size_t kept = pipeline.textures().cost();
  const size_t drafted = pipeline.draft_textures().cost();
  const Image draft = bake(true);
  EXPECT_EQ(pipeline.textures().cost(), kept);
  // One noise with its apron, and no relief.
  EXPECT_EQ(pipeline.draft_textures().cost() - drafted, 67 * 67 * sizeof(float));
  const Image real = bake(false);
  EXPECT_GT(deviation(real), 0.05);
  EXPECT_NEAR(mean(draft), mean(real), 0.02);
  EXPECT_LT(largest_difference(draft, real), 0.12);
}

TEST(KeptSurfaces, SpareThePartsBelowAnEditAndChangeNoPixel) {
  Document document = seeded_hills();
  for (int i = 1; i <= 20; ++i) {
    Layer layer = document.layers.front();
    layer.name = std::to_string(layer.noise.seed = i);
    layer.writes = {{.map = Map::height, .opacity = 0.1}};
    document.layers.push_back(layer);
  }
  Pipeline& pipeline = renderer().pipeline();
  const auto draw = [&](double opacity, size_t unchanged) {
    document.layers.back().writes.front().opacity = opacity;
    Job job(pipeline, document, {Map::height}, {.resolution{{5, 5}}, .preview = true, .unchanged_layers = unchanged});
    Image image({5, 5}, 1);
    const long long before = pipeline.pacer().pieces();
    job.evaluate({.size = image.size});
    const long long draws = pipeline.pacer().pieces() - before;
    job.read(Map::height, image, {0, 0});
    return std::pair(draws, image.values);
  };
  draw(0.2, 20);
  const auto [draws, values] = draw(0.3, 20);
  const auto [all_draws, all_values] = draw(0.3, 0);
  EXPECT_EQ(draws, 1);
  EXPECT_EQ(all_draws, 2);
  EXPECT_EQ(values, all_values);
}

}  // namespace
}  // namespace cellsmith::test
