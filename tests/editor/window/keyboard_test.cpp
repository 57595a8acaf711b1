#include <gmock/gmock.h>

#include "desktop.hpp"

namespace cellsmith::test {
namespace {

using Keyboard = WindowTest;

TEST_F(Keyboard, AWholeJobNeedsNoMouse) {
  EditorWindow editor(home, {file}, {960, 540});
  const auto press = [&](std::initializer_list<const char*> chords) {
    for (const char* chord : chords) editor.press(chord);
  };
  const auto find = [&](const std::string& words) {
    editor.press("ctrl+k");
    editor.enter(words);
  };
  find("sphere");
  find("view albedo");
  find("scale");
  EXPECT_EQ(editor.focus(), "inspector/cells/0");
  editor.enter("6/0");
  EXPECT_TRUE(editor.shows("inspector/cells/0 refused"));
  editor.enter("200%");
  press({"Up", "Tab", "Tab", "Page_Up", "ctrl+k", "ctrl+k"});
  EXPECT_EQ(editor.focus(), "inspector/seed");

  find("jitter");
  editor.enter("1/4");
  press({"ctrl+s"});
  EXPECT_EQ(saved().domain, Domain::plane);
  const Noise noise = saved().layers[0].noise;
  EXPECT_EQ(noise.cells.across, 13);
  EXPECT_EQ(noise.seed, 10);
  EXPECT_EQ(noise.params.at("jitter"), Value(0.25));
  press({"shift+F10", "Return"});

  // This is on another page, in a card that is folded.
  find("height opacity");
  press({"Left"});
  find("add flat");
  press({"alt+f", "e", "Return", "ctrl+Return"});
  EXPECT_EQ(read_png(home / "tile_color.png").image.size, glm::ivec2(128));

  press({"Escape", "ctrl+s"});
  EXPECT_EQ(editor.focus(), "");
  const Document document = saved();
  ASSERT_EQ(document.layers.size(), 2);
  EXPECT_EQ(document.layers[0].noise.params.at("jitter"), Value(1.0));
  EXPECT_EQ(document.layers[0].writes[0].opacity, 0.99);
  EXPECT_EQ(document.layers[1].noise.source, "flat");
}

}  // namespace
}  // namespace cellsmith::test
