#include "export/gather.hpp"

#include <gmock/gmock.h>

#include "cellsmith/document/presets.hpp"
#include "export/input_guard.hpp"
#include "support/documents.hpp"
#include "support/image_files.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

/// Two images of one name, and a shader whose two includes have one name, which a file of the library has too.
class Gathering : public testing::Test {
 protected:
  Gathering() {
    home_.write("a/mine.frag",
                "#include \"../b/turn.glsl\"\n  #  include <deep/turn.glsl> // Second.\n#include \"turn.glsl\"\n"
                "uniform sampler2D tex;\n"
                "void main() { gl_FragColor = ONE * TWO * turn(0.1).x * texture2D(tex, vec2(0.3)); }");
    home_.write("b/turn.glsl", "#define ONE 0.9\n");
    home_.write("a/deep/turn.glsl", "#define TWO 0.7\n");
    write_image(home_ / "a/photo.png", random_image({4, 4}, 3));
    write_image(home_ / "b/photo.png", random_image({3, 5}, 3));
    home_.write("rock.cellsmith", text_with(R"(
        {"source": "a/mine.frag", "params": {"tex": "a/photo.png"}, "writes": [{"map": "height"}]},
        {"source": "b/photo.png", "writes": [{"map": "height", "blend": "multiply"}]},
        {"source": "builtin:emblem.png", "visible": false, "warp": {"source": "a/photo.png"}})"));
  }

  Gathered gather() const {
    const ShaderLibrary library;
    return gather_document(load_input(home_ / "rock.cellsmith", library.catalog()), library, out_ / "new", "rock");
  }

  static std::vector<float> picture(const fs::path& file) {
    return renderer().render(load_input(file, renderer().catalog()), Map::height).values;
  }

  std::vector<std::string> gathered_files() const {
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(out_.path())) {
      if (!entry.is_directory()) files.push_back(entry.path().lexically_relative(out_ / "new"));
    }
    std::ranges::sort(files);
    return files;
  }

  ScratchFolder home_;
  ScratchFolder out_;
};

TEST_F(Gathering, MakesAFolderThatDrawsTheSamePictureAnywhere) {
  const std::vector<float> before = picture(home_ / "rock.cellsmith");
  const Outcome outcome = run_program({"gather", home_ / "rock.cellsmith", "-o", out_ / "new"});
  EXPECT_EQ(outcome.output + outcome.errors, (out_ / "new/rock.cellsmith").string() + "\n");
  EXPECT_THAT(gathered_files(), ElementsAre("images/photo-2.png", "images/photo.png", "rock.cellsmith",
                                            "shaders/mine.frag", "shaders/turn-2.glsl", "shaders/turn.glsl"));
  fs::rename(out_ / "new", out_ / "moved");
  fs::remove_all(home_ / "a");
  fs::remove_all(home_ / "b");
  EXPECT_EQ(picture(out_ / "moved/rock.cellsmith"), before);
}

TEST_F(Gathering, ReplacesNothingAndSharesWhatIsTheSame) {
  const std::vector<std::string> theirs{"new/rock.cellsmith", "new/images/photo.png", "new/shaders/turn.glsl"};
  for (const std::string& name : theirs) out_.write(name, "theirs");
  fs::create_symlink("nowhere", out_ / "new/shaders/mine.frag");
  const Gathered gathered = gather();
  EXPECT_EQ(gathered.document, out_ / "new/rock-2.cellsmith");
  EXPECT_EQ(gathered.files.size(), 5);
  for (const std::string& name : theirs) EXPECT_EQ(contents_of(out_ / name), "theirs");
  EXPECT_FALSE(fs::exists(out_ / "new/shaders/nowhere"));
  EXPECT_EQ(picture(gathered.document), picture(home_ / "rock.cellsmith"));

  const std::vector<std::string> once = gathered_files();
  EXPECT_EQ(gather().document, gathered.document);
  EXPECT_EQ(gathered_files(), once);
}

TEST_F(Gathering, WritesNothingWhileAFileIsMissing) {
  fs::remove(home_ / "b/turn.glsl");
  EXPECT_THAT(error_of([&] { gather(); }), HasSubstr("cannot find \"../b/turn.glsl\""));
  EXPECT_THAT(out_.names(), testing::IsEmpty());
}

TEST_F(Gathering, NoOutputReplacesAnImageOfALayerOrOfAHiddenWarp) {
  const Document document = load_input(home_ / "rock.cellsmith", catalog());
  for (const char* name : {"a/photo.png", "b/photo.png"}) {
    EXPECT_THAT(error_of([&] { refuse_to_replace_inputs(std::vector{home_ / name}, document, ShaderLibrary()); }),
                HasSubstr("would be lost"));
  }
  const Outcome outcome = run_program({"render", home_ / "b/photo.png", "-o", home_ / "b/photo.png"});
  EXPECT_THAT(outcome.errors, HasSubstr("photo.png is an image that the document reads"));
}

}  // namespace
}  // namespace cellsmith::test
