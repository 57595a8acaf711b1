#include "editor/model/open_document.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "cellsmith/document/presets.hpp"
#include "document/clipboard.hpp"
#include "document/edits.hpp"
#include "document/linking.hpp"
#include "document/variations.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

using editor::OpenDocument;

void set_mask(Layer& layer, const std::string& name) { layer.mask = Mask{.layer = name}; }

void edit_at_random(Document& document, std::mt19937& random) {
  const size_t count = document.layers.size();
  if (count == 0 || (count < 12 && random() % 6 == 0)) {
    return (void)insert_layer(document, {random() % (count + 1)},
                              new_layer(catalog().sources[random() % catalog().sources.size()], document));
  }
  const size_t index = random() % count;
  const size_t other = random() % count;
  Layer& layer = document.layers[index];
  switch (random() % 7) {
    case 0: return remove_layers(document, {index});
    case 1: return (void)move_layers(document, {index}, {other});
    case 2: return rename_layer(document, index, std::string(document.layers[other].name));
    case 3: return set_source(layer.noise, catalog().sources[random() % catalog().sources.size()]);
    case 4:
      if (count < 12) paste_layers(document, {other}, copy_layers(document, {index}, catalog()), catalog());
      return;
    case 5:
      if (may_link(document, index, set_mask, other, catalog())) set_mask(layer, document.layers[other].name);
      return;
    default: document = vary(document, index, 1, static_cast<unsigned>(random()), catalog());
  }
}

TEST(OpenDocument, RandomEditsUndosAndRedosFollowAPlainListOfStates) {
  std::mt19937 random(7);
  OpenDocument open(load_preset("cobblestones", catalog()));
  std::vector<Document> states{open.document};
  size_t position = 0;
  for (int step = 0; step < 600; ++step) {
    const auto choice = random() % 8;
    if (choice < 2) {
      open.undo();
      position -= position > 0 ? 1 : 0;
    } else if (choice < 3) {
      open.redo();
      position = std::min(position + 1, states.size() - 1);
    } else {
      const std::string refusal = error_of([&] {
        edit_at_random(open.document, random);
        open.commit(catalog());
      });
      ASSERT_THAT(refusal, testing::AnyOf("(no error)", testing::HasSubstr("circular")));
      if (open.document == states[position]) continue;
      states.resize(++position);
      states.push_back(open.document);
    }
    ASSERT_EQ(open.document, states[position]) << "step " << step;
  }
  ASSERT_GT(position, 100);
  while (open.history().can_undo()) open.undo();
  EXPECT_EQ(open.document, states.front());
  EXPECT_FALSE(open.unsaved());
  while (open.history().can_redo()) open.redo();
  EXPECT_EQ(open.document, states.back());
}

TEST(OpenDocument, AnEditThatBreaksTheDocumentIsTakenBack) {
  OpenDocument open(document_with(ramps));
  open.document.layers[0].noise.cells.across = 2.5;
  EXPECT_THAT(error_of([&] { open.commit(catalog()); }), testing::HasSubstr("cannot tile"));
  EXPECT_EQ(open.document, document_with(ramps));
}

TEST(OpeningAPng, StartsAtTheMomentThatItShows) {
  const ScratchFolder folder;
  ASSERT_EQ(
      run({program(), "render", folder.write("d.cellsmith", text_with("")), "--time", "1.5", "-o", folder / "a.png"})
          .status,
      0);
  EXPECT_EQ(OpenDocument::load(folder / "a.png", catalog()).start_time, 1.5);
  EXPECT_EQ(OpenDocument::load("preset:lava", catalog()).start_time, 0);
}

}  // namespace
}  // namespace cellsmith::test
