#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "support/process.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const fs::path source_tree = fs::path(CELLSMITH_TESTS_FOLDER).parent_path();

/// What a command printed, on either stream. It must succeed.
std::string output_of(const Words& command, const Environment& environment = {}) {
  const Outcome outcome = run(command, environment);
  EXPECT_EQ(outcome.status, 0) << command.front() << ":\n" << outcome.output << outcome.errors;
  return outcome.output + outcome.errors;
}

Words matches(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

/// This build, installed and then moved, so that nothing can lean on the place that it was installed to.
class Installed : public testing::Test {
 protected:
  Installed() {
    output_of({CELLSMITH_CMAKE, "--install", CELLSMITH_BUILD_FOLDER, "--prefix", folder_ / "first"});
    fs::rename(folder_ / "first", prefix_);
  }

  void configure_consumer(const std::string& definition) const {
    // The library may have been built with a sanitizer, which its users must link to.
    output_of(
        {CELLSMITH_CMAKE, "-G", "Ninja", "-S", source_tree / "tests/package/consumer", "-B", consumer_, definition},
        {{"CXX", CELLSMITH_COMPILER}, {"CXXFLAGS", CELLSMITH_COMPILER_FLAGS}});
  }

  ScratchFolder folder_;
  fs::path prefix_ = folder_ / "moved prefix";
  fs::path consumer_ = folder_ / "consumer";
  std::string program_ = prefix_ / "bin/cellsmith";
  std::string document_ =
      folder_.write("cells.cellsmith", R"({"cellsmith": 1, "size": 16, "layers": [{"source": "cellular"}]})");
};

TEST_F(Installed, AnotherProjectRendersThePixelsThatTheProgramWrites) {
  configure_consumer("-DCMAKE_PREFIX_PATH=" + prefix_.string());
  output_of({CELLSMITH_CMAKE, "--build", consumer_});
  std::istringstream printed(run({consumer_ / "consumer", document_}).output);
  const std::vector<float> values(std::istream_iterator<float>{printed}, {});

  output_of(in_folder(folder_.path(),
                      {program_, "render", "cells.cellsmith", "--map", "height", "--depth", "16", "-o", "height.png"}));
  ASSERT_EQ(values.size(), 16 * 16);
  EXPECT_GT(std::ranges::max(values) - std::ranges::min(values), 0.3);
  EXPECT_THAT(values, testing::Pointwise(testing::FloatNear(2e-5F), read_png(folder_ / "height.png").image.values));
}

TEST_F(Installed, TheCMakePackageNamesNeitherTheSourceNorTheBuild) {
  int read = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(prefix_)) {
    if (file.extension() != ".cmake") continue;
    EXPECT_THAT(contents_of(file), Not(AnyOf(HasSubstr(source_tree), HasSubstr(CELLSMITH_BUILD_FOLDER)))) << file;
    ++read;
  }
  EXPECT_GE(read, 3);
}

TEST_F(Installed, TheSourceTreeServesAsASubdirectoryAndInstallsNothingThere) {
  configure_consumer("-DCELLSMITH_SOURCE=" + source_tree.string());
  output_of({CELLSMITH_CMAKE, "--build", consumer_, "--target", "CMakeFiles/consumer.dir/main.cpp.o"});
  output_of({CELLSMITH_CMAKE, "--install", consumer_, "--prefix", folder_ / "unused"});
  EXPECT_FALSE(fs::exists(folder_ / "unused"));
}

TEST_F(Installed, TheShadersAndPresetsAreTheBuiltInOnes) {
  const fs::path data = prefix_ / "share/cellsmith";
  EXPECT_EQ(output_of({"diff", "--recursive", source_tree / "shaders", data / "shaders"}), "");
  EXPECT_EQ(output_of({"diff", "--recursive", source_tree / "assets/presets", data / "presets"}), "");
}

TEST_F(Installed, TheDesktopOpensADocumentWithTheProgram) {
  const fs::path entry = prefix_ / "share/applications/cellsmith.desktop";
  EXPECT_EQ(output_of({"desktop-file-validate", entry}), "");
  output_of({"update-mime-database", "-n", prefix_ / "share/mime"});
  const Words types = matches(contents_of(prefix_ / "share/mime/globs2"), R"(:(\S+):\*\.cellsmith)");
  ASSERT_EQ(types.size(), 1);
  EXPECT_THAT(contents_of(entry), AllOf(HasSubstr("MimeType=" + types[0] + ";"), HasSubstr("Icon=cellsmith\n")));
  EXPECT_TRUE(fs::exists(prefix_ / "share/icons/hicolor/scalable/apps/cellsmith.svg"));
}

TEST_F(Installed, TheManPageHasEveryCommandAndOptionOfTheHelp) {
  const Outcome page =
      run({"man", "--warnings", "--local-file", prefix_ / "share/man/man1/cellsmith.1.gz"}, {{"LC_ALL", "C.UTF-8"}});
  EXPECT_EQ(page.errors, "");
  const std::string help = output_of({program_, "--help"});
  const Words commands = matches(help, R"(\n  ([a-z]+)  )");
  ASSERT_THAT(commands, testing::IsSupersetOf({"render", "list"}));
  for (const std::string& command : commands) {
    const size_t start = page.output.find("\n   " + command + "\n");
    ASSERT_NE(start, std::string::npos) << command;
    for (const std::string& option : matches(output_of({program_, command, "--help"}), R"((--(?!help)[a-z-]+))"))
      EXPECT_THAT(page.output.substr(start), HasSubstr(option)) << command;
  }
}

TEST(DebianPackage, HoldsTheProgramAndDependsOnWhatItLinksAndLoads) {
  const ScratchFolder folder;
  output_of({CELLSMITH_CPACK, "--config", fs::path(CELLSMITH_BUILD_FOLDER) / "CPackConfig.cmake", "-B", folder.path(),
             "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip"});
  const std::string package = folder / folder.names().back();
  EXPECT_THAT(
      output_of({"dpkg-deb", "--field", package, "Depends"}),
      AllOf(HasSubstr("libglfw3"), HasSubstr("libexif"), HasSubstr("libgl1-mesa-dri"), HasSubstr("fonts-inter")));
  output_of({"dpkg-deb", "--extract", package, folder / "root"});
  EXPECT_THAT(output_of({folder / "root/usr/bin/cellsmith", "list", "presets"}), HasSubstr("cobblestones"));
  EXPECT_THAT(output_of({"zcat", folder / "root/usr/share/man/man1/cellsmith.1.gz"}),
              HasSubstr(" /usr/share/cellsmith\n"));
  EXPECT_FALSE(fs::exists(folder / "root/usr/include"));
}

}  // namespace
}  // namespace cellsmith::test
