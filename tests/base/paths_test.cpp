#include "base/paths.hpp"

#include <gmock/gmock.h>

#include "base/files.hpp"
#include "base/folders.hpp"
#include "base/windows_spelling.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

namespace spelling = windows_spelling;
using testing::HasSubstr;
using testing::Optional;

TEST(WindowsSpelling, NormalFormKeepsItsRoot) {
  const std::vector<std::pair<const char*, const char*>> cases{{R"(c:\a\.\b\..\c\)", "C:/a/c"},
                                                               {R"(C:\..\a)", "C:/a"},
                                                               {R"(\\nas\art\..\..\a)", "//nas/art/a"},
                                                               {R"(\\nas\art)", "//nas/art/"},
                                                               {R"(\\?\C:\a)", "C:/a"},
                                                               {R"(\\?\UNC\nas\art\a)", "//nas/art/a"},
                                                               {R"(\\?\Volume{1}\a\..\b)", "//?/Volume{1}/b"},
                                                               {R"(..\a\..\..\b)", "../../b"},
                                                               {R"(a\..)", "."},
                                                               {"///a", "/a"},
                                                               {"", ""}};
  for (const auto& [path, normal] : cases) EXPECT_EQ(spelling::normal(path), normal) << path;
}

TEST(WindowsSpelling, AWayIgnoresCaseAndNeverCrossesRoots) {
  EXPECT_EQ(spelling::way_to("C:/Art/Камень/Maps/a.png", "C:/art/КАМЕНЬ"), "Maps/a.png");
  EXPECT_EQ(spelling::way_to("//NAS/art/maps/a.png", "//nas/Art/rock/old"), "../../maps/a.png");
  EXPECT_EQ(spelling::way_to("C:/a", "C:/a"), ".");
  EXPECT_EQ(spelling::way_to("D:/a/b", "C:/a"), std::nullopt);
  EXPECT_EQ(spelling::way_to("//nas/art/a", "//nas/code/a"), std::nullopt);
  EXPECT_EQ(spelling::way_to("/home/a", "a"), std::nullopt);
}

TEST(WindowsSpelling, OnlyDrivesAndSharesAreExtended) {
  EXPECT_EQ(spelling::extended("C:/a/b"), R"(\\?\C:\a\b)");
  EXPECT_EQ(spelling::extended("//nas/art/a"), R"(\\?\UNC\nas\art\a)");
  EXPECT_EQ(spelling::extended("//?/Volume{1}/a"), R"(\\?\Volume{1}\a)");
}

TEST(WindowsSpelling, EachNameThatItForbidsHasAReasonAndAReplacement) {
  for (const char* name :
       {"CON", "nul.png", "Aux .tar.gz", "com1", "LPT².txt", "a.", "a ", "a:b", "a?", "\"a", "a\tb"}) {
    EXPECT_THAT(spelling::objection_to_name(name), Optional(HasSubstr("Windows"))) << name;
    EXPECT_EQ(spelling::objection_to_name(spelling::allowed_name(name)), std::nullopt) << name;
  }
  for (const char* name : {"console.png", "com10", "con_color.png", ".hidden", "a b", "木.png"}) {
    EXPECT_EQ(spelling::objection_to_name(name), std::nullopt) << name;
    EXPECT_EQ(spelling::allowed_name(name), name);
  }
}

TEST(Paths, ThoseOfWindowsAreLeftAsTheyAre) {
  for (const char* path : {"C:/art/../a.png", "//no-such-server/art/a.png"}) {
    EXPECT_TRUE(is_foreign_path(path));
    EXPECT_TRUE(is_full_path(path));
    EXPECT_EQ(full_path(path).string(), path);
    EXPECT_EQ(path_from("/tmp", path).string(), path);
    EXPECT_EQ(written_path(path, "/tmp"), path);
    EXPECT_EQ(relative_path(path, "/tmp"), "");
    EXPECT_THAT(error_of([&] { make_folder(path); }), HasSubstr("a path of another system"));
    EXPECT_THAT(error_of([&] { write_file(path, ""); }), HasSubstr("a path of another system"));
  }
  EXPECT_FALSE(is_full_path("preset:wood"));
  EXPECT_FALSE(is_full_path("a:b.png"));
}

TEST(Paths, ADoubledSlashBeforeFoldersThatExistIsNoServer) {
  const ScratchFolder folder;
  const std::string path = "/" + (folder / "new/a.png").string();
  EXPECT_FALSE(is_foreign_path(path));
  EXPECT_EQ(written_path(full_path(path), folder.path()), "new/a.png");
}

TEST(Paths, TheExactSpellingWinsAndThenTheOnlyOneLikeIt) {
  const ScratchFolder folder;
  for (const char* name : {"Карты/Rock.png", "a/b.png", "a\\b.png", "c\\d.png", "twin.png", "TWIN.png", "\xe9.png"})
    folder.write(name, "");
  const auto found = [&](const char* written) { return file_as_written(folder.path(), written); };
  EXPECT_EQ(found("карты\\ROCK.PNG"), folder / "Карты/Rock.png");
  EXPECT_EQ(found("a\\b.png"), folder / "a/b.png");
  EXPECT_EQ(found("c\\d.png"), folder / "c\\d.png");
  EXPECT_EQ(found("TWIN.png"), folder / "TWIN.png");
  EXPECT_EQ(found("Twin.png"), folder / "Twin.png");
  EXPECT_EQ(found("\xe9.PNG"), folder / "\xe9.png");
  EXPECT_EQ(found("\xe8.png"), folder / "\xe8.png");
}

TEST(Paths, QuotesRoundAFullPathAreDropped) {
  EXPECT_EQ(expand_home(R"( "/my art/a.png" )"), "/my art/a.png");
  EXPECT_EQ(expand_home(R"("C:\my art")"), R"(C:\my art)");
  EXPECT_EQ(expand_home(R"("best")"), R"("best")");
  EXPECT_EQ(expand_home("\""), "\"");
}

}  // namespace
}  // namespace cellsmith::test
