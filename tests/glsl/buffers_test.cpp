// Shaders of several passes, as Shadertoy, glslViewer and VS Code's Shader Toy have them.
#include "base/embedded.hpp"
#include "cellsmith/document/validate.hpp"
#include "cellsmith/export/shader.hpp"
#include "export/gather.hpp"
#include "glsl/shading.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

constexpr double frame = 1.0 / 60;

class Buffers : public Shading {
 protected:
  static std::string toy(std::string_view color, std::string_view heading = "") {
    return fmt::format(
        "{}\n#define AT(n) texelFetch(iChannel##n, ivec2(p), 0)\n"
        "void mainImage(out vec4 c, vec2 p) {{ c = vec4({}); }}",
        heading, color);
  }

  /// Its buffer counts the frames, in hundredths.
  static constexpr std::string_view counter = R"(uniform sampler2D u_doubleBuffer0;
uniform float pace, shade;  // @default 1
void main() {
  vec4 before = texture2D(u_doubleBuffer0, vec2(0.5));
#ifdef DOUBLE_BUFFER_0
  gl_FragColor = before + 0.01 * pace;
#else
  gl_FragColor = vec4(shade * before.rgb, 1.0);
#endif
})";
};

TEST_F(Buffers, GlslViewersAreDrawnInOrderUprightAndUnclamped) {
  const Document document = opened(R"(uniform sampler2D u_buffer0, u_buffer1;
uniform vec2 u_resolution;
void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
#if defined(BUFFER_1)
  gl_FragColor = texture2D(u_buffer0, uv) * 2.0;
#elif defined(BUFFER_0)
  gl_FragColor = vec4(-50.0 * uv, -50.0 * dFdy(uv.y), 0.0);
#else
  gl_FragColor = vec4(texture2D(u_buffer1, uv).rgb / -100.0, 1.0);
#endif
})");
  EXPECT_THAT(color_of(document, {6, 2}), testing::FieldsAre(about(6.5 / 8), about(2.5 / 4), about(0.25)));
  EXPECT_THAT(warnings_of(document, renderer().catalog()), testing::IsEmpty());
  EXPECT_FALSE(reads_clock(document, renderer().catalog()));
  EXPECT_THAT(error_of([&] { generate_shader(renderer(), document, {}); }), HasSubstr("reads a buffer, u_buffer1"));
}

TEST_F(Buffers, AFrameIsTheSameWhateverWasDrawnBefore) {
  const Document document = opened(counter);
  for (const int frames : {30, 0, 31, 12, 90, 30, -5})
    EXPECT_THAT(color_of(document, {0, 0}, frames * frame).r, about(0.01 * (1 + std::max(frames, 0)))) << frames;
  EXPECT_THAT(color_of(opened(counter, {"first_frame=20"}), {0, 0}, 4 * frame).r, about(0.25));
  EXPECT_THAT(fault_of(document, 1e5), HasSubstr("up to frame 6000000, and the limit is 216000"));
}

TEST_F(Buffers, OnlyWhatTheyReadMakesThemStartAgain) {
  const Document document = opened(counter);
  const auto draws_again = [&](const std::string& assignment) {
    const int before = renderer().pipeline().buffer_steps();
    color_of(with_assignments(document, std::vector{assignment}, renderer().catalog()), {0, 0}, 1);
    return renderer().pipeline().buffer_steps() > before;
  };
  EXPECT_TRUE(draws_again("shade=1"));
  EXPECT_FALSE(draws_again("shade=0.5"));
  EXPECT_TRUE(draws_again("pace=0.5"));
}

TEST_F(Buffers, ShadertoysTabsAreFoundByTheirNamesAndWiredByTheDocument) {
  folder.write("toy/Common.glsl", "const float STEP = 0.125;\n#define HALF(x) (0.5 * (x))");
  folder.write("toy/Buffer A.glsl", toy("AT(0) + STEP"));
  folder.write("toy/buffer_b.glsl", toy("float(iFrame) / 10.0, AT(0).g, 0, 0"));
  folder.write("toy/other_BufferC.glsl", "Not of this shader.");
  const std::string image = toy("HALF(AT(0).r), AT(1).rg, 1");
  const auto third_frame = [&](const std::vector<std::string>& assignments) {
    return color_of(opened(image, assignments, "toy/Image.glsl"), {0, 0}, 2 * frame);
  };
  EXPECT_THAT(third_frame({}), testing::FieldsAre(about(0.1875), about(0.2), about(0.375)));
  EXPECT_THAT(third_frame({"iChannel0_reads=buffer_b", "buffer_b_iChannel0_reads=image"}),
              testing::FieldsAre(about(0.1), about(0.2), about(0)));
  EXPECT_THAT(color_of(load_input(folder / "toy/Buffer A.glsl", renderer().catalog()), {0, 0}, 2 * frame).r,
              about(0.375));
}

TEST_F(Buffers, CommonIsLeftOutOfAShaderThatHasItAlready) {
  folder.write("common.glsl", "const float GREY = 0.5;");
  EXPECT_THAT(color_of(opened(toy("GREY", "const float GREY = 0.25;"), {}, "image.glsl")).r, about(0.25));
  EXPECT_THAT(color_of(opened(toy("GREY", "#include 'common.glsl'"), {}, "main.glsl")).r, about(0.5));
}

TEST_F(Buffers, CommonMayHoldTheWayInAndAMacroMayWrapIt) {
  folder.write("Common.glsl", "#define Main void mainImage(out vec4 Q, vec2 U)");
  EXPECT_THAT(color_of(opened("Main { Q = vec4(0.5); }", {}, "Image.glsl")).r, about(0.5));
  const std::string halving =
      "#define mainImage inner(out vec4 c, vec2 p); void mainImage(out vec4 c, vec2 p) { inner(c, p); c /= 2.0; } void "
      "inner";
  EXPECT_THAT(color_of(opened(toy("0.5", halving))).r, about(0.25));
}

TEST_F(Buffers, OneWithASizeOfItsOwnKnowsIt) {
  const Document document = opened(R"(uniform sampler2D u_buffer0;  // 2x5
uniform vec2 u_buffer0Resolution;
void main() {
#ifdef BUFFER_0
  gl_FragColor = vec4(u_buffer0Resolution.y);
#else
  gl_FragColor = vec4(texture2D(u_buffer0, vec2(0.5)).r, u_buffer0Resolution, 10.0) / 10.0;
#endif
})");
  EXPECT_THAT(color_of(document), testing::FieldsAre(about(0.5), about(0.2), about(0.5)));
  EXPECT_THAT(warnings_of(document, renderer().catalog()), testing::IsEmpty());
}

TEST_F(Buffers, VsCodesChannelsMayBeOtherFilesAndTheLastFrame) {
  folder.write("passes/first.glsl", toy("gain * AT(0).r + 0.1", "#iChannel0 \"self\"\n#iUniform float gain = 1.0"));
  folder.write("passes/second.glsl", toy("2.0 * AT(3)", "#iChannel3 file://./first.glsl"));
  const std::string text =
      toy("AT(7).r, AT(0).r, 0, 1", "#iChannel7 \"file://passes/second.glsl\"\n#iChannel0 \"self\"");
  EXPECT_THAT(color_of(opened(text), {0, 0}, 2 * frame), testing::FieldsAre(about(0.6), about(0.4), about(0)));
  EXPECT_THAT(color_of(opened(text, {"gain=0"}), {0, 0}, 2 * frame).r, about(0.2));
}

TEST_F(Buffers, BonzomaticsLastFrameIsClamped) {
  const Document document = opened(R"(#version 410 core
uniform float fGlobalTime, fFrameTime;
uniform vec2 v2Resolution;
uniform sampler2D texPreviousFrame;
layout(location = 0) out vec4 out_color;
void main() { out_color = vec4(5, 0.5 * texture(texPreviousFrame, vec2(0)).r, fGlobalTime + fFrameTime * v2Resolution.y, 1); })");
  EXPECT_THAT(color_of(document, {0, 0}, 2 * frame), testing::FieldsAre(about(1), about(0.5), about(6 * frame)));
}

TEST_F(Buffers, ADiscardedPixelKeepsWhatItHeld) {
  folder.write("once.glsl", "void mainImage(out vec4 c, vec2 p) { if (iFrame != 1) discard; c = vec4(0.5); }");
  const Document document = opened(toy("AT(0)", "#iChannel0 \"once.glsl\""));
  for (const int frames : {0, 1, 2, 5})
    EXPECT_THAT(color_of(document, {0, 0}, frames * frame).r, about(frames > 0 ? 0.5 : 0));
}

TEST_F(Buffers, OneBufferMayBeReadInSeveralWaysAtOnce) {
  folder.write("ramp.glsl", toy("p.x / 8.0"));
  const Document document = opened(
      toy("texture(iChannel0, vec2(1.1875)).r, texture(iChannel1, vec2(1.1875)).r, textureLod(iChannel2, p, 9.0).r, 1",
          "#iChannel0 \"ramp.glsl\"\n#iChannel1 \"ramp.glsl\"\n#iChannel1::WrapMode \"Repeat\"\n"
          "#iChannel2 \"ramp.glsl\"\n#iChannel2::MinFilter \"LinearMipMapLinear\""));
  EXPECT_THAT(color_of(document), testing::FieldsAre(about(7.5 / 8), about(1.5 / 8), about(0.5)));
}

TEST_F(Buffers, AFaultInOneNamesItsFileAndTooLargeASetIsRefused) {
  folder.write("slip.glsl", toy("oops"));
  EXPECT_THAT(fault_of(opened(toy("AT(0)", "#iChannel0 \"slip.glsl\""))), HasSubstr("slip.glsl:3: error"));
  EXPECT_THAT(fault_of(opened(toy("AT(0)", "#iChannel0 \"absent.glsl\""))), HasSubstr("absent.glsl"));
  Document large = opened(counter);
  large.size = {8192, 8192};
  EXPECT_THAT(fault_of(large), HasSubstr("need 2048 MiB, and the limit is 1024"));
}

TEST_F(Buffers, TheyAreGatheredWithTheirTabsAndEachOther) {
  folder.write("a/toy.common.glsl", "#define STEP 0.125");
  folder.write("a/toy.bufferA.glsl", toy("AT(1) + STEP", "#iChannel1 \"../b/toy.glsl\""));
  folder.write("b/toy.glsl", toy("AT(0)", "#iChannel0 \"file://../a/toy.bufferA.glsl\""));
  const Document document = opened(toy("AT(0)"), {}, "a/toy.glsl");
  const ScratchFolder out;
  const Gathered gathered = gather_document(document, renderer().pipeline().library(), out.path(), "toy");
  EXPECT_EQ(gather_document(document, renderer().pipeline().library(), out.path(), "toy").files, gathered.files);
  EXPECT_THAT(color_of(document, {0, 0}, 3 * frame).r, about(0.5));
  for (const char* name : {"a", "b"}) std::filesystem::remove_all(folder / name);
  EXPECT_THAT(color_of(load_input(gathered.document, renderer().catalog()), {0, 0}, 3 * frame).r, about(0.5));
}

TEST_F(Buffers, TheStarterGrowsATileThatIsTheSameAtAnySize) {
  Document document = opened(embedded_file("assets/starters/reaction_diffusion.frag"), {"first_frame=400"});
  document.size = {192, 192};
  const Image large = renderer().render(document, Map::height);
  EXPECT_GT(deviation(large), 0.1);
  const auto step_between = [&](int x, int other) {
    return mean_difference(crop(large, {{x, 0}, {1, 192}}), crop(large, {{other, 0}, {1, 192}}));
  };
  EXPECT_LT(step_between(191, 0), 2 * step_between(95, 96));
  document.size = {64, 64};
  EXPECT_NEAR(renderer().render(document, Map::height).at(20, 40, 0), large.at(61, 121, 0), 1e-3);
}

}  // namespace
}  // namespace cellsmith::test
