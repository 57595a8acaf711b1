#include <gmock/gmock.h>

#include "standalone/hosts.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void expect_same_pixels(const Document& document, const ShaderOptions& options, double time = 0) {
  const Image rendered = renderer().render(document, options.map, {time, options.normal});
  const Image viewed = view(generate_shader(renderer(), document, options).text, options.dialect, document.size, time,
                            rendered.channels);
  EXPECT_GT(deviation(rendered), 0.02);
  EXPECT_LT(share_differing(viewed, rendered, 0.5 / 255), 0.001)
      << title_of(options.dialect) << ", " << name_of(options.map);
}

/// The grain's finest octaves and its warp's fade at this size, and it stands below the layer that shifts it.
Document material() {
  return document_with(R"(
      {"name": "grain", "source": "value", "cells": 5, "shift_by": "boards", "range": [0.1, 0.9],
       "fractal": {"kind": "ridged", "octaves": 6, "gain": 0.8},
       "warp": {"source": "value", "amount": 0.4, "passes": 2, "fractal": {"kind": "billow", "octaves": 5}},
       "motion": {"amount": 0.6, "scroll": [1, -1]},
       "tone": [{"type": "curve", "points": [[0, 0], [0.4, 0.7], [1, 1]]}],
       "writes": [{"map": "height"},
                  {"map": "color", "gradient": {"stops": [[0.1, "#203050"], [0.5, "#c08040"], [1, "#fff"]]}}]},
      {"name": "boards", "source": "white", "cells": 3, "mask": {"read": "height", "range": [0.9, 0.2]},
       "writes": [{"map": "color", "read": "rgb", "blend": "overlay", "opacity": 0.7},
                  {"map": "emission", "read": "color", "mask": {"layer": "grain", "range": [0.5, 0.5]}}]})");
}

TEST(GeneratedShader, DrawsWhatRenderDoesInEveryDialect) {
  for (const ShaderDialect dialect : text_dialects)
    expect_same_pixels(changed(material(), {"hash=float"}), {dialect}, 5.3);
}

TEST(GeneratedShader, DrawsOtherMapsAndShapes) {
  const Document endless = changed(material(), {"size=90x42", "tile=false", "layers.boards.offset=-1000.5,3"});
  expect_same_pixels(endless, {ShaderDialect::es300, Map::emission}, -0.7);
  expect_same_pixels(endless, {.map = Map::normal});
  expect_same_pixels(endless, {.map = Map::normal, .normal = NormalConvention::directx});
}

TEST(GeneratedShader, ReadsTheSurfaceAsRenderDoes) {
  const Document worn = document_with(R"(
      {"source": "value", "cells": 5, "writes": [{"map": "height"}]},
      {"source": "flat", "mask": {"read": "facing", "radius": 0, "angle": 30, "range": [0.5, 0.6]},
       "writes": [{"map": "height", "blend": "add", "opacity": 0.1}, {"map": "roughness", "read": "slope", "radius": 0.03}]},
      {"source": "below", "params": {"map": "curvature", "radius": 0.03}, "writes": [{"map": "color"},
                                    {"map": "color", "read": "roughness", "blend": "multiply", "range": [0, 0.5]}]})");
  expect_same_pixels(changed(worn, {"hash=float", "size=75x50"}), {ShaderDialect::es100});
  // This far, render draws the height whole.
  expect_same_pixels(changed(worn, {"size=160", "layers.1.writes.1.radius=0.25"}), {.map = Map::roughness});
}

TEST(GeneratedShader, PlacesLayersAsRenderDoes) {
  const Document placed = document_with(R"(
      {"name": "boards", "source": "blocks", "cells": [3, 6], "rotate": 45, "writes": []},
      {"source": "value", "cells": [2, 5], "inside": "boards", "shift_by": "boards", "rotate": 10,
       "fractal": {"octaves": 4, "gain": 0.8}},
      {"source": "value", "cells": 3, "at": "boards", "writes": [{"map": "color", "blend": "overlay"}]},
      {"source": "below", "params": {"map": "color"}, "writes": [{"map": "color", "read": "rgb", "range": [1, 0]}]},
      {"source": "value", "mapping": "polar", "writes": [{"map": "color", "opacity": 0.2}]},
      {"source": "value", "mapping": "kaleidoscope", "motion": {"scroll": [1, 0]}, "writes": [{"map": "color", "opacity": 0.2}]})");
  expect_same_pixels(changed(placed, {"hash=float", "size=101"}), {ShaderDialect::es100}, 0.7);
}

TEST(GeneratedShader, RefusesByNameALayerThatNeedsAnotherPass) {
  const auto refusal = [](const std::string& layer, Map map = Map::color) {
    const Document document = document_with(R"({"name": "hills", "source": "value"}, {"name": "rust", )" + layer + "}");
    return error_of([&] { generate_shader(renderer(), document, {.map = map}); });
  };
  const std::string blurred = R"("source": "value", "filters": ["blur"], "writes": [{"map": "color"}])";
  EXPECT_THAT(refusal(blurred), HasSubstr("layer \"rust\", which has the filter blur"));
  EXPECT_EQ(refusal(blurred, Map::height), "(no error)");
  EXPECT_THAT(refusal(R"("source": "flat", "mask": {"read": "occlusion"})"),
              HasSubstr("layer \"rust\", which reads occlusion"));
  EXPECT_THAT(
      refusal(R"("source": "flat", "writes": [{"read": "slope"}, {"read": "slope"}, {"read": "slope"}])", Map::height),
      HasSubstr("surface reads are built on each other"));
}

TEST(GeneratedShader, HoldsAFewFreePointsAndRefusesMoreByName) {
  const Document glaze = document_with(R"(
      {"name": "glaze", "source": "voronoi", "cells": [4, 3], "range": [0, 0.1], "points": {"added": [[0.99, 0.3]]},
       "params": {"output": "edge", "levels": "two", "split": 4, "rounding": 0.05},
       "warp": {"source": "voronoi", "cells": 2, "amount": 0.2, "fractal": {"octaves": 2}}})");
  expect_same_pixels(glaze, {ShaderDialect::es300, Map::height});
  for (const ShaderDialect dialect : {ShaderDialect::glsl330, ShaderDialect::shadertoy})
    EXPECT_EQ(glslang_complaints(generate_shader(renderer(), glaze, {dialect}).text, dialect), "");
  const auto refusal = [&](const std::string& assignment, ShaderDialect dialect = ShaderDialect::glsl330) {
    return error_of([&] { generate_shader(renderer(), changed(glaze, {assignment}), {dialect}); });
  };
  EXPECT_THAT(refusal("layers.0.cells=8"), HasSubstr("layer \"glaze\", which has 325 free points"));
  EXPECT_THAT(refusal("layers.0.motion.amount=1"), HasSubstr("layer \"glaze\", which has free points that move"));
  EXPECT_THAT(refusal("seed=1", ShaderDialect::es100), HasSubstr("layer \"glaze\", whose free points need an array"));
}

TEST(GeneratedShader, IsNotShiftedByALayerWithoutCells) {
  expect_same_pixels(document_with(R"({"name": "plain", "source": "perlin", "writes": []},
                                      {"source": "perlin", "shift_by": "plain"})"),
                     {.map = Map::height});
}

TEST(GeneratedShader, StretchesAsRenderDoesWhereBothCellCountsAreStated) {
  const Document square = document_with(R"({"source": "perlin", "cells": [4, 3]})");
  EXPECT_LT(largest_difference(view(generate_shader(renderer(), square).text, ShaderDialect::glsl330, {80, 30}),
                               renderer().render(changed(square, {"size=80x30"}), Map::color)),
            1e-3);
}

TEST(GeneratedShader, KeepsTheSearchExactInWebGl1) {
  const Document widest = document_with(R"({"source": "cellular", "cells": 16, "range": [-0.3, 0.3], "params":
      {"output": "edge", "metric": "manhattan", "rounding": 1, "sizes": "random", "size_spread": 1, "lattice": "hex"}})");
  expect_same_pixels(changed(widest, {"hash=float"}), {ShaderDialect::es100, Map::height});
  expect_same_pixels(
      changed(widest, {"hash=float", "layers.0.params.edge_distance=exact", "layers.0.params.metric=minkowski"}),
      {ShaderDialect::es100, Map::height});
}

TEST(GeneratedShader, SaysWhenWebGl1ChangesThePattern) {
  const GeneratedShader other = generate_shader(renderer(), material(), {ShaderDialect::es100});
  EXPECT_THAT(other.warnings, ElementsAre(AllOf(HasSubstr("pattern will differ"), HasSubstr("hash to float"))));
  const GeneratedShader same = generate_shader(renderer(), changed(material(), {"hash=float"}), {ShaderDialect::es100});
  EXPECT_THAT(same.warnings, ElementsAre());
  EXPECT_EQ(other.text.substr(other.text.find("#ifdef")), same.text.substr(same.text.find("#ifdef")));
}

TEST(GeneratedShader, RefusesOcclusionAndInvalidDocuments) {
  EXPECT_THAT(error_of([] { generate_shader(renderer(), material(), {.map = Map::ao}); }), HasSubstr("the ao map"));
  EXPECT_THAT(error_of([] { generate_shader(renderer(), {.layers{{.shift_by = "absent"}}}); }), HasSubstr("absent"));
}

class UsersSource : public testing::Test {
 protected:
  /// A layer that stands for the file. Each needs a name of its own, since a file is read once.
  Document using_file(const std::string& name, std::string_view text, std::string_view settings = "") const {
    return document_with(fmt::format(R"({{"source": "{}"{}}})", folder_.write(name, text).string(), settings),
                         renderer().catalog());
  }

  static std::string refusal(const Document& document, ShaderDialect dialect) {
    return error_of([&] { generate_shader(renderer(), document, {dialect}); });
  }

  ScratchFolder folder_;
};

TEST_F(UsersSource, ComesOutWithItsIncludesAndCredits) {
  folder_.write("shapes.glsl",
                "// Shapes, by José.\n\nfloat disc(vec2 p) { return length(p); }\n"
                "float never_called(float x) { while (x > 1.0) x -= 1.0; return x; }\n");
  Document document = using_file("dots.glsl", R"(#include "shapes.glsl"
      uniform float dots_radius;  // @default 0.3
      float stack(float x) { return x / dots_radius; }
      Noise dots_noise(vec2 p, Grid grid) { return plain_noise(stack(disc(fract(p) - cell_random(floor(p), grid)))); })",
                                 R"(, "cells": 3, "params": {"radius": 0.8}, "fractal": {"octaves": 2})");
  document.hash = Hash::floating;
  expect_same_pixels(document, {ShaderDialect::es100});
  EXPECT_THAT(
      generate_shader(renderer(), document).text,
      AllOf(HasSubstr("Shapes, by Jos?."), Not(HasSubstr("never_called")), Not(HasSubstr(folder_.path().string()))));
}

TEST_F(UsersSource, MayBeAWholeShader) {
  const Document document = using_file("toy.frag", R"(void mainImage(out vec4 color, in vec2 place) {
      color = vec4(place / iResolution.xy, fract(0.1 * iTime) + 0.2 * dFdy(place.y), 1.0); })",
                                       R"(, "writes": [{"map": "color", "read": "rgb"}])");
  expect_same_pixels(document, {ShaderDialect::glsl330}, 6);
  expect_same_pixels(document, {ShaderDialect::shadertoy}, 6);
  EXPECT_THAT(generate_shader(renderer(), document, {ShaderDialect::html}).warnings, Not(Contains(HasSubstr("hash"))));

  Document shifted = document;
  shifted.layers[0].name = "toy";
  shifted.layers.push_back({.shift_by = "toy"});
  expect_same_pixels(shifted, {.map = Map::height});
}

TEST_F(UsersSource, HasTheSameDerivativesThereAsHere) {
  Document whole = using_file("slopes.frag", R"(void main() {
      gl_FragColor = vec4(vec3(0.01 * gl_FragCoord.x * dFdx(gl_FragCoord.x) + 0.2 * dFdy(gl_FragCoord.y)), 1.0); })",
                              R"(, "offset": [0.33, 0.33])");
  whole.size = {33, 21};
  expect_same_pixels(whole, {ShaderDialect::es300});
  expect_same_pixels(
      using_file("down.glsl", "Noise down_noise(vec2 p, Grid grid) { return plain_noise(p.x * dFdy(p.y)); }"), {});

  whole.layers[0].name = "grain";
  whole.layers[0].shift_by = "boards";
  whole.layers.push_back({.name = "boards", .noise{.source = "white"}});
  EXPECT_THAT(generate_shader(renderer(), whole).warnings, ElementsAre(HasSubstr(R"("grain" takes derivatives)")));
}

TEST_F(UsersSource, KeepsItsNamesClearOfThoseThatGlslReserves) {
  const Document document =
      using_file("under.frag", "uniform float _Scale; void main() { gl_FragColor = vec4(_Scale); }");
  EXPECT_THAT(generate_shader(renderer(), document).text, AllOf(HasSubstr("_Scale"), Not(HasSubstr("__"))));
}

TEST_F(UsersSource, MayBeAShaderThatWasGeneratedFromOne) {
  const std::string writes = R"(, "writes": [{"map": "color", "read": "rgb"}])";
  const Document first = using_file("first.frag", R"(uniform vec2 u_resolution;
      void main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, 0.5, 1.0); })",
                                    writes);
  const Document second =
      using_file("second.frag", generate_shader(renderer(), first, {ShaderDialect::es100}).text, writes);
  EXPECT_LT(largest_difference(renderer().render(first, Map::color), renderer().render(second, Map::color)), 1e-3);
  expect_same_pixels(second, {ShaderDialect::es300});
}

TEST_F(UsersSource, IsRefusedByNameWhereTheDialectCannotHoldIt) {
  const Document loops = using_file("loops.glsl", R"(Noise loops_noise(vec2 p, Grid grid) {
      while (p.x > 1.0) p.x -= 1.0;
      return plain_noise(p.x); })");
  EXPECT_THAT(refusal(loops, ShaderDialect::es100),
              AllOf(HasSubstr("cannot hold loops.glsl"), HasSubstr("while (p.x")));
  EXPECT_THAT(generate_shader(renderer(), loops, {ShaderDialect::html}).warnings,
              ElementsAre(AllOf(HasSubstr("still picture"), HasSubstr("loops.glsl"))));

  const Document loose =
      using_file("loose.glsl", "Noise loose_noise(vec2 p, Grid grid) { return plain_noise(p.x / 8); }");
  EXPECT_EQ(refusal(loose, ShaderDialect::glsl330), "(no error)");
  EXPECT_THAT(refusal(loose, ShaderDialect::es300), AllOf(HasSubstr("cannot hold loose.glsl"), HasSubstr("p.x / 8")));

  const Document photo = using_file("photo.frag", "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p); }");
  EXPECT_THAT(refusal(photo, ShaderDialect::glsl330), AllOf(HasSubstr("photo.frag"), HasSubstr("iChannel0")));
}

}  // namespace
}  // namespace cellsmith::test
