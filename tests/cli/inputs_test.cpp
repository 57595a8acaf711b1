#include <gmock/gmock.h>

#include "cellsmith/document/presets.hpp"
#include "cellsmith/export/export.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A document whose shader includes a file and reads an image. The program runs in their folder.
class Inputs : public testing::Test {
 protected:
  Inputs() {
    save_image(Image({2, 2}, 3), folder_ / "photo.png");
    folder_.write("gain.glsl", "#include \"deep/half.glsl\"\n");
    folder_.write("deep/half.glsl", "#define GAIN 0.5");
    folder_.write("mine.frag",
                  "#include \"gain.glsl\"\nuniform sampler2D tex;\n"
                  "void main() { gl_FragColor = GAIN * texture2D(tex, vec2(0.5)); }");
    folder_.write("doc.cellsmith", text_with(R"({"source": "mine.frag", "params": {"tex": "photo.png"}})"));
  }

  Outcome cellsmith(Words words) const { return run(program_in(folder_.path(), std::move(words))); }

  std::map<fs::path, std::string> everything() const {
    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_.path()))
      files[entry] = entry.is_regular_file() ? contents_of(entry) : "";
    return files;
  }

  void expect_kept(const Words& words, const std::string& message) const {
    SCOPED_TRACE(testing::PrintToString(words));
    const auto before = everything();
    const Outcome outcome = cellsmith(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr(message), HasSubstr("would be lost")));
    EXPECT_TRUE(everything() == before);
  }

  static constexpr const char* image = "is the image that mine.frag reads as tex";
  ScratchFolder folder_;
};

TEST_F(Inputs, WhatTheInputNamesIsKeptThoughThisRunDoesNotReadIt) {
  fs::copy_file(folder_ / "photo.png", folder_ / "other.png");
  expect_kept({"render", "doc.cellsmith", "--set", "tex=other.png", "-o", "photo.png"}, image);
  expect_kept({"shader", "doc.cellsmith", "--set", "layers.0.source=perlin", "--dialect", "es300", "-o", "mine.frag"},
              "a shader that the document uses");
  folder_.write("mine.frag", "void main() { gl_FragColor = vec4(1); }");
  expect_kept({"render", "doc.cellsmith", "-o", "photo.png"}, "a file that the document gives to mine.frag");
}

TEST_F(Inputs, AnImageIsKeptUnderEveryNameThatLeadsToIt) {
  fs::create_symlink("photo.png", folder_ / "link.png");
  fs::create_hard_link(folder_ / "photo.png", folder_ / "hard.png");
  fs::create_directory_symlink(".", folder_ / "here");
  for (const char* output :
       {"photo.png", "link.png", "hard.png", "here/photo.png", "deep/../photo.png", "absent/../link.png"})
    expect_kept({"render", "doc.cellsmith", "-o", output}, image);
  expect_kept({"render", "mine.frag", "--set", "tex=link.png", "-o", "photo.png"}, image);
  expect_kept({"render", "doc.cellsmith", "-o", "photo.png", "--lit", "plane"}, image);
  expect_kept({"shader", "doc.cellsmith", "-o", "photo.png", "--dialect", "es300"}, image);
}

TEST_F(Inputs, AnImageThatOnlyAHiddenLayerOrAWarpReadsIsKept) {
  expect_kept({"render", "doc.cellsmith", "--set", "layers.0.visible=false", "-o", "photo.png"}, image);
  folder_.write("warped.cellsmith",
                text_with(R"({"source": "perlin", "warp": {"source": "mine.frag", "params": {"tex": "photo.png"}}})"));
  expect_kept({"render", "warped.cellsmith", "-o", "photo.png"}, image);
}

TEST_F(Inputs, EveryFileOfABatchIsChecked) {
  for (const char* name : {"a_seed2_0001.png", "a_seed2_normal_0001.png"})
    fs::copy(folder_ / "photo.png", folder_ / name);
  expect_kept(
      {"render", "mine.frag", "--set", "tex=a_seed2_0001.png", "-o", "a.png", "--seeds", "1..3", "--frames", "2"},
      image);
  expect_kept({"export", "mine.frag", "--set", "tex=a_seed2_normal_0001.png", "-o", "new/..", "--name", "a", "--seeds",
               "1..3", "--frames", "2"},
              image);
  fs::copy(folder_ / "doc.cellsmith", folder_ / "a.gltf");
  expect_kept({"export", "a.gltf", "-o", ".", "--target", "gltf"}, "a.gltf is the input file");
}

TEST_F(Inputs, AShaderIsNotWrittenOverWhatItIsMadeFrom) {
  folder_.write("library/lib/extra.glsl", "// Mine.");
  const std::map<std::string, std::string> roles{{"doc.cellsmith", "the input file"},
                                                 {"mine.frag", "a shader that the document uses"},
                                                 {"gain.glsl", "a file that mine.frag includes"},
                                                 {"deep/half.glsl", "a file that mine.frag includes"},
                                                 {"library/lib/extra.glsl", "a file of the shader folder"}};
  for (const auto& [output, role] : roles) {
    expect_kept({"shader", "doc.cellsmith", "--dialect", "glsl330", "--shaders", "library", "-o", output},
                fmt::format("{} is {}", output, role));
  }
}

TEST_F(Inputs, WhatIsAddedIsKeptWithAllThatItNames) {
  folder_.write("base.cellsmith", text_with(R"({"source": "perlin"})"));
  ASSERT_EQ(cellsmith({"render", "base.cellsmith", "-o", "base_color.png"}).status, 0);
  constexpr const char* added = "is a file that is added to the input";
  expect_kept({"render", "base.cellsmith", "--add", "base_color.png", "-o", "base_color.png"}, added);
  expect_kept({"render", "base.cellsmith", "--add", "base_color.png", "-o", "base_color.png", "--lit", "plane"}, added);
  expect_kept({"export", "base.cellsmith", "--add", "base_color.png", "-o", "."}, added);
  expect_kept({"shader", "base.cellsmith", "--add", "doc.cellsmith", "--dialect", "es300", "-o", "doc.cellsmith"},
              added);
  expect_kept({"render", "base.cellsmith", "--add", "doc.cellsmith", "--set", "layers=[]", "-o", "photo.png"}, image);
}

TEST_F(Inputs, ACopyOfOneMayBeReplaced) {
  fs::copy(folder_ / "photo.png", folder_ / "copy.png");
  EXPECT_EQ(cellsmith({"render", "doc.cellsmith", "-o", "copy.png"}).status, 0);
  EXPECT_EQ(read_png(folder_ / "copy.png").image.size, glm::ivec2(64));
}

TEST_F(Inputs, APngIsDrawnAgainInItsPlaceOnlyIfItsRecipeLasts) {
  ASSERT_EQ(cellsmith({"render", "doc.cellsmith", "-o", "a.png"}).status, 0);
  EXPECT_EQ(cellsmith({"render", "a.png", "-o", "a.png", "--size", "8", "--samples", "2"}).status, 0);
  EXPECT_EQ(read_png(folder_ / "a.png").image.size, glm::ivec2(8));
  fs::create_symlink("a.png", folder_ / "a.tga");
  fs::create_symlink("a.png", folder_ / "a_seed3.png");
  for (const Words& options : {Words{"a.png", "--no-recipe"}, Words{"a.png", "--no-recipe", "--lit", "cube"},
                               Words{"a.png", "--set", "layers=[]"}, Words{"a.png", "--seeds", "3"}, Words{"a.tga"}}) {
    Words words{"render", "a.png", "-o"};
    words.insert(words.end(), options.begin(), options.end());
    expect_kept(words, "is the input file, with a recipe that the new file does not hold");
  }
  expect_kept({"shader", "a.png", "-o", "a.png", "--dialect", "es300"}, "is the input file");
}

TEST_F(Inputs, AreKeptByTheLibrarysExport) {
  const auto before = everything();
  const Document document = load_input(folder_ / "doc.cellsmith", renderer().catalog());
  const std::vector<Output> outputs{{folder_ / "new.png"}, {folder_ / "photo.png"}};
  EXPECT_THAT(error_of([&] { const Export files(renderer(), document, outputs); }), HasSubstr(image));
  EXPECT_TRUE(everything() == before);
}

}  // namespace
}  // namespace cellsmith::test
