// One render path: tiles, the preview, what is compiled when, and reloading.
#include <gmock/gmock.h>

#include "cellsmith/document/fields.hpp"
#include "render/baked_material.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

/// It has one of everything, and writes every map.
Document material() {
  return changed(document_with(R"(
      {"name": "stones", "source": "cellular", "cells": [4, 3], "params": {"jitter": 0.8}, "tone": [{"type": "terraces", "softness": 1}],
       "writes": [{"map": "height"}, {"map": "metallic"}, {"map": "color", "gradient": {"stops": [[0, "#421"], [1, "#cdf"]]}}]},
      {"name": "grain", "source": "value", "cells": 5, "fractal": {"octaves": 3}, "motion": {"amount": 0.5},
       "warp": {"source": "value", "amount": 0.2, "fractal": {"octaves": 2}}, "mask": "stones",
       "writes": [{"map": "roughness"}, {"map": "emission"}, {"map": "opacity"}]})"),
                 {"size=70x45", "samples=2"});
}

const std::vector<Map> every_map(all_maps.begin(), all_maps.end());
constexpr double phase = 0.25;

std::map<Map, Image> draw_all(const Document& document, JobOptions options) {
  options.moment.phase = phase;
  Job job(renderer().pipeline(), document, every_map, options);
  std::map<Map, Image> images;
  for (const Rect& tile : job.tiles()) {
    job.evaluate(tile);
    for (const Map map : all_maps)
      job.read(map, images.try_emplace(map, document.size, channel_count(map)).first->second, tile.origin);
  }
  return images;
}

TEST(Tiles, AddUpToTheWholePicture) {
  const std::map<Map, Image> whole = draw_all(material(), {});
  for (const int side : {23, 64}) {
    for (const auto& [map, image] : draw_all(material(), {.tile_size{side, side}}))
      EXPECT_LT(largest_difference(image, whole.at(map)), 1e-6) << name_of(map) << " in tiles of " << side;
  }
}

TEST(Maps, AreTheSameDrawnAloneOrTogether) {
  const Document document = material();
  for (const auto& [map, image] : draw_all(document, {})) {
    EXPECT_GT(deviation(image), 0.001) << name_of(map);
    EXPECT_LT(largest_difference(renderer().render(document, map, {.time = phase * document.loop}), image), 1e-4)
        << name_of(map);
  }
}

class Preview : public testing::Test {
 protected:
  /// Whether there was anything to draw.
  bool bake(const Document& document, const std::vector<Map>& maps) {
    baked_.start(document, maps, {.moment{phase}, .tile_size{40, 40}, .preview = true});
    const bool drew = baked_.rows_done() == 0;
    finish(baked_);
    return drew;
  }

  void expect_to_show(const Document& document) {
    for (const auto& [map, image] : draw_all(document, {})) {
      Image held(document.size, image.channels == 1 ? 4 : 3);
      renderer().pipeline().read(baked_.texture(map), {.size = held.size}, held);
      if (image.channels == 1) held = channel_of(held, BakedMaterial::channel(map));
      EXPECT_LT(largest_difference(held, image), 0.6 / 255) << name_of(map);
    }
  }

  BakedMaterial baked_{renderer().pipeline(), material().size};
};

TEST_F(Preview, RedrawsOnlyWhatAnEditChangedAndEqualsTheExport) {
  const std::vector<std::pair<std::string, std::vector<Map>>> edits{
      {"name=renamed", {}},
      {"material.glow=3", {}},
      {"material.occlusion=2", {Map::ao}},
      {"material.depth=0.1", {Map::normal, Map::ao}},
      {"layers.0.writes.2.gradient.stops.0.1=#f00", {Map::color}},
      {"layers.0.writes.0.levels=0,0.5", {Map::height, Map::normal, Map::ao}},
      {"layers.1.warp.seed=9", {Map::roughness, Map::emission, Map::opacity}},
      {"layers.0.params.jitter=0.2", every_map},
      {"samples=1", every_map}};
  Document document = material();
  bake(document, every_map);
  for (const auto& [assignment, affected] : edits) {
    SCOPED_TRACE(assignment);
    document = changed(document, {assignment});
    std::vector<Map> redrawn;
    for (const Map map : all_maps) {
      if (bake(document, {map})) redrawn.push_back(map);
    }
    EXPECT_EQ(redrawn, affected);
    expect_to_show(document);
  }
}

TEST_F(Preview, RecoversFromAnEditThatWasUndoneHalfDrawn) {
  bake(material(), every_map);
  baked_.start(changed(material(), {"seed=1"}), every_map, {.moment{phase}, .tile_size{40, 40}});
  while (baked_.rows_done() == 0) baked_.step();
  EXPECT_TRUE(bake(material(), every_map));
  expect_to_show(material());
}

/// Calls `draw` with each number of `owner` in turn at each end of its slider.
template <class Owner>
void sweep(Owner& owner, const std::function<void(const std::string&)>& draw) {
  const Owner before = owner;
  for (const Field<Owner>& field : fields<Owner>()) {
    const Interval range = field.parameter.slider.value_or(field.parameter.range);
    for (const double end : {range.low, range.high}) {
      for (const Value& value : {Value(end), Value(static_cast<int>(end)), Value(glm::dvec2(end)),
                                 Value(CellCount{end}), Value(glm::ivec2(static_cast<int>(std::min(end, 100.0))))}) {
        if (value.index() != field.parameter.initial.index()) continue;
        field.set(owner, value);
        draw(field.parameter.key);
        owner = before;
      }
    }
  }
}

TEST(Compilation, IsNeverCausedByANumber) {
  Document document = material();
  const auto draw = [&] { draw_all(document, {.relief_width = 16}); };
  draw();
  const int compiled = renderer().pipeline().compilations();
  int numbers = 0;
  const auto expect_none = [&](const std::string& key) {
    draw();
    ++numbers;
    EXPECT_EQ(renderer().pipeline().compilations(), compiled) << key;
  };
  sweep(document, expect_none);
  sweep(document.material, expect_none);
  sweep(document.layers[0].noise, expect_none);
  Layer& layer = document.layers[1];
  sweep(layer, expect_none);
  sweep(layer.noise, expect_none);
  sweep(layer.noise.fractal.value(), expect_none);
  sweep(layer.warp.value(), expect_none);
  sweep(layer.warp.value().noise, expect_none);
  sweep(layer.warp.value().noise.fractal.value(), expect_none);
  sweep(layer.motion.value(), expect_none);
  sweep(layer.mask.value(), expect_none);
  sweep(layer.writes[0], expect_none);
  for (const char* assignment : {"layers.0.params.jitter=0", "layers.0.params.exponent=2", "layers.0.tone.0.steps=2",
                                 "layers.0.writes.2.gradient.stops.0=[1, \"#000\"]", "layers.0.cells=7"}) {
    document = changed(document, {assignment});
    expect_none(assignment);
  }
  EXPECT_GT(numbers, 60);
}

TEST(Compilation, OfAChoiceIsLimitedToItsOwnLayer) {
  draw_all(material(), {});
  const int compiled = renderer().pipeline().compilations();
  draw_all(changed(material(), {"layers.1.params.interpolation=linear"}), {});
  EXPECT_EQ(renderer().pipeline().compilations(), compiled + 1);
}

ShaderFiles level_source(std::string_view expression) {
  return {
      {"sources/level.glsl",
       fmt::format(
           "#include \"../lib/grid.glsl\"\n\nNoise level_noise(vec2 p, Grid grid) {{\n  return plain_noise({});\n}}\n",
           expression)}};
}

TEST(Reloading, ShowsAnEditAndCompilesOnlyWhatUsesIt) {
  Renderer own = renderer_with(level_source("0.25"));
  const Document document = document_with(R"({"source": "flat"}, {"source": "level"})", own.catalog());
  EXPECT_EQ(mean(own.render(document, Map::height)), 0.25);
  const int compiled = own.pipeline().compilations();
  own.pipeline().reload(library_with(level_source("0.75")));
  EXPECT_EQ(mean(own.render(document, Map::height)), 0.75);
  EXPECT_EQ(own.pipeline().compilations(), compiled + 1);
}

TEST(Reloading, ReportsABrokenEditAtItsLineAndRecovers) {
  Renderer own = renderer_with(level_source("mistake"));
  const Document document = document_with(R"({"source": "level"})", own.catalog());
  EXPECT_THAT(error_of([&] { own.render(document, Map::height); }),
              testing::AllOf(HasSubstr("sources/level.glsl:4: "), HasSubstr("return plain_noise(mistake);")));
  own.pipeline().reload(library_with(level_source("0.5")));
  EXPECT_EQ(mean(own.render(document, Map::height)), 0.5);
}

TEST(Renderer, RefusesWhatItCannotDraw) {
  Document document = material();
  EXPECT_THAT(error_of([&] { renderer().feature_points(document, 2); }), HasSubstr("there is no layer 2"));
  EXPECT_THAT(error_of([&] { renderer().feature_points(document, 1); }), HasSubstr(R"("grain" is value noise)"));
  EXPECT_THAT(error_of([&] { renderer().feature_points(changed(document, {"layers.0.cells=4096"}), 0); }),
              HasSubstr("limit"));
  document.size.x = -1;
  EXPECT_THAT(error_of([&] { renderer().render(document, Map::color); }), HasSubstr("size: -1 is out of range"));
  EXPECT_THAT(error_of([&] { renderer().render_lit(document, {}, {8, 8}); }), HasSubstr("size: -1 is out of range"));
}

}  // namespace
}  // namespace cellsmith::test
