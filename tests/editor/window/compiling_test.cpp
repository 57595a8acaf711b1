#include <filesystem>

#include "desktop.hpp"

namespace cellsmith::test {
namespace {

using OtherThreads = WindowTest;

TEST_F(OtherThreads, CompileEveryShaderSoThatTheWindowCompilesNone) {
  home.write("tile.cellsmith", R"({"cellsmith": 2, "size": 256, "layers": [
      {"name": "cells", "source": "cellular", "cells": 6, "fractal": {"octaves": 6}},
      {"name": "dust", "source": "flat", "mask": {"read": "height"}, "writes": [{"map": "roughness"}]}]})");
  EditorWindow editor(home, {file}, {1280, 900});
  const auto expect_none = [&](std::string_view after) {
    EXPECT_EQ(editor.count("compiled by the window"), 0) << "after " << after;
  };
  const auto click = [&](std::initializer_list<const char*> landmarks) {
    for (const char* landmark : landmarks) {
      editor.click(landmark);
      expect_none(landmark);
    }
  };
  expect_none("the launch");
  EXPECT_GT(editor.count("compilations"), 5) << "it has loaded what they compiled";
  for (const char* key : {"ctrl+r", "Escape", "ctrl+e", "Return", "l"}) {
    editor.press(key);
    expect_none(key);
  }
  EXPECT_TRUE(std::filesystem::exists(home / "tile_color.png"));
  click({"menu/Shader", "menu/Copy as a web page", "dialog/OK", "layers/0/row", "view/points",
         "inspector/params/metric", "inspector/params/metric/manhattan", "view/map", "view/map/Occlusion",
         "layers/1/row", "inspector/Tone", "inspector/mask/Show", "inspector/mask/read", "inspector/mask/read/slope",
         "menu/File", "menu/Save to your library…"});
}

TEST_F(OtherThreads, CompileThoseOfALargePictureThatDoesNotTileAndOfAZoomedView) {
  save_document(changed(saved(), {"size=2048x1024", "tile=false"}), file, catalog());
  EditorWindow editor(home, {file}, {960, 540});
  EXPECT_EQ(editor.count("compiled by the window"), 0);
  editor.click("viewport/picture");
  for (int notch = 0; notch < 5; ++notch) editor.press("Prior");
  EXPECT_EQ(editor.count("compiled by the window"), 0);
}

}  // namespace
}  // namespace cellsmith::test
