#include "editor/window/desktop.hpp"
#include "wine.hpp"

namespace cellsmith::test {
namespace {

using SystemDialogs = WindowTest;

TEST_F(SystemDialogs, OpenAndSaveAndAreClosedFromTheEditor) {
  home.write("config/cellsmith/preferences.json", R"({"own_file_browser": false})");
  const auto other = home.write("Мои 工具/50% #1.cellsmith", text_with(R"({"source": "flat"}, {"source": "flat"})"));
  const auto first = home.write("Мои 工具/first.cellsmith", contents_of(file));
  EditorWindow editor(home, {windows_path(first)});
  const auto has_closed = [&] { return eventually([&] { return !editor.shows("dialog/waiting"); }); };
  editor.waits_for_rest = false;

  // Both names are taken from the folder that the dialog starts in.
  editor.enter_in_system_dialog("ctrl+o", "Open", "50% #1");
  ASSERT_TRUE(eventually([&] { return editor.shows("layers/1/row"); }));
  editor.enter_in_system_dialog("ctrl+shift+s", "Save as", "copy");
  const std::filesystem::path copy = other.parent_path() / "copy.cellsmith";
  ASSERT_TRUE(eventually([&] { return exists(copy); }));
  EXPECT_EQ(load_document(copy, catalog()).layers.size(), 2);
  ASSERT_TRUE(has_closed());

  const std::string dialog = editor.open_system_dialog("ctrl+o", "Open");
  editor.xdotool({"windowmove", "--sync", dialog, "900", "500"});
  editor.click("dialog/Cancel");
  EXPECT_TRUE(has_closed());
  EXPECT_TRUE(eventually([&] { return editor.window_called("Open").empty(); }));
}

using OwnBrowser = WindowTest;

TEST_F(OwnBrowser, LeadsToEveryDrive) {
  EditorWindow editor(home, {file});
  editor.press("ctrl+o");
  editor.click("dialog/drive");
  EXPECT_TRUE(editor.shows("dialog/drive/Z:"));
  editor.click("dialog/drive/C:");
  EXPECT_TRUE(editor.shows("dialog/files/windows"));
}

}  // namespace
}  // namespace cellsmith::test
