#include <algorithm>
#include <thread>

#include "cellsmith/document/presets.hpp"
#include "desktop.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using Editing = WindowTest;

double jitter_of(const Document& document) { return std::get<double>(document.layers.at(0).noise.params.at("jitter")); }

Image rendered(const ScratchFolder& folder, const std::string& input, std::vector<std::string> options) {
  options.insert(options.begin(), {program(), "render", input, "-o", folder / "rendered.png"});
  const Outcome outcome = run(options);
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  return read_png(folder / "rendered.png").image;
}

TEST_F(Editing, ADraggedSliderCompilesNothingIsOneUndoStepAndReachesTheExport) {
  EditorWindow editor(home, {file});
  const Image before = editor.picture("viewport/picture");
  const int compilations = editor.count("compilations");
  editor.drag("inspector/params/jitter", {-80, 0});
  EXPECT_EQ(editor.count("compilations"), compilations);
  EXPECT_GT(mean_difference(editor.picture("viewport/picture"), before), 0.005);
  EXPECT_TRUE(editor.title().starts_with("*tile"));

  editor.press("ctrl+s");
  EXPECT_NEAR(jitter_of(saved()), 0.6, 0.1);
  EXPECT_TRUE(editor.title().starts_with("tile"));
  editor.click("menu/Export");
  editor.click("dialog/Export");
  const Png height = read_png(home / "tile_height.png");
  EXPECT_EQ(height.depth, 16);
  EXPECT_LE(largest_difference(height.image, rendered(home, file, {"--map", "height", "--depth", "16"})), 1.1 / 65535);

  // The first step is the document's memory of the export.
  editor.press("ctrl+z");
  editor.press("ctrl+z");
  editor.press("F5");
  EXPECT_GT(mean_difference(read_png(home / "tile_height.png").image, height.image), 0.01);
  editor.press("ctrl+s");
  EXPECT_EQ(jitter_of(saved()), 1);
}

TEST_F(Editing, HandlesPlaceTheLayerAStepAtATimeAndLeavePanningAlone) {
  EditorWindow editor(home, {file});
  editor.press("l");
  const glm::ivec4 start = editor.box("viewport/move");
  editor.drag("viewport/picture", {-40, 0}, 0.25);
  EXPECT_EQ(editor.box("viewport/move").x, start.x - 40);
  EXPECT_TRUE(editor.title().starts_with("tile"));

  editor.drag("viewport/move", {80, 0});
  editor.drag("viewport/size", {0, -60});
  EXPECT_NEAR(editor.box("viewport/move").x, start.x + 40, 1);
  editor.drag("viewport/turn", {-60, -60});
  editor.press("ctrl+s");
  EXPECT_EQ(saved().layers[0].noise.cells.across, 3);
  EXPECT_EQ(saved().layers[0].rotate, 90);
  editor.press("ctrl+z");
  editor.press("ctrl+z");
  editor.press("ctrl+s");
  EXPECT_EQ(saved().layers[0].noise.cells.across, 6);
  EXPECT_LT(saved().layers[0].offset.x, -0.5);
  editor.click("view/handles");
  EXPECT_FALSE(editor.shows("viewport/move"));
}

TEST_F(Editing, AFlatLayerIsMaskedByTheSurfaceAndAFilterKeepsItOutOfAShader) {
  EditorWindow editor(home, {file});
  editor.press("l");
  for (const char* landmark :
       {"inspector/Tone", "inspector/filters/Add a filter", "inspector/filters/warp", "layers/Add", "layers/flat",
        "inspector/writes/0/Mask", "inspector/writes/0/mask/read", "inspector/writes/0/mask/read/facing",
        "layers/0/row", "inspector/Tone", "inspector/filters/0/by"})
    editor.click(landmark);
  EXPECT_FALSE(editor.shows("inspector/filters/0/by/cells"));
  editor.click("inspector/filters/0/by/flat");
  editor.press("ctrl+s");
  EXPECT_EQ(saved().layers[0].filters.at(0).params.at("by"), Value("flat"));
  EXPECT_EQ(saved().layers[1].writes.at(0).mask.value_or(Mask()).read, Read::facing);
  editor.click("menu/Shader");
  editor.click("menu/Copy as Shadertoy");
  EXPECT_TRUE(editor.shows("dialog/OK"));
}

TEST_F(Editing, ThePreviewShowsTheFilesPixels) {
  EditorWindow editor(home, {file});
  editor.press("l");
  editor.press("1");
  // The pointer is part of the screen, and starts in its middle.
  editor.click("inspector/Noise");
  const Image shown = editor.picture("viewport/picture");
  const Rect middle{(shown.size + 1) / 2 - 64, {128, 128}};
  EXPECT_LE(largest_difference(crop(shown, middle), rendered(home, file, {})), 1.1 / 255);
}

TEST_F(Editing, APresetIsChangedSavedReopenedAndExportedAsTheCommandLineWould) {
  const Document expected = load_preset("caustics", catalog());
  const std::string mine = home / "mine.cellsmith";
  {
    EditorWindow editor(home, {file});
    editor.click("menu/Gallery");
    editor.click("dialog/shelves/Sky and water");
    editor.click("dialog/caustics");
    editor.click("inspector/Material");
    editor.set("inspector/document/size/0", "96");
    editor.set("inspector/document/size/1", "64");
    editor.click("layers/Add");
    editor.click("layers/perlin");
    editor.click("inspector/Writes");
    editor.click("inspector/writes/Write to a map");
    editor.click("inspector/writes/emission");
    editor.click("inspector/writes/2/gradient/stops");
    editor.set("inspector/writes/2/gradient/hex", "ff8000");
    editor.set("inspector/writes/2/gradient/hex", "00ff00");
    editor.press("ctrl+z");
    editor.press("ctrl+s");
    editor.enter("mine");
    editor.press("ctrl+q");
    EXPECT_EQ(editor.process().wait().status, 0);
  }
  const Document document = load_document(mine, catalog());
  ASSERT_EQ(document.layers.size(), expected.layers.size() + 1);
  EXPECT_EQ(document.layers[0], expected.layers[0]);
  const std::vector<Stop> stops = document.layers[1].writes.at(2).gradient.value_or(Gradient()).stops;
  ASSERT_EQ(stops.size(), 3);
  EXPECT_EQ(stops[1].color, (Color{255, 128, 0}));
  EXPECT_NEAR(stops[1].position, 0.5, 0.02);

  EditorWindow editor(home, {file});
  editor.click("menu/File");
  editor.click("menu/mine.cellsmith");
  editor.press("ctrl+e");
  editor.press("Return");
  for (const std::string map : {"color", "normal", "roughness", "ao", "emission"}) {
    const Image exported = read_png(home / ("mine_" + map + ".png")).image;
    EXPECT_EQ(exported.size, glm::ivec2(96, 64));
    EXPECT_EQ(largest_difference(exported, rendered(home, mine, {"--map", map})), 0) << map;
  }
}

TEST_F(Editing, LayersAreRenamedCopiedReorderedAndHidden) {
  EditorWindow editor(home, {file});
  editor.press("F2");
  editor.enter("100% ##stone");
  editor.press("ctrl+c");
  editor.press("ctrl+v");
  editor.press("ctrl+d");
  editor.drag("layers/2/row", {0, 130});
  editor.click("layers/1/visible");
  editor.press("F2");
  editor.enter("still selected");
  editor.press("ctrl+s");
  const std::vector<Layer> layers = saved().layers;
  ASSERT_EQ(layers.size(), 3);
  EXPECT_EQ(layers[0].name, "still selected") << "a click on an eye selects nothing";
  EXPECT_EQ(layers[1].name, "100% ##stone");
  EXPECT_EQ(layers[2].name, "100% ##stone 2");
  EXPECT_FALSE(layers[1].visible);
}

TEST_F(Editing, AControlTakesATypedValueAndResets) {
  EditorWindow editor(home, {file});
  EXPECT_FALSE(editor.shows("inspector/params/exponent"));
  editor.click("inspector/params/metric");
  editor.click("inspector/params/metric/minkowski");
  editor.set("inspector/params/exponent", "2,5");
  editor.set("inspector/params/jitter", "-7");
  editor.set("inspector/cells/0", "3");
  editor.click("inspector/cells/0", 0.5, 3);
  editor.click("inspector/menu/Reset");
  editor.press("ctrl+s");
  EXPECT_EQ(saved().layers[0].noise.cells.across, 6);
  editor.click("inspector/cells/0", 0.5, 3);
  editor.click("inspector/menu/Reset to default");
  editor.press("ctrl+s");
  const Noise noise = saved().layers[0].noise;
  EXPECT_EQ(noise.params.at("exponent"), Value(2.5));
  EXPECT_EQ(noise.params.at("jitter"), Value(0.0));
  EXPECT_EQ(noise.cells, CellCount());
}

TEST_F(Editing, ASettingBecomesAControlThatIsMovedResetAndReleased) {
  EditorWindow editor(home, {file});
  editor.click("inspector/params/jitter", 0.5, 3);
  editor.click("inspector/params/menu/Make a control");
  editor.enter("mess");
  const int compilations = editor.count("compilations");
  editor.drag("inspector/controls/mess", {-60, 0});
  EXPECT_EQ(editor.count("compilations"), compilations);
  editor.press("ctrl+s");
  EXPECT_LT(jitter_of(saved()), 0.9);
  EXPECT_EQ(saved().controls.at(0).value, ControlValue(jitter_of(saved())));

  editor.click("inspector/Noise");
  editor.click("inspector/params/jitter control");
  editor.click("inspector/controls/mess", 0.5, 3);
  editor.click("inspector/controls/mess/menu/Reset");
  editor.click("inspector/Noise");
  editor.click("inspector/params/jitter control", 0.5, 3);
  editor.click("inspector/params/menu/Release");
  EXPECT_TRUE(editor.shows("inspector/params/jitter"));
  editor.press("ctrl+s");
  EXPECT_EQ(jitter_of(saved()), 1);
  EXPECT_TRUE(saved().layers[0].drives.empty());
  editor.press("ctrl+z");
  EXPECT_TRUE(editor.shows("inspector/params/jitter control"));
}

TEST_F(Editing, WhatIsTypedGoesToItsOwnLayerWhenAClickOrASaveEndsIt) {
  EditorWindow editor(home, {file});
  editor.press("ctrl+d");
  editor.click("inspector/seed");
  editor.press("7");
  editor.click("layers/0/row");
  editor.click("inspector/name");
  editor.press("x");
  editor.press("ctrl+s");
  const std::vector<Layer> layers = saved().layers;
  ASSERT_EQ(layers.size(), 2);
  EXPECT_EQ(layers[0].noise.seed, 0);
  EXPECT_EQ(layers[0].name, "x");
  EXPECT_EQ(layers[1].noise.seed, 7);
}

TEST_F(Editing, TabGoesToTheNextInputAndLosesNoKey) {
  EditorWindow editor(home, {file});
  editor.click("inspector/name");
  editor.enter("stones\t\t\t5\t\t17");
  editor.click("inspector/Material");
  editor.set("inspector/document/size/0", "96\t48");
  editor.press("shift+Tab");
  editor.enter("64");
  editor.press("ctrl+e");
  editor.set("dialog/across", "40\t24");
  editor.click("dialog/Export");
  EXPECT_EQ(read_png(home / "tile_color.png").image.size, glm::ivec2(40, 24));
  const Document before = saved();
  editor.press("ctrl+s");
  EXPECT_EQ(changed(saved(), {"export=null"}),
            changed(before, {"layers.0.name=stones", "layers.0.cells=5", "layers.0.seed=17", "size=[64, 48]"}));
}

TEST_F(Editing, TheRangeFollowsAChoiceInTheSameStepEvenIfItIsSavedAtOnce) {
  const Document original = saved();
  EditorWindow editor(home, {file});
  editor.click("inspector/params/output");
  editor.waits_for_rest = false;
  editor.click("inspector/params/output/f1+f2");
  editor.waits_for_rest = true;
  editor.press("ctrl+s");
  EXPECT_TRUE(editor.title().starts_with("tile"));
  const Image height = renderer().render(saved(), Map::height);
  EXPECT_LT(std::ranges::count(height.values, 1.0F), height.values.size() / 100);
  EXPECT_GT(highest(height) - lowest(height), 0.9);
  editor.press("ctrl+z");
  editor.press("ctrl+s");
  EXPECT_EQ(saved(), original);
}

TEST_F(Editing, PicturesThatGoInTheFrameThatShowsThemCauseNoError) {
  EditorWindow editor(home, {file});
  for (const char* chord : {"ctrl+d", "Delete", "ctrl+g", "Escape", "ctrl+r", "Escape", "Delete", "ctrl+z", "ctrl+z",
                            "ctrl+z", "ctrl+shift+z"}) {
    editor.press(chord);
    ASSERT_TRUE(editor.process().running()) << chord;
    ASSERT_FALSE(editor.shows("viewport/error")) << chord;
  }
  EXPECT_TRUE(editor.shows("layers/1/row"));
}

TEST_F(Editing, AVariationIsAdoptedAndUndone) {
  const Document original = saved();
  EditorWindow editor(home, {file});
  editor.click("menu/Variations");
  EXPECT_GT(mean_difference(editor.picture("dialog/0"), editor.picture("dialog/1")), 0.01);
  EXPECT_FALSE(editor.shows("dialog/progress"));
  editor.click("dialog/1");
  editor.press("ctrl+s");
  EXPECT_NE(saved(), original);
  editor.press("ctrl+z");
  editor.press("ctrl+s");
  EXPECT_EQ(saved(), original);
}

TEST_F(Editing, NothingIsDrawnAtRest) {
  EditorWindow editor(home, {file});
  // One late burst of frames is allowed, for a tooltip.
  EXPECT_TRUE(eventually([&] {
    const int frames = editor.count("frames");
    std::this_thread::sleep_for(std::chrono::seconds(1));
    return editor.count("frames") == frames;
  }));
  EXPECT_LT(editor.count("frames"), 500);
}

}  // namespace
}  // namespace cellsmith::test
