// The reference pane's photo, and taking what a match offers.
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <thread>

#include "desk.hpp"
#include "editor/actions/match_actions.hpp"
#include "editor/actions/reference_actions.hpp"
#include "photos.hpp"

namespace cellsmith::test {
namespace {

class ReferencePhotos : public Desk {
 protected:
  ReferencePhotos() {
    documents.replaced = [this] { photos.recall(); };
    open_layers(R"({"source": "perlin"})");
  }

  /// The name of the photo, once all reading is over.
  std::string settled() {
    for (photos.update(); !reference.loader.wanted().empty(); photos.update()) std::this_thread::yield();
    return reference.opened ? reference.opened->photo->file.filename().string() : "";
  }

  editor::Reference reference;
  editor::ReferenceActions photos{reference, documents};
  editor::Workers workers{library};
  editor::MatchActions matches{reference, documents, workers};
  std::string wall = folder.write("wall.tga", red_and_blue_photo());
  std::string path = folder.write("path.tga", red_and_blue_photo());
};

TEST_F(ReferencePhotos, OnlyADropOnTheOpenPaneIsAPhoto) {
  reference.area = {{100, 100}, {50, 50}};
  EXPECT_THAT(photos.take_dropped({wall}, {120, 120}), testing::ElementsAre(wall));
  reference.shown = true;
  EXPECT_THAT(photos.take_dropped({wall}, {90, 120}), testing::ElementsAre(wall));
  EXPECT_THAT(photos.take_dropped({"other.cellsmith"}, {120, 120}), testing::SizeIs(1));
  EXPECT_EQ(settled(), "");
  EXPECT_THAT(photos.take_dropped({wall, path}, {120, 120}), testing::IsEmpty());
  EXPECT_EQ(settled(), "wall.tga");
  EXPECT_FALSE(open.unsaved());
}

TEST_F(ReferencePhotos, TheLastThatWasAskedForWinsAndABadOneCostsNothing) {
  photos.open_photo(folder / "missing.jpg");
  photos.open_photo(path);
  EXPECT_EQ(settled(), "path.tga");
  EXPECT_EQ(asked(), "");
  photos.open_photo(folder.write("notes.jpg", "these are no pixels"));
  EXPECT_EQ(settled(), "path.tga");
  EXPECT_EQ(asked(), "That photo cannot be opened");
  photos.open_photo(wall);
  photos.close_photo();
  EXPECT_EQ(settled(), "");
}

TEST_F(ReferencePhotos, EachDocumentGetsItsOwnPhotoBack) {
  const std::string first = open.file();
  photos.open_photo(wall);
  settled();
  documents.open_input(folder.write("second.cellsmith", text_with("")));
  EXPECT_EQ(settled(), "wall.tga");
  EXPECT_THAT(preferences.photos, testing::SizeIs(1));
  photos.open_photo(path);
  settled();
  preferences.save(folder / "preferences.json");
  preferences = editor::Preferences::load(folder / "preferences.json");
  reference.shown = false;
  documents.open_input(first);
  EXPECT_EQ(settled(), "wall.tga");
  EXPECT_TRUE(reference.shown);

  std::filesystem::remove(path);
  documents.open_input(folder / "second.cellsmith");
  EXPECT_EQ(settled(), "");
  EXPECT_EQ(asked(), "");
  EXPECT_THAT(notice.text(), testing::HasSubstr("path.tga"));
}

TEST_F(ReferencePhotos, AZoomKeepsThePlaceUnderThePointer) {
  const editor::PhotoFrame frame{{{10, 20}, {400, 300}}, {3000, 4000}, false};
  editor::PhotoView view;
  const glm::vec2 spot(180, 90);
  const auto place = [&] { return (spot - view.extent(frame).corner) / view.extent(frame).size; };
  EXPECT_LT(view.extent(frame).size.y, 300);
  const glm::vec2 before = place();
  view.zoom_about(frame, spot, 6);
  EXPECT_LT(glm::distance(place(), before), 1e-5F);
  view.pan(frame, {1e6F, -1e6F});
  EXPECT_EQ(view.middle, glm::vec2(0, 1));
}

TEST_F(ReferencePhotos, TakingAMatchAsksAboutAnyWorkButAnotherMatch) {
  const MatchedMaterial cells{document_with(R"({"source": "cellular"})"), "cells"};
  const MatchedMaterial waves{document_with(R"({"source": "waves"})"), "waves"};
  matches.take(cells);
  EXPECT_TRUE(open.file().empty() && open.unsaved());
  matches.take(waves);
  EXPECT_EQ(open.document, waves.document);
  EXPECT_EQ(asked(), "");
  open.document.seed = 5;
  matches.take(cells);
  EXPECT_EQ(asked(), "Save your changes?");
  EXPECT_EQ(open.document.seed, 5);
}

}  // namespace
}  // namespace cellsmith::test
