// The user's shaders, in each convention that they are written in, as pixels.
#include <gmock/gmock.h>

#include "base/embedded.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/export/export.hpp"
#include "render/pipeline.hpp"
#include "support/continuity.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr double exact = 0.5 / 65535;

class UserShaders : public testing::Test {
 protected:
  Document opened(std::string_view text, const std::vector<std::string>& assignments = {}) {
    const auto file = folder.write(fmt::format("{}.frag", ++files), text);
    Document document = load_input(file, renderer().catalog());
    document.size = {40, 24};
    return with_assignments(document, assignments, renderer().catalog());
  }

  /// Of one that draws this colour.
  Document drawing(std::string_view color, std::string_view declarations = "") {
    return opened(
        fmt::format("uniform vec2 u_resolution;\n{}\nvoid main() {{ vec2 uv = gl_FragCoord.xy / u_resolution; "
                    "gl_FragColor = {}; }}",
                    declarations, color));
  }

  /// Red runs right, green runs up, and blue is as given.
  static void expect_ramps(const Document& document, double blue, double time = 0) {
    const Image image = renderer().render(document, Map::color, {time});
    EXPECT_LT(largest_difference(channel_of(image, 0), image_of(document.size, [](double x, double) { return x; })),
              exact);
    EXPECT_LT(largest_difference(channel_of(image, 1), image_of(document.size, [](double, double y) { return 1 - y; })),
              exact);
    EXPECT_NEAR(lowest(channel_of(image, 2)), blue, exact);
    EXPECT_NEAR(highest(channel_of(image, 2)), blue, exact);
  }

  ScratchFolder folder;
  int files = 0;
};

TEST_F(UserShaders, Glsl330IsDrawnUprightAndUnchangedWithItsAlpha) {
  const Document document = opened(
      "\xEF\xBB\xBF#version 330 core\r\nin vec2 vUv;\r\nuniform float u_time;\r\n"
      "layout(location = 0) out vec4 result;\r\n"
      "void main() { result = vec4(vUv, u_time / 10.0, 0.25); }");
  expect_ramps(document, 0.7, 7);
  EXPECT_NEAR(mean(renderer().render(document, Map::opacity)), 0.25, exact);
}

TEST_F(UserShaders, Es300TakesItsInputsAtTheirDeclaredTypes) {
  expect_ramps(opened(R"(#version 300 es
precision mediump float;
uniform ivec2 u_resolution;
uniform vec4 u_mouse;
uniform int u_time;
out vec3 color;
void main() { color = vec3(gl_FragCoord.xy / vec2(u_resolution), (u_mouse.x + float(u_time)) / 100.0); })",
                      {"mouse=0.5,0"}),
               0.22, 2.5);
}

TEST_F(UserShaders, Es100MayUseWordsAndNamesThatLaterVersionsAndCellsmithHaveTaken) {
  expect_ramps(opened(R"(#extension GL_OES_standard_derivatives : enable
#ifdef GL_ES
precision mediump float;
#else
#error this is not ES
#endif
#define grid 3.0
varying vec2 v_texcoord;
uniform float t;
uniform sampler2D texture;
struct Noise { float t, smooth; };
float round(float x) { return 0.125; }
float turn(float x) { return x * grid; }
float TAU = t * 2.0;
void main() {
  Noise sample = Noise(round(0.0), turn(TAU));
  float rise = sign(dFdy(v_texcoord.t)) * float(__VERSION__) / 1000.0;
  gl_FragColor = vec4(v_texcoord.st, sample.t + sample.smooth + rise + texture2D(texture, v_texcoord).r, 1.0);
})",
                      {"t=0.1"}),
               0.825);
}

TEST_F(UserShaders, AShaderForBothOldAndNewVersionsFindsItsOutput) {
  expect_ramps(opened(R"(#if __VERSION__ >= 300
in vec2 vUv;
out vec4 color;
#else
varying vec2 vUv;
#define color gl_FragColor
#endif
void main() { color = vec4(vUv, 1.0, 1.0); })"),
               1);
}

TEST_F(UserShaders, ShadertoyGetsItsInputsAndIsOpaque) {
  const Document document = opened(R"(#define R iResolution
void mainImage(out vec4 o, vec2 at) {
  float inputs = iTime + iGlobalTime + iDate.w + 60.0 * iTimeDelta + float(iFrame) + iMouse.y + R.z;
  o = vec4(at / R.xy, inputs / 1000.0, 0);
})",
                                   {"mouse=0,0.5"});
  expect_ramps(document, (15 + 1 + 300 + 12 + 1) / 1000.0, 5);
  EXPECT_EQ(lowest(renderer().render(document, Map::opacity)), 1);
}

TEST_F(UserShaders, VariablesStartAtZeroAsInWebGl) {
  expect_ramps(opened(R"(vec2 place;
#define GLOBAL float quarter = iTime + .25;
GLOBAL
void add(out float sum, float more) { sum += more; }
void mainImage(out vec4 o, vec2 at) {
  float t, i;
  for (o *= i; i++ < 2.;) add(t, quarter);
  place += at / iResolution.xy;
  o.rgb += vec3(place, t);
})"),
               0.5);
}

TEST_F(UserShaders, MainImageMayBeAMacro) {
  expect_ramps(opened("#define mainImage(O, U) O.rg = U / iResolution.xy"), 0);
}

TEST_F(UserShaders, OneChannelThatIsNotANumberLeavesTheOthers) {
  expect_ramps(drawing("vec4(uv, sqrt(-1.0 - uv.x), 1.0)"), 0);
}

TEST_F(UserShaders, APortingShimAndOtherSpellingsOfTheInputsWork) {
  expect_ramps(opened(R"(#version 330
uniform vec2 resolution;
uniform float uTime, scale = 0.5;
#define iResolution vec3(resolution, 1.)
#define iTime (uTime + 1.)
#define SCALE_OF(light) light.scale
struct Light { float scale; };
layout(location = 1) out vec4 bright;
layout(location = 0) out vec4 color;
#ifdef SHADERTOY
void mainImage(out vec4 o, vec2 at) {}
#else
void main() { bright = vec4(1); color = vec4(gl_FragCoord.xy / iResolution.xy, SCALE_OF(Light(scale)) / iTime, 1.0); }
#endif)"),
               0.25, 1);
}

TEST_F(UserShaders, FragCoordIsExactInEveryTile) {
  Document document = drawing("vec4(equal(fract(gl_FragCoord.xy), vec2(0.5)), gl_FragCoord.x / 16384.0, 1.0)");
  document.size = {16381, 3};
  const Image image = renderer().render(document, Map::color);
  EXPECT_GT(std::min(lowest(channel_of(image, 0)), lowest(channel_of(image, 1))), 1 - exact);
  EXPECT_LT(largest_difference(channel_of(image, 2),
                               image_of(document.size, [](double x, double) { return x * 16381 / 16384; })),
            exact);
}

TEST_F(UserShaders, ADiscardedPixelIsClear) {
  const Document document = opened("void main() { gl_FragColor = vec4(1); if (gl_FragCoord.x < 10.0) discard; }");
  EXPECT_NEAR(mean(renderer().render(document, Map::opacity)), 0.75, exact);
}

TEST_F(UserShaders, SamplersReadAnImageUprightAndUnchanged) {
  const auto photo = folder / "photo.png";
  const Image ramps = renderer().render(drawing("vec4(uv, 0.2, 1.0)"), Map::color);
  save_image(ramps, photo);
  const Document toy =
      opened("void mainImage(out vec4 o, vec2 at) { o = texture(iChannel2, at / iChannelResolution[2].xy); }",
             {"iChannel2=" + photo.string()});
  EXPECT_LT(largest_difference(renderer().render(toy, Map::color), read_png(photo).image), 1e-4);

  const Document broken = opened("uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0)); }",
                                 {"s=" + folder.write("text.png", "words").string()});
  EXPECT_THAT(error_of([&] { renderer().render(broken, Map::color); }), HasSubstr("text.png is not a PNG"));
}

TEST_F(UserShaders, MovingAUniformCompilesNothing) {
  Document document = drawing("vec4(uv, tint.b * float(count) * gain, 1.0)",
                              "uniform vec3 tint; uniform int count; uniform float gain;");
  expect_ramps(document, 0);
  const int before = renderer().pipeline().compilations();
  expect_ramps(
      with_assignments(document, std::vector<std::string>{"tint=0,0,0.1", "count=3", "gain=2"}, renderer().catalog()),
      0.6);
  EXPECT_EQ(renderer().pipeline().compilations(), before);
}

TEST_F(UserShaders, AnErrorNamesItsLineThroughNestedIncludes) {
  folder.write("parts/outer.glsl", "// Outer.\n#include \"inner.glsl\"\n");
  const auto inner = folder.write("parts/inner.glsl", "/* Two\nlines. */\nfloat f() { return u_time.z + oops; }\n");
  const Document document =
      opened("#version 330\nuniform float u_time;\n#include \"parts/outer.glsl\"\nvoid main() {}");
  EXPECT_THAT(error_of([&] { renderer().render(document, Map::color); }),
              AllOf(HasSubstr(inner.string() + ":3: error"), HasSubstr("\n    float f() { return u_time.z + oops; }"),
                    Not(HasSubstr("user0_")), Not(HasSubstr("warning"))));
}

TEST_F(UserShaders, ACopyOfABuiltInSourceIsTheSameAsALayerAndAsAWarp) {
  folder.write("my cells \"1\".glsl", *renderer().pipeline().library().find("sources/cellular.glsl"));
  const auto with = [&](std::string_view layer, std::string_view warp) {
    return load_document(
        folder.write(
            "d.cellsmith",
            text_with(fmt::format(
                R"({{"source": "{}", "params": {{"output": "f2", "lattice": "hex"}}, "fractal": {{"octaves": 2}},
                                               "warp": {{"source": "{}", "amount": 0.4, "params": {{"jitter": 0.5}}}}}})",
                layer, warp))),
        renderer().catalog());
  };
  constexpr std::string_view mine = R"(my cells \"1\".glsl)";
  const Image wanted = renderer().render(with("cellular", "cellular"), Map::height);
  EXPECT_LT(largest_difference(renderer().render(with(mine, "cellular"), Map::height), wanted), 1e-4);
  EXPECT_LT(largest_difference(renderer().render(with(mine, mine), Map::height), wanted), 1e-4);
  EXPECT_EQ(renderer().feature_points(with(mine, mine), 0).points,
            renderer().feature_points(with("cellular", mine), 0).points);
}

TEST_F(UserShaders, AWholeShaderTakesAWarpAndBlendsLikeAnyLayer) {
  Document document = drawing("vec4(vec3(uv.x), 1.0)");
  document.layers[0].warp = Warp{.noise{.source = "flat"}, .amount = 0.25};
  document.layers[0].writes = {{.map = Map::height, .opacity = 0.5}};
  EXPECT_LT(largest_difference(renderer().render(document, Map::height),
                               image_of(document.size, [](double x, double) { return std::fmod(x + 0.25, 1) / 2; })),
            1e-4);
}

TEST_F(UserShaders, SeamsAndLoopsAreMeasured) {
  const auto faults = [&](std::string_view value) {
    return seams_of(renderer(), drawing(fmt::format("vec4(vec3({}), 1.0)", value), "uniform float u_time;"));
  };
  EXPECT_EQ(faults("abs(uv.x - 0.5) + step(0.5, fract(4.0 * uv.y + u_time / 4.0)) / 2.0"), "");
  EXPECT_EQ(faults("uv.x + u_time"), "across loop");
  EXPECT_EQ(faults("fract(uv.x)"), "across");
  EXPECT_EQ(faults("uv.y * uv.y * u_time / 9.0"), "down loop");
}

TEST_F(UserShaders, TheStartersTileAndLoop) {
  for (const char* name : {"assets/starters/source.glsl", "assets/starters/whole_shader.frag"}) {
    Document document = opened(embedded_file(name));
    document.size = {256, 256};
    EXPECT_EQ(seams_of(renderer(), document), "") << name;
    EXPECT_GT(deviation(renderer().render(document, Map::height)), 0.1) << name;
  }
}

}  // namespace
}  // namespace cellsmith::test
