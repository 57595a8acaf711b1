#include <algorithm>
#include <csignal>
#include <filesystem>
#include <system_error>

#include "weston.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;

class OutOfSight : public WindowTest {
 protected:
  OutOfSight() { save_document(changed(saved(), {"layers.0.motion.amount=1"}), file, catalog()); }

  bool autosaved() const {
    std::error_code missing;
    const fs::directory_iterator files(home / "config/cellsmith/recovery", missing);
    return std::any_of(begin(files), end(files),
                       [](const auto& entry) { return entry.path().extension() == ".cellsmith"; });
  }

  static bool plays(const EditorOnWeston& editor) {
    const int before = editor.frames();
    return eventually([&] { return editor.frames() > before + 20; });
  }
};

TEST_F(OutOfSight, AnExportAndTheAutosaveGoOn) {
  home.write("config/cellsmith/preferences.json", R"({"export_width": 1024})");
  EditorOnWeston editor(home, file);
  editor.press("ctrl+e");
  ASSERT_TRUE(eventually([&] { return editor.shows("dialog/Export"); }));
  // So that it can do none of the work while it is still in sight.
  editor.process().signal(SIGSTOP);
  editor.press("Return");
  editor.hide();
  editor.process().signal(SIGCONT);
  ASSERT_TRUE(eventually([&] { return fs::exists(home / "tile_color.png"); }));
  EXPECT_EQ(read_png(home / "tile_color.png").image.size, glm::ivec2(1024));
  EXPECT_TRUE(eventually([&] { return autosaved(); })) << "the document remembers its export, which is an edit";
}

TEST_F(OutOfSight, AnAnimationIsNotDrawnButAChangedFileIsLoaded) {
  EditorOnWeston editor(home, file);
  editor.press("space");
  ASSERT_TRUE(plays(editor));
  editor.hide();
  ASSERT_TRUE(stops_changing([&] { return editor.frames(); }));
  Document longer = saved();
  longer.layers.push_back({.name = "more", .noise{.source = "flat"}});
  save_document(longer, file, catalog());
  EXPECT_TRUE(eventually([&] { return editor.shows("layers/1/row"); }));
  EXPECT_TRUE(stops_changing([&] { return editor.frames(); }));
  editor.show();
  EXPECT_TRUE(plays(editor));
}

TEST_F(OutOfSight, ASignalEndsItAndKeepsTheWork) {
  EditorOnWeston editor(home, file);
  editor.press("ctrl+d");
  editor.press("space");
  ASSERT_TRUE(plays(editor));
  editor.hide();
  editor.process().signal(SIGTERM);
  ASSERT_TRUE(eventually([&] { return !editor.process().running(); }));
  EXPECT_EQ(editor.process().wait().status, 0);
  EXPECT_TRUE(autosaved());
}

TEST_F(OutOfSight, TheEndOfTheCompositorEndsItAndKeepsTheWork) {
  EditorOnWeston editor(home, file);
  editor.press("ctrl+d");
  ASSERT_TRUE(eventually([&] { return editor.shows("layers/1/row"); }));
  editor.compositor().signal(SIGTERM);
  ASSERT_TRUE(eventually([&] { return !editor.process().running(); }));
  EXPECT_EQ(editor.process().wait().status, 0);
  EXPECT_TRUE(autosaved());
}

}  // namespace
}  // namespace cellsmith::test
