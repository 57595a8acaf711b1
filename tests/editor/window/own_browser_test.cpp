#include <gmock/gmock.h>

#include "desktop.hpp"

namespace cellsmith::test {
namespace {

using OwnBrowser = WindowTest;

TEST_F(OwnBrowser, ListsPngsAndShadersAndAPngRestoresItsDocument) {
  run({program(), "render", file, "-o", home / "made.png", "--set", "layers.0.seed=41"});
  for (const char* name : {"a.FRAG", "b.txt"}) home.write(name, "");
  EditorWindow editor(home, {file});
  editor.press("ctrl+o");
  EXPECT_TRUE(editor.shows("dialog/files/a.FRAG"));
  EXPECT_TRUE(editor.shows("dialog/files/made.png"));
  EXPECT_FALSE(editor.shows("dialog/files/b.txt"));
  editor.enter("made.png");
  // Save must ask for a name, and leave the PNG alone.
  editor.press("ctrl+s");
  EXPECT_FALSE(editor.shows("dialog/files/made.png"));
  editor.enter("copy");
  EXPECT_EQ(load_document(home / "copy.cellsmith", catalog()), changed(saved(), {"layers.0.seed=41"}));
}

}  // namespace
}  // namespace cellsmith::test
