#include <gmock/gmock.h>

#include "desktop.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using Exporting = WindowTest;

TEST_F(Exporting, TheDialogWritesTheBytesThatTheCommandLineDoes) {
  EditorWindow editor(home, {file});
  editor.press("ctrl+e");
  editor.click("dialog/Target/Godot");
  editor.set("dialog/across", "48");
  editor.set("dialog/down", "20");
  editor.click("dialog/dither");
  editor.click("dialog/Animation/Flipbook");
  editor.set("dialog/frames", "6");
  // Leaving the dialog loses none of that.
  editor.click("dialog/Cancel");
  editor.press("ctrl+e");
  editor.set("dialog/seeds", "1 to 2");
  editor.click("dialog/Export");
  ASSERT_TRUE(editor.shows("dialog/seeds")) << "a list that cannot be read starts no export";
  editor.set("dialog/seeds", "1..2");
  editor.click("dialog/Export");

  const ScratchFolder expected;
  run({program(), "export", file, "-o", expected.path(), "--target", "godot", "--size", "48x20", "--dither", "--frames",
       "6", "--flipbook", "--seeds", "1..2"});
  ASSERT_EQ(expected.names().size(), 10);
  for (const std::string& name : expected.names())
    EXPECT_TRUE(contents_of(home / name) == contents_of(expected / name)) << name;
}

TEST_F(Exporting, ALoopGoesOutAsTheCommandLineWritesItAndIsSaved) {
  save_document(changed(saved(), {"size=16", "loop=0.2", "layers.0.motion.amount=1"}), file, catalog());
  EditorWindow editor(home, {file});
  editor.press("ctrl+e");
  editor.click("dialog/Animation/Animated");
  editor.click("dialog/Format");
  editor.click("dialog/Format/GIF, 256 colours");
  editor.click("dialog/Export");
  editor.press("ctrl+s");
  EXPECT_EQ(saved().exported.value_or(ExportSetup()).animation, Animation::animated);

  const ScratchFolder expected;
  run({program(), "render", file, "-o", expected / "a.gif"});
  EXPECT_TRUE(contents_of(home / "tile_color.gif") == contents_of(expected / "a.gif"));
}

TEST_F(Exporting, AVolumeGoesOutAsTheCommandLineWritesIt) {
  save_document(changed(saved(), {"domain=volume", "size=16", "layers.0.source=value"}), file, catalog());
  EditorWindow editor(home, {file});
  editor.press("ctrl+e");
  EXPECT_FALSE(editor.shows("dialog/Target/glTF"));
  editor.click("dialog/Target/Godot");
  editor.set("dialog/deep", "6");
  editor.click("dialog/Export");

  const ScratchFolder expected;
  run({program(), "export", file, "-o", expected.path(), "--target", "godot", "--size", "16x16x6"});
  ASSERT_EQ(expected.names().size(), 4);
  for (const std::string& name : expected.names())
    EXPECT_TRUE(contents_of(home / name) == contents_of(expected / name)) << name;
}

TEST_F(Exporting, APackingIsSeenSavedAsATargetAndWrittenAgainOnceItsFolderIsAgreed) {
  const std::filesystem::path packed = home / "theirs/T_tile_M.png";
  save_document(changed(saved(), {"export.folder=" + (home / "theirs").string()}), file, catalog());
  {
    EditorWindow editor(home, {file});
    editor.press("F5");
    EXPECT_TRUE(editor.shows("dialog/foreign"));
    EXPECT_FALSE(std::filesystem::exists(home / "theirs"));
    for (const char* control : {"files/Add", "files/Packed channels", "file/Green/source", "file/Green/source/cells ",
                                "file/Green/Invert", "file/view/G"})
      editor.click(std::string("dialog/") + control);
    const double seen = mean(editor.picture("dialog/file/picture"));
    editor.set("dialog/file/pattern", "T_{name}_M");
    // By the keys alone, the file above it is left out.
    for (const char* key : {"shift+Tab", "shift+Tab", "Up", "Delete"}) editor.press(key);
    editor.click("dialog/Save…");
    editor.enter("studio");
    editor.click("dialog/Export");
    EXPECT_FALSE(std::filesystem::exists(home / "theirs/tile_opacity.png"));
    EXPECT_NEAR(mean(channel_of(read_png(packed).image, 1)), seen, 0.02);
    editor.press("ctrl+s");
    const std::filesystem::path preferences = home / "config/cellsmith/preferences.json";
    ASSERT_TRUE(eventually([&] {
      return std::filesystem::exists(preferences) && contents_of(preferences).find("theirs") != std::string::npos;
    }));
  }
  const ScratchFolder expected;
  run({program(), "export", file, "-o", expected.path(), "--set", "export=null", "--target", "studio"},
      {{"XDG_DATA_HOME", home / "data"}});
  EXPECT_TRUE(contents_of(packed) == contents_of(expected / "T_tile_M.png"));

  std::filesystem::remove(packed);
  EditorWindow(home, {file}).press("F5");
  EXPECT_TRUE(std::filesystem::exists(packed));
}

}  // namespace
}  // namespace cellsmith::test
