// Directives, samplers and includes as other viewers have them, and the messages for what Cellsmith does not read.
#include "cellsmith/document/validate.hpp"
#include "cellsmith/export/export.hpp"
#include "export/input_guard.hpp"
#include "glsl/shading.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Conventions : public Shading {
 protected:
  /// Black on the left, and white on the right.
  Conventions() {
    save_image(image_of({2, 2}, [](double x, double) { return x < 0.5 ? 0 : 1; }), folder / "two.png");
  }

  std::vector<std::string> warnings_for(std::string_view text, const std::vector<std::string>& assignments = {}) {
    return warnings_of(opened(text, assignments), renderer().catalog());
  }
};

TEST_F(Conventions, IUniformMakesAControl) {
  const Document document = opened(R"(#define FIRST 3.0
#iUniform float bands = FIRST in { 1.0, 9.0 } step 0.5 // How many.
#iUniform int count in {2, 5}
#iUniform color3 ink = color3(0.5)
#iUniform vec2 shift = vec2(-1.0, 2.0);
void mainImage(out vec4 c, vec2 p) { c.rgb = ink * (bands + float(count) + shift.x) / 8.0; })");
  const std::vector<Parameter>& parameters = renderer().catalog().source(document.layers[0].noise.source).parameters;
  EXPECT_EQ(parameters.at(0).slider, (Interval{1, 9}));
  EXPECT_EQ(parameters.at(0).help, "How many.");
  EXPECT_EQ(parameters.at(2).form, Form::color);
  EXPECT_THAT(color_of(document).r, about(0.25));
}

TEST_F(Conventions, IChannelNamesAnImageThatTheDocumentMayReplace) {
  const std::string text =
      "#iChannel0 \"file://two.png\"\n#iChannel0::MagFilter \"Nearest\"\n"
      "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, vec2(0.6)); }";
  const Document document = opened(text);
  EXPECT_THAT(color_of(document).r, about(1));
  EXPECT_THAT(warnings_of(document, renderer().catalog()), ElementsAre());
  EXPECT_THAT(error_of([&] { refuse_to_replace_inputs(std::vector{folder / "two.png"}, document, ShaderLibrary()); }),
              HasSubstr("would be lost"));
  save_image(image_of({1, 1}, [](double, double) { return 0.2; }), folder / "grey.png");
  EXPECT_THAT(color_of(opened(text, {"iChannel0=" + (folder / "grey.png").string()})).r, about(0.2));
}

TEST_F(Conventions, EachSamplerHasItsFilterAndWrapByTagOrSetting) {
  const auto read = [&](std::string_view tags, double x, const std::string& assignment = "seed=0") {
    return color_of(
               opened(fmt::format(
                          "uniform sampler2D s; // {}\nvoid main() {{ gl_FragColor = texture2D(s, vec2({:.3f})); }}",
                          tags, x),
                      {"s=" + (folder / "two.png").string(), assignment}))
        .r;
  };
  EXPECT_NEAR(read("", 1), 0.5, 0.005);
  EXPECT_THAT(read("@wrap clamp", 1.25), about(1));
  EXPECT_THAT(read("@wrap clamp", 1.25, "s_wrap=repeat"), about(0));
  EXPECT_THAT(read("@filter nearest", 1.75, "s_wrap=mirror"), about(0));
  EXPECT_THAT(read("@filter nearest", 0.6), about(1));
  EXPECT_NEAR(read("@filter nearest", 0.6, "s_filter=linear"), 0.7, 0.005);
  EXPECT_THAT(fault_of(opened("uniform sampler2D s; // @wrap clmap\nvoid main() {}")),
              HasSubstr("did you mean \"clamp\""));
}

TEST_F(Conventions, AnUnclampedExrHoldsWhatWasWrittenAndCanBeReadAgain) {
  const auto shader =
      folder.write("bright.frag", "void main() { gl_FragColor = vec4(4.0, -gl_FragCoord.y, 0.5, 0.25); }");
  const auto render = [&](const std::string& name, std::vector<std::string> options) {
    options.insert(options.begin(), {program(), "render", shader, "-o", folder / name, "--size", "8x4"});
    return run(options).errors;
  };
  const auto holds = [&](const std::string& name, std::string_view color) {
    const std::string text = fmt::format(
        "void mainImage(out vec4 c, vec2 p) {{ c = vec4(texelFetch(iChannel0, ivec2(5, 3), 0) == {}); }}", color);
    return color_of(opened(text, {"iChannel0=" + (folder / name).string()})).r > 0.5;
  };
  EXPECT_EQ(render("all.exr", {"--unclamped"}), "");
  EXPECT_TRUE(holds("all.exr", "vec4(4.0, -3.5, 0.5, 0.25)"));
  EXPECT_EQ(render("some.exr", {"--pack", "raw:bright.g,1-raw:bright.r,0"}), "");
  EXPECT_TRUE(holds("some.exr", "vec4(-3.5, -3.0, 0.0, 1.0)"));
  EXPECT_THAT(render("a.png", {"--unclamped"}), HasSubstr("only an .exr"));
  EXPECT_THAT(render("a.exr", {"--pack", "raw:bright"}), HasSubstr("then .r, .g, .b or .a"));
  EXPECT_THAT(render("a.exr", {"--unclamped", "--set", "layers.0.source=perlin"}), HasSubstr("is not a whole shader"));
}

TEST_F(Conventions, IncludesFollowLinksAndThenTheIncludePath) {
  folder.write("store/kit/color/tint.glsl", "#include \"../math/third.glsl\"\n#define TINT THIRD");
  folder.write("store/kit/math/third.glsl", "#define THIRD 0.2");
  std::filesystem::create_directories(folder / "work");
  std::filesystem::create_symlink("../store/kit/color/tint.glsl", folder / "work/tint.glsl");
  std::filesystem::create_directory_symlink("../store/kit/color", folder / "work/color");
  const auto including = [](std::string_view name) {
    return fmt::format("#include \"{}\"\nvoid main() {{ gl_FragColor = vec4(TINT); }}", name);
  };
  EXPECT_THAT(color_of(opened(including("tint.glsl"), {}, "work/a.frag")).r, about(0.2));
  EXPECT_THAT(color_of(opened(including("color/tint.glsl"), {}, "work/b.frag")).r, about(0.2));

  const std::string shader = folder.write("work/c.frag", including("kit/color/tint.glsl"));
  const std::vector<std::string> command{program(), "gather", shader, "-o", folder / "out"};
  EXPECT_THAT(run(command).errors, HasSubstr("on the include path"));
  EXPECT_EQ(
      run(command, {{"CELLSMITH_INCLUDE_PATH", fmt::format("{0}/absent:{0}/store", folder.path().string())}}).errors,
      "");
  EXPECT_THAT(color_of(load_input(folder / "out/c.cellsmith", renderer().catalog())).r, about(0.2));
  EXPECT_EQ(run({program(), "controls", "-I", folder / "work", "-I", folder / "store", shader}).errors, "");
  EXPECT_EQ(run({program(), "controls", shader, "-I", folder / "absent"}).status, 2);
}

TEST_F(Conventions, WhatSoundsLikeASizeOrAClockIsWarnedOfWhileItIsZero) {
  const std::string text =
      "uniform vec2 uScreenSize; uniform float u_elapsedTime, timeScale, rest, lifetime;\nvoid main() {}";
  EXPECT_THAT(warnings_for(text), ElementsAre(AllOf(HasSubstr("uScreenSize"), HasSubstr("call it u_resolution")),
                                              AllOf(HasSubstr("u_elapsedTime"), HasSubstr("call it u_time"))));
  EXPECT_THAT(warnings_for(text, {"uScreenSize=8,4", "u_elapsedTime=1"}), ElementsAre());
}

TEST_F(Conventions, AnInputThatCellsmithLacksReadsNothingWithOneWarning) {
  const std::map<std::string, std::string> cases{
      {"#iKeyboard\nvoid main() { gl_FragColor = vec4(isKeyDown(Key_A)); }", "no key is ever down"},
      {"#iChannel0 \"https://example.org/a.png\"\nvoid main() { gl_FragColor = texture(iChannel0, vec2(0)); }",
       "iChannel0 reads black"},
      {"#iChannel0 \"file://song.mp3\"\nvoid main() { gl_FragColor = texture(iChannel0, vec2(0)); }", "song.mp3"},
      {"#version 330\nuniform sampler1D texFFT; out vec4 c;\nvoid main() { c = texture(texFFT, 0.5); }",
       "Bonzomatic's sound"},
      {"uniform sampler2D u_scene;\nvoid main() { gl_FragColor = texture2D(u_scene, vec2(0)); }",
       "glslViewer's 3D scene"}};
  for (const auto& [text, words] : cases) {
    EXPECT_THAT(warnings_for(text), ElementsAre(HasSubstr(words)));
    EXPECT_THAT(color_of(opened(text)).r, about(0)) << text;
  }
}

TEST_F(Conventions, OneThatIsNotReadIsNamedInTheSteadOfErrors) {
  const std::map<std::string, std::string> cases{
      {"/*{ \"INPUTS\": [] }*/\nvoid main() { gl_FragColor = vec4(TIME, a, b, c); }", "ISF"},
      {"#pragma glslify: f = require('f')\nvoid main() { gl_FragColor = f(); }", "glslify"},
      {"void mainImage(out vec4 c, vec2 p) { vec3 ray = vec3(p, 1);\nc = texture(iChannel1, normalize(ray)); }",
       "cube map or a volume on iChannel1"},
      {"#iChannel0 \"file://sky_{}.jpg\"\nvoid main() {}", "cube map"},
      {"vec2 mainSound(int s, float t) { return vec2(0); }", "Sound tab"},
      {"shader_type canvas_item;\nvoid fragment() { COLOR = vec4(1); }", "Godot"},
      {"Shader \"A\" { SubShader { Pass {\n#include \"UnityCG.cginc\"\n} } }", "ShaderLab"},
      {"attribute vec4 p;\nvoid main() { gl_Position = p; }", "vertex shader"}};
  for (const auto& [text, words] : cases) {
    EXPECT_THAT(fault_of(opened(text)),
                AllOf(HasSubstr("Cellsmith does not read"), HasSubstr(words), Not(HasSubstr("error"))));
  }
}

TEST_F(Conventions, AChannelThatIsReadAsACubeHidesNoOtherSamplersLackOfAnImage) {
  EXPECT_THAT(
      warnings_for("uniform sampler2D map;\n"
                   "void mainImage(out vec4 c, vec2 p) { c = texture(map, p) + texture(iChannel0, vec3(p, 1)); }"),
      ElementsAre(HasSubstr("map has no image")));
}

TEST_F(Conventions, ASignOfOneHidesNoOtherError) {
  EXPECT_THAT(color_of(opened("/*{ \"INPUTS\": [] }*/\nvoid main() { gl_FragColor = vec4(0.5); }")).r, about(0.5));
  EXPECT_THAT(
      fault_of(opened("void mainImage(out vec4 c, vec2 p) { vec3 FC;\nc = texture(iChannel0, FC.xy) * oops; }")),
      HasSubstr("oops"));
}

}  // namespace
}  // namespace cellsmith::test
