// The shader developer's side of the real window.
#include <gmock/gmock.h>

#include "cellsmith/export/export.hpp"
#include "desktop.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;

class Workbench : public WindowTest {
 protected:
  static std::string level(std::string_view value) { return fmt::format("float level() {{ return {}; }}\n", value); }

  std::string part = home.write("parts/level.glsl", level("0.2"));
  std::string shader = home.write("my.frag", R"(#include "parts/level.glsl"
uniform float gain;  // @range 0 2 @default 1
void main() { gl_FragColor = vec4(vec3(gain * level()), 1.0); }
)");
};

TEST_F(Workbench, TheLastSaveWinsHoweverItIsMadeAndValuesSurvive) {
  EditorWindow editor(home, {shader});
  EXPECT_TRUE(editor.comes_to_show(0.2));
  editor.set("inspector/params/gain", "0.5");
  EXPECT_TRUE(editor.comes_to_show(0.1));

  fs::rename(part, part + "~");
  home.write("parts/level.glsl", "");
  for (const char* value : {"0.3", "0.4", "0.5", "0.8"}) fs::rename(home.write("draft", level(value)), part);
  EXPECT_TRUE(editor.comes_to_show(0.4));

  for (const bool missing : {false, true}) {
    home.write("parts/level.glsl", level("oops"));
    if (missing) fs::remove(part);
    EXPECT_TRUE(eventually([&] { return editor.shows("viewport/error"); }));
    EXPECT_TRUE(editor.comes_to_show(0.4));
    home.write("parts/level.glsl", level("0.8"));
    EXPECT_TRUE(eventually([&] { return !editor.shows("viewport/error"); }));
  }
}

TEST_F(Workbench, TypedCodeShowsAtOnceAndNeitherSideOverwritesTheOtherUnasked) {
  EditorWindow editor(home, {shader});
  editor.press("c");
  editor.click("code/file");
  editor.click("code/file/level.glsl");
  editor.click("code/text");
  editor.press("ctrl+a");
  editor.enter("float level() { return 0.6; }");
  EXPECT_TRUE(editor.comes_to_show(0.6));
  EXPECT_EQ(contents_of(part), level("0.2"));
  editor.press("ctrl+s");
  EXPECT_EQ(contents_of(part), level("0.6"));

  // The caret outlives a save, and a change from outside.
  home.write("parts/level.glsl", level("0.7"));
  EXPECT_TRUE(editor.comes_to_show(0.7));
  editor.enter("// Typed.");
  editor.press("ctrl+s");
  EXPECT_EQ(contents_of(part), level("0.7") + "// Typed.\n");

  editor.enter("// Mine.");
  home.write("parts/level.glsl", level("0.9"));
  EXPECT_TRUE(eventually([&] { return editor.shows("code/conflict"); }));
  EXPECT_TRUE(editor.comes_to_show(0.7));
  editor.click("code/Save");
  editor.click("dialog/Cancel");
  EXPECT_EQ(contents_of(part), level("0.9"));
  editor.click("code/Revert");
  editor.click("dialog/Revert");
  EXPECT_TRUE(editor.comes_to_show(0.9));
}

TEST_F(Workbench, ALoopThatNeverEndsIsShownAsAnErrorOverTheLastPicture) {
  EditorWindow editor(home, {shader});
  EXPECT_TRUE(editor.comes_to_show(0.2));
  home.write("parts/level.glsl", "float level() { while (gl_FragCoord.x > 0.0) {} return 0.9; }");
  EXPECT_TRUE(eventually([&] { return editor.shows("viewport/error"); }));
  EXPECT_TRUE(editor.comes_to_show(0.2));
  home.write("parts/level.glsl", level("0.7"));
  EXPECT_TRUE(editor.comes_to_show(0.7));
}

TEST_F(Workbench, ANewShaderBecomesALayerThatTheDocumentFindsAgain) {
  EditorWindow editor(home, {file});
  editor.press("ctrl+shift+n");
  editor.click("dialog/Noise");
  editor.enter("mine");
  EXPECT_TRUE(editor.shows("inspector/params/radius"));
  EXPECT_TRUE(editor.shows("code/text"));
  editor.press("ctrl+s");
  EXPECT_THAT(contents_of(file), testing::HasSubstr(R"("source": "mine.glsl")"));
  EXPECT_EQ(load_document(file, ShaderLibrary().catalog()).layers.at(1).noise.source, home / "mine.glsl");
}

TEST_F(Workbench, ADocumentCopiedAsShadertoyDrawsTheSameWhenPastedBack) {
  EditorWindow editor(home, {file});
  editor.click("menu/Shader");
  editor.click("menu/Copy as Shadertoy");
  editor.press("ctrl+shift+n");
  editor.click("dialog/Whole shader");
  editor.enter("pasted");
  editor.click("code/text");
  for (const char* chord : {"ctrl+a", "ctrl+v", "ctrl+s"}) editor.press(chord);
  Document both = saved();
  const Image pasted = renderer().render(both, Map::color);
  both.layers.pop_back();
  EXPECT_LT(largest_difference(pasted, renderer().render(both, Map::color)), 1e-3);
}

TEST_F(Workbench, AMaterialIsCopiedForAnEngineWithAPrefix) {
  EditorWindow editor(home, {shader});
  editor.click("menu/Shader");
  editor.click("menu/Prefix for copied shaders…");
  editor.enter("3d");
  EXPECT_TRUE(editor.shows("dialog/prefix"));
  editor.click("dialog/prefix");
  editor.press("ctrl+a");
  editor.enter("lava");
  editor.click("menu/Shader");
  editor.click("menu/Copy as HLSL for Unity or Unreal");
  // It says that the shader's own uniform is no parameter.
  editor.click("dialog/OK");
  editor.press("c");
  editor.click("code/text");
  for (const char* chord : {"ctrl+a", "ctrl+v", "ctrl+s"}) editor.press(chord);
  EXPECT_THAT(contents_of(shader), testing::HasSubstr("void lava_unity_float("));
}

TEST_F(Workbench, AnImageBecomesALayerAndIsFollowedThroughASaveThatStalls) {
  const auto png_of = [&](double grey) {
    save_image(image_of({4, 4}, [=](double, double) { return grey; }), home / "made.png");
    return contents_of(home / "made.png");
  };
  home.write("photo.png", png_of(0.2));
  EditorWindow editor(home, {file});
  editor.press("l");
  editor.press("ctrl+i");
  editor.enter("photo.png");
  EXPECT_TRUE(editor.shows("inspector/params/seamless"));
  EXPECT_FALSE(editor.shows("inspector/params/overlap"));
  EXPECT_TRUE(editor.comes_to_show(0.2));

  const std::string next = png_of(0.8);
  home.write("photo.png", next.substr(0, 45));
  EXPECT_TRUE(eventually([&] { return editor.shows("viewport/missing"); }));
  home.write("photo.png", next);
  EXPECT_TRUE(editor.comes_to_show(0.8));
  EXPECT_FALSE(editor.shows("viewport/missing"));
}

TEST_F(Workbench, TheOpenDocumentFollowsItsFile) {
  const auto write_level = [&](double grey) {
    home.write("tile.cellsmith", text_with(fmt::format(R"({{"source": "flat", "params": {{"level": {}}}}})", grey)));
  };
  write_level(0.2);
  EditorWindow editor(home, {file});
  editor.press("l");
  write_level(0.7);
  EXPECT_TRUE(editor.comes_to_show(0.7));
  editor.set("inspector/params/level", "0.4");
  write_level(0.9);
  EXPECT_TRUE(eventually([&] { return editor.shows("viewport/changed"); }));
  EXPECT_TRUE(editor.comes_to_show(0.4));
  editor.click("viewport/Load it");
  EXPECT_TRUE(editor.comes_to_show(0.9));
}

TEST_F(Workbench, AnEditToABuiltInSourceShowsAndABrokenOneKeepsTheLastGoodPicture) {
  const auto source = [](std::string_view value) {
    return fmt::format(
        "#include \"../lib/grid.glsl\"\nNoise mine_noise(vec2 p, Grid grid) {{ return plain_noise({}); }}\n", value);
  };
  home.write("shaders/sources/mine.glsl", source("0.2"));
  home.write("tile.cellsmith", text_with(R"({"source": "mine"})"));
  EditorWindow editor(home, {file, "--shaders", home / "shaders"});
  editor.press("l");
  EXPECT_TRUE(editor.comes_to_show(0.2));

  // As editors save: a new file, renamed over the old.
  fs::rename(home.write("draft", source("0.8")), home / "shaders/sources/mine.glsl");
  EXPECT_TRUE(editor.comes_to_show(0.8));
  home.write("shaders/sources/mine.glsl", source("oops"));
  EXPECT_TRUE(eventually([&] { return editor.shows("viewport/error"); }));
  EXPECT_TRUE(editor.comes_to_show(0.8));
  home.write("shaders/sources/mine.glsl", source("0.4"));
  EXPECT_TRUE(editor.comes_to_show(0.4));
  EXPECT_TRUE(eventually([&] { return !editor.shows("viewport/error"); }));
}

}  // namespace
}  // namespace cellsmith::test
