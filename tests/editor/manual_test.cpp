#include "editor/model/manual.hpp"

#include <gtest/gtest.h>

#include <regex>

#include "base/disk.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

TEST(Manual, IsFoundBesideABundleAnInstallationOrABuildAndAsAWebPageFirst) {
  const ScratchFolder folder;
  EXPECT_EQ(editor::find_manual(folder / "build"), std::nullopt);
  const auto readme = folder.write("README.md", "");
  EXPECT_EQ(editor::find_manual(folder / "build"), std::nullopt) << "that may be anything's";
  folder.write("docs/editor.md", "");
  EXPECT_EQ(editor::find_manual(folder / "build"), readme);
  const auto built = folder.write("build/docs/index.html", "");
  EXPECT_EQ(editor::find_manual(folder / "build"), built);
  const auto installed = folder.write("usr/share/doc/cellsmith/docs/index.html", "");
  EXPECT_EQ(editor::find_manual(folder / "usr/bin"), installed);
}

TEST(Manual, EveryLinkAndPictureOfItsWebPagesLeadsSomewhere) {
  const std::filesystem::path folder = std::filesystem::path(CELLSMITH_BUILT_PROGRAM).parent_path() / "docs";
  ASSERT_TRUE(is_file(folder / "index.html")) << "the build needs cmark-gfm";
  const std::regex link(R"re( (?:href|src)="([^":#]*)(?:#([^"]*))?")re");
  int anchors = 0;
  for (const std::filesystem::path& page : entries_of(folder)) {
    if (page.extension() != ".html") continue;
    const std::string text = contents_of(page);
    for (std::sregex_iterator found(text.begin(), text.end(), link), end; found != end; ++found) {
      SCOPED_TRACE(page.filename().string() + found->str());
      const std::filesystem::path target = found->length(1) == 0 ? page : folder / found->str(1);
      // A package has that, and a build does not.
      if (target.filename() == "LICENSE") continue;
      ASSERT_TRUE(is_file(target));
      if (found->length(2) == 0) continue;
      EXPECT_NE(contents_of(target).find(" id=\"" + found->str(2) + '"'), std::string::npos);
      ++anchors;
    }
  }
  EXPECT_GT(anchors, 50);
}

}  // namespace
}  // namespace cellsmith::test
