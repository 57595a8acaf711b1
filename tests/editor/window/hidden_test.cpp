#include <filesystem>

#include "desktop.hpp"

namespace cellsmith::test {
namespace {

using Hidden = WindowTest;

TEST_F(Hidden, AnExportFinishesAndAnAnimationWaits) {
  save_document(changed(saved(), {"size=32", "layers.0.motion.amount=1"}), file, catalog());
  home.write("config/cellsmith/preferences.json",
             R"({"export_width": 768, "window_width": 960, "window_height": 540})");
  EditorWindow editor(home, {file});
  const Image menu = editor.picture("menu/File");
  editor.waits_for_rest = false;
  editor.press("space");
  editor.press("ctrl+e");
  editor.press("Return");
  editor.set_mapped(false);
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(home / "tile_color.png"); }));
  EXPECT_EQ(read_png(home / "tile_color.png").image.size, glm::ivec2(768));
  ASSERT_TRUE(stops_changing([&] { return editor.count("frames"); }));

  const int before = editor.count("frames");
  editor.set_mapped(true);
  EXPECT_TRUE(eventually([&] { return editor.count("frames") > before + 8; }));
  EXPECT_EQ(editor.box("window"), glm::ivec4(0, 0, 960, 540));
  EXPECT_EQ(editor.picture("menu/File").values, menu.values) << "what does not move is painted again too";
}

}  // namespace
}  // namespace cellsmith::test
