// The Windows program, under Wine, with drives, shares and names that Linux does not have.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <fstream>

#include "base/files.hpp"
#include "base/png_chunks.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/export/export.hpp"
#include "document/recipe.hpp"
#include "editor/window/desktop.hpp"
#include "windows/wine.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Wine takes these links in its prefix for a share and a drive. Both are local folders, and no network is used.
class WindowsPaths : public testing::Test {
 protected:
  WindowsPaths() {
    links_ = {{wine_prefix() / "dosdevices/unc/nas/art", share.path()},
              {wine_prefix() / "dosdevices/r:", drive.path()}};
    for (const auto& [link, folder] : links_) {
      fs::create_directories(link.parent_path());
      fs::remove(link);
      fs::create_directory_symlink(folder, link);
    }
    share.write("木 🪨/Общее/gain.glsl", "#define GAIN 1.0\n");
    write_shader("1.0");
    write_grey(share, "木 🪨/карты/é.png", 0.8F);
    share.write("木 🪨/石.cellsmith",
                text_with(R"({"source": "код\\a.frag", "params": {"photo": "карты/é.png"}})"));
  }

  ~WindowsPaths() override {
    std::error_code ignored;
    for (const auto& [link, folder] : links_) fs::remove(link, ignored);
  }

  void write_shader(std::string_view factor) const {
    share.write("木 🪨/код/a.frag", fmt::format(R"(#include "..\Общее\gain.glsl"
uniform sampler2D photo;
void main() {{ gl_FragColor = vec4(vec3({} * GAIN * texture2D(photo, vec2(0.5)).r), 1.0); }}
)",
                                                      factor));
  }

  /// Large enough to be told from its last state by its time, and not by its bytes.
  static void write_grey(const ScratchFolder& folder, const std::string& name, float grey) {
    Image image({2, 2}, 3);
    std::ranges::fill(image.values, grey);
    save_image(image, folder / "grey.png");
    std::string bytes = contents_of(folder / "grey.png");
    fs::remove(folder / "grey.png");
    bytes.resize(300'000);
    folder.write(name, bytes);
  }

  Outcome cellsmith(std::vector<std::string> words, const Environment& environment = {}) const {
    return run(program_in(home.path(), std::move(words)), environment);
  }

  void expect_success(const std::vector<std::string>& words, const Environment& environment = {}) const {
    const Outcome outcome = cellsmith(words, environment);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
  }

  static float grey_of(const fs::path& png) { return read_png(png).image.at(0, 0); }
  static testing::Matcher<float> about(float grey) { return testing::FloatNear(grey, 0.005F); }

  /// The document that a picture carries, with its paths as a save beside it would write them.
  static std::string recipe_in(const fs::path& png) {
    std::ifstream stream = open_file(png);
    return find_png_text(stream, recipe_keyword, 1 << 20).value_or("");
  }

  const std::string document = R"(\\nas\art\木 🪨\石.cellsmith)";
  ScratchFolder home;
  ScratchFolder share;
  ScratchFolder drive;

 private:
  std::map<fs::path, fs::path> links_;
};

TEST_F(WindowsPaths, ADocumentOnAShareIsReadAndExportedUnderEachSpelling) {
  for (const std::string& input : {document, std::string("//NAS/art/木 🪨/КОД/../石.cellsmith"),
                                   std::string(R"(\\?\UNC\nas\art\木 🪨\石.cellsmith)")}) {
    SCOPED_TRACE(input);
    expect_success({"export", input, "--size", "8", "-o", R"(\\nas\art\вывод\new one\)"});
    EXPECT_THAT(grey_of(share / "вывод/new one/石_color.png"), about(0.8F));
    fs::remove_all(share / "вывод");
  }
}

TEST_F(WindowsPaths, PathsAreRelativeWithinAShareAndFullFromAnotherDrive) {
  expect_success({"render", document, "--size", "8", "-o", R"(\\NAS\Art\near.png)"});
  EXPECT_THAT(load_input(share / "near.png", catalog()).layers.at(0).noise.source,
              (share / "木 🪨/код/a.frag").string());

  expect_success({"render", document, "--size", "8", "-o", R"(r:\far.png)"});
  EXPECT_THAT(recipe_in(drive / "far.png"), AllOf(HasSubstr("\"//nas/art/"), HasSubstr("/a.frag\"")));
  expect_success({"render", R"(R:\far.png)", "-o", "again.png"});
  EXPECT_THAT(grey_of(home / "again.png"), about(0.8F));
}

TEST_F(WindowsPaths, WhatIsGatheredThereOpensHere) {
  expect_success({"gather", document, "-o", R"(R:\связка)"});
  ShaderLibrary library;
  const Document gathered = load_document(drive / "связка/石.cellsmith", library.catalog());
  EXPECT_FALSE(library.catalog().source(gathered.layers.at(0).noise.source).faulty);
  EXPECT_EQ(gathered.layers.at(0).noise.params.at("photo"), Value((drive / "связка/images/é.png").string()));
}

TEST_F(WindowsPaths, AFolderPast260CharactersIsMadeAndListed) {
  fs::path deep;
  for (char letter = 'a'; letter < 'h'; ++letter) deep /= std::string(50, letter);
  drive.write(deep / "Common.glsl", "const float shade = 0.6;\n");
  drive.write(deep / "Image.glsl", "void mainImage(out vec4 color, vec2 at) { color = vec4(vec3(shade), 1.0); }\n");
  const std::string there = "R:/" + deep.string();
  expect_success({"export", there + "/Image.glsl", "--size", "8", "-o", there + "/out"});
  EXPECT_THAT(grey_of(drive / deep / "out/Image_color.png"), about(0.6F));
}

TEST_F(WindowsPaths, TheIncludePathIsSplitAtSemicolons) {
  home.write("b.frag", "#include <gain.glsl>\nvoid main() { gl_FragColor = vec4(vec3(0.4 * GAIN), 1.0); }\n");
  expect_success({"render", "b.frag", "--size", "8", "-o", "b.png"},
                 {{"CELLSMITH_INCLUDE_PATH", R"(R:\none;"\\nas\art\木 🪨\Общее")"}});
  EXPECT_THAT(grey_of(home / "b.png"), about(0.4F));
}

TEST_F(WindowsPaths, AFaultNamesItsFileAndLine) {
  share.write("木 🪨/Общее/gain.glsl", "\n#error no gain\n");
  EXPECT_THAT(cellsmith({"check", document}).errors, HasSubstr(R"(\\nas\art\木 🪨\Общее\gain.glsl:2: )"));
}

TEST_F(WindowsPaths, AnInputIsNotOverwrittenUnderAnotherSpelling) {
  const Outcome outcome = cellsmith({"render", document, "-o", "//NAS/art/木 🪨/КАРТЫ/É.png"});
  EXPECT_THAT(outcome.errors, HasSubstr("would be lost"));
  EXPECT_EQ(fs::file_size(share / "木 🪨/карты/é.png"), 300'000);
}

TEST_F(WindowsPaths, AColonInAFilesNameIsNoDrive) {
  const Outcome outcome = cellsmith({"render", document, "--size", "8", "-o", R"(R:\z:b.png)"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("allows none of"));
}

TEST_F(WindowsPaths, NamesThatWindowsForbidsAreRefusedWithTheReason) {
  for (const auto& [folder, reason] :
       {std::pair(R"(R:\nul)", "for a device"), std::pair(R"(R:\a.\b)", "at the end"),
        std::pair(R"(R:\a:b)", "allows none of"), std::pair(R"(R:\a" --size 8)", "backslash")}) {
    const Outcome outcome = cellsmith({"gather", document, "-o", folder});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr(reason));
  }
  EXPECT_THAT(drive.names(), ElementsAre());
}

TEST_F(WindowsPaths, AFileThatAnotherProgramHoldsIsLeftAsItWas) {
  drive.write("held.glsl", "old");
  // The prompt holds the file for as long as it waits for a line from the pipe.
  drive.write("hold.bat", "call R:\\wait.bat >> R:\\held.glsl\r\n");
  drive.write("wait.bat", "echo.> R:\\holding\r\nset /p line=\r\n");
  ASSERT_EQ(mkfifo((home / "pipe").c_str(), S_IRUSR | S_IWUSR), 0);
  std::fstream pipe(home / "pipe");
  Process holder({"sh", "-c", R"(exec wine cmd /q /c 'R:\hold.bat' < "$0")", home / "pipe"});
  ASSERT_TRUE(eventually([&] { return fs::exists(drive / "holding"); }));

  const std::vector<std::string> save{"shader", "preset:noise-f1", "--dialect", "glsl330", "-o", R"(R:\held.glsl)"};
  EXPECT_THAT(cellsmith(save).errors, HasSubstr("another program has it open"));
  EXPECT_EQ(contents_of(drive / "held.glsl"), "old");
  EXPECT_THAT(drive.names(), ElementsAre("held.glsl", "hold.bat", "holding", "wait.bat"));

  pipe << "done" << std::endl;
  holder.wait();
  expect_success(save);
  EXPECT_THAT(contents_of(drive / "held.glsl"), AllOf(HasSubstr("vec2"), testing::Not(HasSubstr("\r"))));
}

TEST_F(WindowsPaths, PathsOfLinuxAreMissingAndSurviveASave) {
  const fs::path file = drive.write("a.cellsmith", R"({"cellsmith": 2, "size": 64,
      "layers": [{"source": "/home/no-such-user/a.png"}, {"source": "flat"}],
      "export": {"folder": "/home/no-such-user/out"}})");
  EditorWindow editor(home, {R"(R:\a.cellsmith)"});
  EXPECT_TRUE(editor.shows("layers/0/missing"));
  editor.press("ctrl+s");
  ASSERT_TRUE(eventually([&] { return contents_of(file).find("\"seed\"") != std::string::npos; }));
  EXPECT_THAT(contents_of(file), AllOf(HasSubstr(R"("source": "/home/no-such-user/a.png")"),
                                       HasSubstr(R"("folder": "/home/no-such-user/out")")));
}

TEST_F(WindowsPaths, AShaderItsIncludeAndItsImageReloadFromAShareAndASaveStaysRelative) {
  EditorWindow editor(home, {document});
  editor.press("l");
  EXPECT_TRUE(editor.comes_to_show(0.8));
  write_shader("0.5");
  EXPECT_TRUE(editor.comes_to_show(0.4));
  share.write("木 🪨/Общее/gain.glsl", "#define GAIN 0.5\n");
  EXPECT_TRUE(editor.comes_to_show(0.2));

  // Of the same size, and within the same second.
  const fs::path image = share / "木 🪨/карты/é.png";
  const fs::file_time_type before = fs::last_write_time(image);
  write_grey(share, "next.png", 0.4F);
  const bool late = before - std::chrono::floor<std::chrono::seconds>(before) > std::chrono::milliseconds(500);
  fs::last_write_time(share / "next.png", before + std::chrono::milliseconds(late ? -100 : 100));
  fs::rename(share / "next.png", image);
  EXPECT_TRUE(editor.comes_to_show(0.1));

  editor.press("ctrl+s");
  EXPECT_TRUE(
      eventually([&] { return contents_of(share / "木 🪨/石.cellsmith").find("код/a") != std::string::npos; }));
  EXPECT_THAT(contents_of(share / "木 🪨/石.cellsmith"),
              AllOf(HasSubstr(R"("source": "код/a.frag")"), HasSubstr(R"("photo": "карты/é.png")")));
}

}  // namespace
}  // namespace cellsmith::test
