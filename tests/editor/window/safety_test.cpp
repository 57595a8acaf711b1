#include <gmock/gmock.h>

#include <csignal>

#include "desktop.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;

class Safety : public WindowTest {
 protected:
  /// A copy's ".base" is written last.
  size_t autosaved_copies(const char* part = ".cellsmith") const {
    std::error_code missing;
    const fs::directory_iterator files(home / "config/cellsmith/recovery", missing);
    return std::count_if(begin(files), end(files), [&](const auto& entry) { return entry.path().extension() == part; });
  }

  int saved_seed() const { return saved().layers.at(0).noise.seed; }
};

TEST_F(Safety, WorkFromTwoKilledWindowsIsOfferedBack) {
  const std::string original = contents_of(file);
  {
    EditorWindow first(home, {file});
    first.set("inspector/seed", "111");
    ASSERT_TRUE(eventually([&] { return autosaved_copies() == 1; }));
    EditorWindow second(home, {file});
    EXPECT_FALSE(second.shows("dialog/close")) << "a living window's work is not left over";
    second.set("inspector/seed", "222");
    ASSERT_TRUE(eventually([&] { return autosaved_copies(".base") == 2; }));
    for (EditorWindow* window : {&first, &second}) {
      window->process().signal(SIGKILL);
      window->process().wait();
    }
  }
  EXPECT_EQ(contents_of(file), original);

  EditorWindow editor(home, {file});
  editor.press("ctrl+Return");
  EXPECT_TRUE(editor.title().starts_with("*tile"));
  editor.press("ctrl+s");
  EXPECT_EQ(saved_seed(), 222);
  editor.click("menu/File");
  editor.click("menu/Recover unsaved work…");
  editor.click("dialog/0/Recover");
  EXPECT_TRUE(editor.shows("viewport/changed"));
  editor.press("ctrl+s");
  EXPECT_EQ(saved_seed(), 222) << "the file has changed since the first window read it";
  editor.click("dialog/Overwrite");
  EXPECT_EQ(saved_seed(), 111);
  EXPECT_TRUE(eventually([&] { return autosaved_copies() == 0; }));
}

TEST_F(Safety, ClosingOrOpeningAsksFirst) {
  EditorWindow editor(home, {file});
  editor.set("inspector/seed", "5");
  for (const char* chord : {"ctrl+q", "ctrl+n"}) {
    editor.press(chord);
    editor.click("dialog/Cancel");
    EXPECT_TRUE(editor.title().starts_with("*tile"));
  }
  editor.press("ctrl+n");
  editor.click("dialog/Save");
  EXPECT_EQ(saved_seed(), 5);
  EXPECT_TRUE(editor.title().starts_with("Untitled"));

  editor.set("inspector/seed", "6");
  editor.press("ctrl+q");
  editor.click("dialog/Don't save");
  EXPECT_EQ(editor.process().wait().status, 0);
  EXPECT_EQ(autosaved_copies(), 0);
}

TEST_F(Safety, AFailedOpenOrSaveLeavesTheDocumentAsItWas) {
  home.write("broken.cellsmith", "{");
  EditorWindow editor(home, {file});
  editor.set("inspector/seed", "9");
  editor.press("ctrl+o");
  editor.press("Down");
  editor.press("Down");
  editor.press("Down");
  editor.press("Return");
  editor.click("dialog/OK");
  fs::permissions(file, fs::perms::owner_read);
  editor.press("ctrl+s");
  editor.click("dialog/OK");
  EXPECT_EQ(saved_seed(), 0);
  EXPECT_TRUE(editor.title().starts_with("*tile"));

  fs::permissions(file, fs::perms::owner_all);
  editor.press("ctrl+shift+s");
  editor.enter("broken");
  editor.click("dialog/Cancel");
  EXPECT_EQ(contents_of(home / "broken.cellsmith"), "{");
  editor.enter("tile");
  editor.click("dialog/Overwrite");
  EXPECT_EQ(saved_seed(), 9);
}

TEST_F(Safety, AReloadWaitsUntilTheDialogHasClosed) {
  EditorWindow editor(home, {file});
  editor.press("ctrl+r");
  home.write("tile.cellsmith", text_with(""));
  editor.click("dialog/Selected layer");
  editor.click("dialog/More");
  EXPECT_TRUE(editor.shows("layers/0/row"));
  editor.press("Escape");
  EXPECT_TRUE(eventually([&] { return !editor.shows("layers/0/row"); }));

  // What was chosen meanwhile is unsaved work, which the file does not displace.
  editor.press("ctrl+z");
  editor.press("ctrl+s");
  editor.press("ctrl+r");
  home.write("tile.cellsmith", text_with(""));
  editor.click("dialog/3");
  EXPECT_TRUE(eventually([&] { return editor.shows("viewport/changed"); }));
  EXPECT_TRUE(editor.shows("layers/0/row"));
}

TEST_F(Safety, AShaderThatHasMovedIsMarkedAndFoundAgainWithItsValues) {
  const std::string shader = home.write("moved/my.frag", "uniform float k; void main() { gl_FragColor = vec4(k); }");
  home.write("tile.cellsmith", text_with(R"({"source": "my.frag", "params": {"k": 0.25}}, {"source": "flat"})"));
  EditorWindow editor(home, {file});
  EXPECT_TRUE(editor.shows("layers/0/missing"));
  EXPECT_FALSE(editor.shows("layers/1/missing"));
  EXPECT_FALSE(editor.shows("viewport/error"));
  editor.click("viewport/Find the file…");
  editor.enter("moved");
  editor.press("Return");
  EXPECT_FALSE(editor.shows("viewport/missing"));
  editor.press("ctrl+s");
  EXPECT_EQ(saved().layers.at(0).noise, (Noise{.source = shader, .params{{"k", 0.25}}}));

  const std::string text = contents_of(shader);
  editor.press("ctrl+shift+n");
  editor.click("dialog/Whole shader");
  editor.enter("moved/my.frag");
  EXPECT_FALSE(editor.shows("dialog/Overwrite")) << "a file that the document reads cannot be chosen";
  EXPECT_EQ(contents_of(shader), text);
  editor.press("Escape");
  editor.press("ctrl+z");
  EXPECT_TRUE(editor.shows("viewport/missing"));
}

constexpr const char* preferences_of_a_long_export =
    R"({"export_width": 16384, "export_samples": 16, "export_folder": "out"})";

/// It leaves the window not waiting for rest.
bool starts_exporting(EditorWindow& editor) {
  editor.press("ctrl+e");
  editor.waits_for_rest = false;
  editor.press("Return");
  return eventually([&] { return editor.shows("status/Cancel"); });
}

TEST_F(Safety, ACancelledExportLeavesNoFile) {
  home.write("config/cellsmith/preferences.json", preferences_of_a_long_export);
  EditorWindow editor(home, {file});
  ASSERT_TRUE(starts_exporting(editor));
  editor.waits_for_rest = true;
  editor.click("status/Cancel");
  EXPECT_TRUE(fs::is_empty(home / "out"));
}

TEST_F(Safety, WorkDoneDuringAnExportIsSavedAndQuittingLeavesNoFile) {
  home.write("config/cellsmith/preferences.json", preferences_of_a_long_export);
  EditorWindow editor(home, {file});
  ASSERT_TRUE(starts_exporting(editor));
  editor.press("ctrl+d");
  editor.press("ctrl+s");
  editor.press("ctrl+q");
  ASSERT_TRUE(eventually([&] { return editor.shows("dialog/Stop and quit"); }));
  editor.click("dialog/Stop and quit");
  EXPECT_EQ(editor.process().wait().status, 0);
  EXPECT_EQ(saved().layers.size(), 2);
  EXPECT_TRUE(fs::is_empty(home / "out"));
}

TEST_F(Safety, DamagedSettingsAreReplacedAndPanesAreRemembered) {
  home.write("config/cellsmith/preferences.json", std::string("{\"scale\": \xff\0", 12));
  int edge = 0;
  {
    EditorWindow editor(home, {file});
    edge = editor.box("viewport/picture").x;
    editor.drag("left splitter", {100, 0});
    editor.press("ctrl+q");
    EXPECT_EQ(editor.process().wait().status, 0);
  }
  EXPECT_NEAR(EditorWindow(home, {file}).box("viewport/picture").x, edge + 100, 5);
}

TEST_F(Safety, WithNoDisplayItSaysWhatToDo) {
  const Outcome outcome = run({program(), file}, {{"DISPLAY", std::nullopt}, {"WAYLAND_DISPLAY", std::nullopt}});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, testing::HasSubstr("cellsmith render"));
}

}  // namespace
}  // namespace cellsmith::test
