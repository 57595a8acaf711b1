#include "editor/view/rendering.hpp"

#include <gtest/gtest.h>

#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

/// With no window there are no threads to wait for, so the preview compiles its own programs.
class Viewport : public testing::Test {
 protected:
  static void SetUpTestSuite() { renderer(); }

  void frame() { rendering.update(open, view, {.interacting = true}); }

  void finish() {
    do {
      frame();
    } while (rendering.preview().refining());
  }

  editor::OpenDocument open{document_with(R"({"source": "perlin"})")};
  editor::View view{.map = Map::height};
  editor::Rendering rendering{std::filesystem::path()};
};

TEST_F(Viewport, HasTheGallerysPictureFromTheFirstFrameUntilADraftIsShownEvenInADrag) {
  open = editor::OpenDocument::load("preset:noise-f1", rendering.catalog());
  rendering.look_ahead(open, view);
  do {
    ASSERT_TRUE(rendering.stand_in().picture());
    EXPECT_FALSE(rendering.has_picture());
    // A change of the view, since one of the document would have no picture in the gallery.
    view.flags_colors = !view.flags_colors;
    frame();
  } while (rendering.preview().pictures() == 0);
  EXPECT_FALSE(rendering.stand_in().picture());
  EXPECT_TRUE(rendering.has_picture());
}

TEST_F(Viewport, TakesNoOtherDocumentsPictureForTheLastGoodOne) {
  const ScratchFolder folder;
  finish();
  open.document.layers[0].noise = {.source = folder.write("faulty.frag", "void main() { gl_FragColor = unknown; }")};
  finish();
  ASSERT_FALSE(rendering.faults().empty());
  EXPECT_TRUE(rendering.has_picture());
  rendering.forget_document();
  finish();
  EXPECT_FALSE(rendering.has_picture());
}

TEST_F(Viewport, KnowsWhetherItsTimeIncludesNewPrograms) {
  open.document.size = {16, 16};
  finish();
  EXPECT_TRUE(rendering.used_new_programs());
  ++open.document.seed;
  finish();
  EXPECT_FALSE(rendering.used_new_programs());
}

TEST_F(Viewport, AsksForAFrameToShowWhatWasBegunAndFinishedInTheLast) {
  const editor::FrameLoad with_time_for_all{.times{.whole = 100}};
  open.document = document_with(R"({"source": "perlin"}, {"source": "perlin", "seed": 1})");
  while (rendering.drawing()) rendering.update(open, view, with_time_for_all);
  open.select(1);
  ASSERT_FALSE(rendering.thumbnails().histogram(1));
  rendering.update(open, view, with_time_for_all);
  ASSERT_TRUE(rendering.thumbnails().histogram(1));
  EXPECT_TRUE(rendering.drawing());
  rendering.update(open, view, with_time_for_all);
  EXPECT_FALSE(rendering.drawing());
}

}  // namespace
}  // namespace cellsmith::test
