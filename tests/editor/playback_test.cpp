#include <gtest/gtest.h>

#include "cellsmith/document/presets.hpp"
#include "document/movement.hpp"
#include "editor/view/view.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

bool playing_redraws(const Document& document) {
  const editor::OpenDocument open(document);
  editor::View later;
  later.playback.seek(0.3);
  return later.scene(open, catalog()) != editor::View().scene(open, catalog());
}

TEST(Playing, LeavesAStillPictureAlone) {
  EXPECT_FALSE(playing_redraws(load_preset("floor-tiles", catalog())));
  EXPECT_FALSE(playing_redraws(document_with(R"({"source": "perlin", "tone": ["power", "sine"]})")));
}

TEST(Exporting, LeavesThePictureAlone) {
  editor::OpenDocument open(load_preset("floor-tiles", catalog()));
  const editor::Scene before = editor::View().scene(open, catalog());
  open.document.exported.emplace();
  EXPECT_TRUE(editor::View().scene(open, catalog()) == before);
}

TEST(Playing, RedrawsForMotionAndForAToneStepThatTravels) {
  const Document still =
      document_with(R"({"source": "perlin", "tone": ["sine"], "writes": [{"map": "height", "tone": ["sine"]}]})");
  for (const char* change :
       {"layers.0.motion.amount=1", "layers.0.tone.0.advance=1", "layers.0.writes.0.tone.0.advance=-2"})
    EXPECT_TRUE(playing_redraws(changed(still, {change}))) << change;
  for (const Operator& step : catalog().tones) EXPECT_EQ(step.timed, step.name == "sine") << step.name;
}

TEST(Playback, KeepsItsPaceAtAnyFrameRate) {
  for (const int frames : {1, 7, 600}) {
    editor::Playback playback;
    playback.toggle(100);
    for (int frame = 1; frame <= frames; ++frame) playback.advance(100 + 5.0 * frame / frames, 4);
    EXPECT_NEAR(playback.phase(), 0.25, 1e-9);
    playback.toggle(105);
    playback.advance(200.5, 4);
    EXPECT_NEAR(playback.phase(), 0.25, 1e-9);
  }
}

}  // namespace
}  // namespace cellsmith::test
