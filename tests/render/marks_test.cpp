#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include "render/lit_pass.hpp"
#include "support/stage_files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Image bake_marks(BakedMaterial& material, const Document& document, const Marking& marking) {
  material.start(document, all_maps, {.tile_size{40, 40}, .preview = true}, marking);
  finish(material);
  Image marks(material.resolution(), 4);
  renderer().pipeline().read(*material.marks(), {.size = marks.size}, marks);
  return marks;
}

TEST(Marks, FlagColoursJustPastEachLimit) {
  BakedMaterial material(renderer().pipeline(), {64, 64});
  const std::vector<std::tuple<const char*, double, glm::dvec3>> cases{
      {"#1d1d1d", 0, {1, 0, 0}}, {"#1e1e1e", 0, {0, 0, 0}},   {"#f0f0f0", 0, {0, 0, 0}},  {"#f1f1f1", 0, {0, 1, 0}},
      {"#ff2000", 0, {0, 0, 0}}, {"#a9a9a9", 1, {0, 0, 1}},   {"#aaaaaa", 1, {0, 0, 0}},  {"#ffffff", 1, {0, 0, 0}},
      {"#101010", 1, {0, 0, 1}}, {"#606060", 0.5, {0, 0, 0}}, {"#101010", 0.5, {1, 0, 0}}};
  for (const auto& [color, metallic, flags] : cases) {
    bake_marks(material, even_material(color, 0.5, metallic), {.implausible = true});
    EXPECT_LT(glm::distance(material.flagged().value_or(glm::dvec3(-1)), flags), 1e-9) << color << " " << metallic;
  }
}

TEST(Marks, CountTheShareThatIsFlaggedAndShowWhereItIs) {
  const Document ramp = document_with(
      R"({"source": "waves", "cells": [1, 1], "params": {"profile": "saw"}, "writes": [{"map": "color"}]})");
  BakedMaterial material(renderer().pipeline(), {64, 64});
  const Image marks = bake_marks(material, ramp, {.implausible = true});
  const Image color = renderer().render(ramp, Map::color);
  for (int x = 0; x < 64; ++x) {
    EXPECT_EQ(marks.at(x, 50, 0), 255 * color.at(x, 50) < 29.5 ? 1 : 0);
    EXPECT_EQ(marks.at(x, 50, 1), 255 * color.at(x, 50) > 240.5 ? 1 : 0);
  }
  const glm::dvec3 shares = material.flagged().value_or(glm::dvec3(0));
  EXPECT_NEAR(shares.x, 30.0 / 255, 0.02);
  EXPECT_NEAR(shares.y, 15.0 / 255, 0.02);
}

/// The mask lets white into the metallic map, so that map is the mask as the stack used it.
TEST(Marks, ShowAMaskAsTheStackUsesItAtItsPlace) {
  constexpr std::string_view ground = R"({"name": "veil", "source": "perlin", "cells": 2, "writes": []},
      {"name": "ground", "source": "perlin", "cells": 4, "mask": {"layer": "veil", "range": [0.3, 0.6]}})";
  constexpr std::string_view later = R"({"source": "value", "cells": 3, "writes": [{"map": "height"}]})";
  constexpr std::string_view white = R"({"map": "metallic", "levels": [1, 1]})";
  const std::vector<std::pair<std::string, MaskProbe>> cases{
      {fmt::format(R"({{"source": "flat", "mask": {{"layer": "ground", "range": [0.7, 0.3]}}, "writes": [{}]}})",
                   white),
       {2}},
      {R"({"source": "value", "cells": 3, "writes": [{"map": "height", "opacity": 0.5},
          {"map": "metallic", "levels": [1, 1], "mask": {"read": "height", "range": [0.2, 0.6]}}]})",
       {2, 1}},
      {fmt::format(R"({{"start": "below", "mask": {{"read": "slope", "range": [0, 0.1]}}, "layers": [
          {{"source": "flat", "writes": [{{"map": "height"}}, {}]}}]}})",
                   white),
       {3}},
      {fmt::format(R"({{"layers": [{}, {{"source": "flat", "mask": {{"read": "height"}}, "writes": [{}]}}]}})", later,
                   white),
       {3}}};
  BakedMaterial material(renderer().pipeline(), {64, 64});
  for (const auto& [layer, probe] : cases) {
    const Document document = document_with(fmt::format("{}, {}, {}", ground, layer, later));
    const Image marks = bake_marks(material, document, {MarkedMask{document, probe}});
    const Image used = renderer().render(document, Map::metallic);
    EXPECT_GT(deviation(used), 0.1) << layer;
    EXPECT_LT(largest_difference(channel_of(marks, 3), used), 0.51 / 255) << layer;
    EXPECT_EQ(highest(channel_of(marks, 0)), 0);
  }
}

TEST(Marks, TintTheLitShapeAndFollowARangeWithoutCompiling) {
  Pipeline& pipeline = renderer().pipeline();
  BakedMaterial material(pipeline, {64, 64});
  LitPass pass(pipeline);
  const auto redness = [&](std::string_view range, int x) {
    const Document document = document_with(
        fmt::format(R"({}, {{"source": "flat", "mask": {{"layer": "x", "range": {}}}, "writes": []}})", ramps, range));
    bake_marks(material, document, {MarkedMask{document, {2}}});
    const gl::Texture target({64, 64}, GL_RGBA8);
    pass.draw(material, {.shape = Shape::plane}, LitQuality::fine, {64, 64}, {.size{64, 64}}, target, {0, 0});
    Image pixel({1, 1}, 3);
    pipeline.read(target, {{x, 32}, {1, 1}}, pixel);
    return pixel.values[0] - pixel.values[1];
  };
  EXPECT_GT(redness("[0.45, 0.55]", 46), 0.35);
  const int compiled = pipeline.compilations();
  EXPECT_LT(redness("[0.45, 0.55]", 18), 0.05);
  EXPECT_GT(redness("[0.6, 0.5]", 18), 0.35);
  EXPECT_EQ(pipeline.compilations(), compiled);
}

}  // namespace
}  // namespace cellsmith::test
