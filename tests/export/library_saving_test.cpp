#include "export/library_saving.hpp"

#include <gmock/gmock.h>

#include "cellsmith/export/export.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class LibrarySaving : public testing::Test {
 protected:
  LibrarySaving() { save_image(picture, work / "logo.png"); }

  /// Its group reads an image, is masked by a layer outside it, and has one of the two controls.
  Document original() const {
    return load_document(work.write("d.cellsmith", R"({"cellsmith": 2, "name": "Wall", "controls": [
        {"name": "jitter", "value": 0.5, "drives": [{"key": "layers.other.params.jitter", "to": [0, 1]}]},
        {"name": "amount", "value": 0.5, "drives": [{"key": "layers.sign.opacity", "to": [0, 1]}]}],
      "layers": [{"name": "stones", "source": "cellular"}, {"name": "other", "source": "cellular"},
        {"name": "sign", "mask": "stones", "layers": [{"name": "logo", "source": "logo.png"}]}]})"),
                         shaders.catalog());
  }

  void save(const Document& document) const { save_to_library(library, document, picture, shaders); }

  Outcome cellsmith(std::vector<std::string> words) const {
    return run_program(std::move(words), {{"XDG_DATA_HOME", data.path()}});
  }

  ScratchFolder work;
  ScratchFolder data;
  PersonalLibrary library{data / "cellsmith/library"};
  ShaderLibrary shaders;
  Image picture{{2, 2}, 3};
};

TEST_F(LibrarySaving, AGroupTakesItsControlsItsFilesAndTheLayersThatItReads) {
  save(group_to_keep(original(), {3}, "Road sign"));
  std::filesystem::remove(work / "logo.png");
  const Document kept = library.load("road-SIGN", shaders.catalog());
  ASSERT_EQ(kept.layers.size(), 3);
  EXPECT_FALSE(kept.layers[0].visible);
  EXPECT_EQ(contents_of(kept.layers[1].noise.source), contents_of(library.picture_of("Road sign")));
  EXPECT_EQ(kept.layers[2].name, "Road sign");
  ASSERT_EQ(kept.controls.size(), 1);
  EXPECT_EQ(kept.controls[0].name, "amount");
}

TEST_F(LibrarySaving, SeveralLayersBecomeOneGroup) {
  const Document kept = group_to_keep(original(), {0, 1}, "pair");
  ASSERT_EQ(kept.layers.size(), 3);
  EXPECT_EQ(kept.layers[2].group.value_or(Group()).start, Start::below);
}

TEST_F(LibrarySaving, ANameIsReplacedOnlyByAWholeDocumentAndNeverLeavesTheFolder) {
  Document document = original();
  save(document);
  document.name = "WALL";
  document.seed = 7;
  save(document);
  EXPECT_EQ(library.load("Wall", shaders.catalog()).seed, 7);
  document.seed = 8;
  document.layers[2].noise.source = work / "gone.png";
  EXPECT_THAT(error_of([&] { save(document); }), HasSubstr("gone.png"));
  EXPECT_EQ(library.load("Wall", shaders.catalog()).seed, 7);
  save({.name = "../up"});
  EXPECT_THAT(library.names(), ElementsAre("_._up", "Wall"));
}

TEST_F(LibrarySaving, RemovingLeavesTheFilesThatOtherDocumentsRead) {
  save(original());
  const std::filesystem::path image = library.load("Wall", shaders.catalog()).layers[2].noise.source;
  library.remove("Wall");
  EXPECT_TRUE(exists(image));
  EXPECT_FALSE(exists(library.picture_of("Wall")));
  EXPECT_THAT(error_of([&] { library.load("Wall", shaders.catalog()); }), HasSubstr("empty"));
}

TEST_F(LibrarySaving, TheCommandLineListsItAndTakesItAsAnInput) {
  Document kept = group_to_keep(original(), {3}, "Road sign");
  kept.description = "A logo.";
  save(kept);
  data.write("cellsmith/library/bad.cellsmith", "[");
  const Outcome listed = cellsmith({"list", "library"});
  EXPECT_EQ(listed.status, 0);
  EXPECT_EQ(listed.output, "Road sign           A logo.\n");
  EXPECT_THAT(listed.errors, HasSubstr("bad.cellsmith"));
  EXPECT_THAT(cellsmith({"controls", "library:road_sign"}).output, HasSubstr("amount"));
  EXPECT_THAT(cellsmith({"controls", "library:road sing"}).errors, HasSubstr("Road sign"));
}

}  // namespace
}  // namespace cellsmith::test
