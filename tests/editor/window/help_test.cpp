#include <gmock/gmock.h>

#include "base/disk.hpp"
#include "desktop.hpp"

namespace cellsmith::test {
namespace {

using Help = WindowTest;

TEST_F(Help, HandsTheManualToTheDesktop) {
  const auto opener = home.write("bin/xdg-open", "#!/bin/sh\nprintf %s \"$*\" >asked.new && mv asked.new asked\n");
  std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
  EditorWindow editor(home, {file}, {960, 540}, {{"PATH", (home / "bin").string() + ":/usr/bin:/bin"}});
  editor.press("Tab");
  editor.press("F1");
  editor.press("Escape");
  EXPECT_FALSE(is_there(home / "asked")) << "F1 was about the control with the focus";
  editor.press("F1");
  ASSERT_TRUE(eventually([&] { return is_there(home / "asked"); }));
  EXPECT_THAT(contents_of(contents_of(home / "asked")), testing::HasSubstr("href=\"editor.html\""));
}

}  // namespace
}  // namespace cellsmith::test
