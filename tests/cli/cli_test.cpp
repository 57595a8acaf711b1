#include <gmock/gmock.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "cellsmith/document/presets.hpp"
#include "document/recipe.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/stage_files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// Runs the real program, always with no display.
class CommandLine : public testing::Test {
 protected:
  Outcome cellsmith(Words words, Environment environment = {}) const {
    environment.insert(
        {{"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}, {"XDG_RUNTIME_DIR", {}}, {"XDG_CONFIG_HOME", settings_.path()}});
    return run_program(std::move(words), environment);
  }

  Outcome render(const Words& options, const Environment& environment = {}) const {
    Words words{"render", input_, "-o", output_};
    words.insert(words.end(), options.begin(), options.end());
    return cellsmith(words, environment);
  }

  void expect_refusal(const Outcome& outcome, int status, const std::string& message) const {
    EXPECT_EQ(outcome.status, status) << message;
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("cellsmith: "), HasSubstr(message)));
    EXPECT_EQ(outcome.output, "");
    EXPECT_EQ(contents_of(output_), "old");
    EXPECT_THAT(folder_.names(), ElementsAre("out é.png", "石 in.cellsmith"));
  }

  static constexpr std::string_view layer = R"({"source": "voronoise", "cells": [3, 2], "motion": {"amount": 1}})";
  ScratchFolder folder_;
  ScratchFolder settings_;
  std::string input_ = folder_.write("石 in.cellsmith", text_with(layer));
  std::string output_ = folder_.write("out é.png", "old");
};

TEST_F(CommandLine, AddsDocumentsAsGroupsThatSetCanReach) {
  const std::string white =
      settings_.write("white.cellsmith", R"({"cellsmith": 2, "name": "Coat", "layers": [{"source": "flat"}]})");
  ASSERT_EQ(render({"--map", "height"}).status, 0);
  const double bare = mean(read_png(output_).image);
  ASSERT_EQ(render({"--map", "height", "--add", white, "--add", white, "--set", "layers.coat.opacity=0.5", "--set",
                    "layers.coat 2.opacity=0.5"})
                .status,
            0);
  EXPECT_NEAR(mean(read_png(output_).image), 0.75 + bare / 4, 0.005);
  EXPECT_THAT(render({"--add", "effect:watr"}).errors, HasSubstr("--add effect:watr: "));
}

TEST_F(CommandLine, PrintsHelpAndVersion) {
  const Outcome help = cellsmith({"--help"});
  EXPECT_EQ(help.status, 0);
  for (const char* command : {"render", "points", "check", "list"}) EXPECT_THAT(help.output, HasSubstr(command));
  EXPECT_THAT(cellsmith({"render", "--help"}).output, HasSubstr("--samples"));
  EXPECT_EQ(cellsmith({"--version"}).output, "cellsmith " CELLSMITH_VERSION "\n");
}

TEST_F(CommandLine, RendersTheColourMapAtTheDocumentsSizeByDefault) {
  const Outcome outcome = render({});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.output, "");
  EXPECT_LT(largest_difference(read_png(output_).image, renderer().render(document_with(layer), Map::color)),
            0.51 / 255);
}

TEST_F(CommandLine, PassesEveryOptionToTheRenderer) {
  const Outcome outcome = render({"--map", "Normal", "--size", "40X24", "--depth", "16", "--samples", "3", "--time",
                                  "-1.5", "--normal", "DirectX", "--set", "seed=5", "--set", "layers.0.cells=4,5"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  const Document document = changed(document_with(layer), {"size=40x24", "samples=3", "seed=5", "layers.0.cells=4,5"});
  EXPECT_LT(largest_difference(read_png(output_).image,
                               renderer().render(document, Map::normal, {-1.5, NormalConvention::directx})),
            1e-4);
}

TEST_F(CommandLine, RendersTheSameWithNoMoreThanOpenGL33) {
  const Environment bare{{"MESA_GL_VERSION_OVERRIDE", "3.3"}, {"MESA_GLSL_VERSION_OVERRIDE", "330"}};
  const Words stack{"--set", "layers.1.source=cellular",  "--set", "layers.1.writes.0.blend=min",
                    "--set", "layers.0.fractal.octaves=3"};
  for (Words options : {Words{"--map", "ao", "--samples", "2"}, Words{"--lit", "cube", "--size", "48"}}) {
    options.insert(options.end(), stack.begin(), stack.end());
    ASSERT_EQ(render(options, {{"MESA_GL_VERSION_OVERRIDE", {}}, {"MESA_GLSL_VERSION_OVERRIDE", {}}}).status, 0);
    const Image usual = read_png(output_).image;
    const Outcome outcome = render(options, bare);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_GT(deviation(usual), 0.01);
    EXPECT_LT(mean_difference(read_png(output_).image, usual), 0.002);
  }
}

TEST_F(CommandLine, LightsAShapeOrAMeshByAnyEnvironment) {
  const auto expect_picture = [&](const Words& options, const LitView& view, const LitFiles& files) {
    const Outcome outcome = render(options);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_LT(largest_difference(read_png(output_).image,
                                 renderer().render_lit(document_with(layer), view, {64, 64}, 0, files)),
              0.51 / 255);
  };
  const std::string mesh = settings_.write("bare.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  const std::string panorama = settings_.write("side.hdr", hdr_of(8, [](double x, double) { return x; }));
  expect_refusal(render({"--lit", "cube", "--environment", "sunsett"}), 2, R"(did you mean "sunset"?)");
  expect_refusal(render({"--lit", "cloud"}), 2, "shows a volume, and this is a plane");
  expect_refusal(render({"--lit", "cube", "--threshold", "0.3"}), 2, "are for a volume");
  expect_refusal(render({"--lit", "absent.obj"}), 1, "absent.obj");
  expect_refusal(render({"--lit", "cube", "--environment", mesh}), 1, "not a Radiance HDR");
  expect_refusal(render({"--lit", "cube", "--environment", output_}), 2, "would replace");
  expect_picture({"--lit", "cylinder", "--environment", "Sunset", "--orbit", "-20,30"},
                 {.shape = Shape::cylinder, .orbit{-20, 30}, .lighting = Lighting::sunset}, {});
  expect_picture({"--lit", mesh, "--environment", panorama}, {}, {panorama, mesh});
  EXPECT_THAT(render({"--lit", mesh}).errors, HasSubstr("bare.obj has no UVs"));
}

TEST_F(CommandLine, ReadsEveryNumberInBaseTen) {
  const Outcome sheet =
      render({"--size", "010x08", "--samples", "010", "--depth", "016", "--time", "010.50", "--frames", "020",
              "--flipbook", "--columns", "010", "--seeds", "010", "--set", "loop=010"});
  ASSERT_EQ(sheet.status, 0) << sheet.errors;
  const std::filesystem::path file = folder_ / "out é_seed10.png";
  EXPECT_EQ(read_png(file).image.size, glm::ivec2(100, 16));
  EXPECT_EQ(read_png(file).depth, 16);
  EXPECT_EQ(recipe_time(file), 10.5);
  EXPECT_EQ(load_input(file, catalog()),
            changed(document_with(layer), {"size=10x8", "samples=10", "seed=10", "loop=10"}));
  EXPECT_THAT(cellsmith({"points", input_, "--layer", "010"}).errors, HasSubstr("there is no layer 10"));
  EXPECT_THAT(render({"--lit", "plane", "--repeat", "020"}).errors, HasSubstr("from 1 to 16"));
}

TEST_F(CommandLine, PrintsPointsAsJson) {
  const Outcome outcome = cellsmith({"points", input_, "--layer", "1", "--set",
                                     R"(layers.1={"source": "cellular", "cells": [2, 1], "params": {"jitter": 0}})"});
  EXPECT_EQ(outcome.output, "{\"period\": [2, 1], \"points\": [\n  [0.5, 0.5],\n  [1.5, 0.5]\n]}\n");
  EXPECT_NE(cellsmith({"points", input_}).output, cellsmith({"points", input_, "--time", "1"}).output);
}

TEST_F(CommandLine, ListsOneNameToALine) {
  const auto listed = [&](const char* what) {
    Words names;
    std::istringstream lines(cellsmith({"list", what}).output);
    for (std::string line; std::getline(lines, line);) names.push_back(line.substr(0, line.find(' ')));
    return names;
  };
  EXPECT_EQ(listed("presets"), preset_names());
  EXPECT_THAT(listed("sources"),
              testing::IsSupersetOf({"cellular", "value", "perlin", "simplex", "voronoise", "white"}));
}

TEST_F(CommandLine, ListsAShelfOrWhatASearchFinds) {
  EXPECT_THAT(cellsmith({"list", "shelves"}).output, testing::HasSubstr("\nspheres "));
  const std::string shelf = cellsmith({"list", "presets", "--shelf", "Sky and water"}).output;
  EXPECT_THAT(shelf, testing::AllOf(testing::StartsWith("clouds "), testing::Not(testing::HasSubstr("noise-"))));
  EXPECT_THAT(cellsmith({"list", "presets", "--search", "voronoi diamonds"}).output,
              testing::StartsWith("noise-manhattan "));
  EXPECT_EQ(cellsmith({"list", "presets", "--shelf", "metal", "--search", "taxicab"}).status, 1);
  EXPECT_THAT(cellsmith({"list", "presets", "--shelf", "noise"}).errors, testing::HasSubstr("noises"));
  EXPECT_EQ(cellsmith({"list", "sources", "--search", "x"}).status, 2);
}

TEST_F(CommandLine, CheckPassesASoundDocumentAndFailsOnASeam) {
  EXPECT_EQ(cellsmith({"check", input_}).status, 0);
  const ScratchFolder shaders;
  shaders.write(
      "sources/torn.glsl",
      "#include \"../lib/grid.glsl\"\nNoise torn_noise(vec2 p, Grid grid) { return plain_noise(fract(0.3 * p.x)); }");
  Words words{"check", input_, "--shaders", shaders.path(), "--set", "layers.0.source=torn"};
  const Outcome torn = cellsmith(words);
  EXPECT_EQ(torn.status, 1);
  EXPECT_THAT(torn.errors, testing::EndsWith("has a fault: seam across\n"));
  words.insert(words.end(), {"--set", "tile=false"});
  EXPECT_EQ(cellsmith(words).status, 0);
}

TEST_F(CommandLine, WrongUsageExitsWithTwoAndTouchesNothing) {
  const std::vector<std::pair<Words, std::string>> options{
      {{"--map", "hieght"}, R"(did you mean "height"?)"},
      {{"--size", "16385"}, "each from 1 to 16384"},
      {{"--size", "0x4"}, "--size"},
      {{"--size", "4x"}, "--size"},
      {{"--size", "99999999999"}, "--size"},
      {{"--depth", "12"}, "--depth"},
      {{"--samples", "0"}, "--samples"},
      {{"--samples", "0x10"}, R"(--samples: "0x10" is not a whole number from 1 to 64)"},
      {{"--samples", "1.5"}, "--samples"},
      {{"--samples", ""}, "--samples"},
      {{"--depth", "010"}, R"(--depth: "010" is not 8, 16 or 32)"},
      {{"--time", "0x10"}, "--time"},
      {{"--time", "1,5"}, "such as 1.5"},
      {{"--time", "2e9"}, "from -1e9 to 1e9"},
      {{"--time", "nan"}, "--time"},
      {{"--time", "soon"}, "--time"},
      {{"--normal", "vulkan"}, "opengl, directx"},
      {{"--set", "layers.0.params.jiter=1"}, R"(did you mean "jitter"?)"},
      {{"--shaders", folder_ / "absent"}, "is not a folder"},
      {{"--repeat", "2"}, "--lit"},
      {{"--sise", "4"}, "--sise"},
      {{"stray"}, "stray"}};
  for (const auto& [words, message] : options) expect_refusal(render(words), 2, message);
  expect_refusal(cellsmith({"rendr", input_}), 2, R"(did you mean "render"?)");
  expect_refusal(cellsmith({"render", input_}), 2, "--output");
  expect_refusal(cellsmith({"render", input_, "-o", folder_ / "out.txt"}), 2, ".png");
  expect_refusal(cellsmith({"list", "preset"}), 2, R"(did you mean "presets"?)");
}

TEST_F(CommandLine, FailureExitsWithOneAndTouchesNothing) {
  expect_refusal(cellsmith({"render", folder_ / "absent.cellsmith", "-o", output_}), 1,
                 "absent.cellsmith: No such file");
  expect_refusal(cellsmith({"render", "preset:cobblestone", "-o", output_}), 1, R"(did you mean "cobblestones"?)");
  expect_refusal(cellsmith({"render", input_, "-o", folder_ / "absent/out.png"}), 1, "its folder does not exist");
  expect_refusal(cellsmith({"points", input_, "--layer", "1"}), 1, "there is no layer 1");
  folder_.write(input_, text_with(R"({"source": "perlin", "cells": -1})"));
  expect_refusal(render({}), 1, input_ + ": layers.0.cells: -1 is out of range");
}

TEST_F(CommandLine, SaysWhatToDoWithNoDisplayOrNoOpenGL33) {
  expect_refusal(cellsmith({input_}), 1, "cellsmith render");
  expect_refusal(render({}, {{"MESA_GL_VERSION_OVERRIDE", "3.0"},
                             {"__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json"}}),
                 1, "no driver offers OpenGL 3.3 Core. Update your graphics driver");
}

TEST_F(CommandLine, SurvivesAFileSizeLimitAndKeepsTheOldFile) {
  const Outcome outcome =
      run({"prlimit", "--fsize=20000", program(), "render", input_, "-o", output_, "--size", "512", "--depth", "16"},
          {{"MESA_SHADER_CACHE_DISABLE", "true"}});
  expect_refusal(outcome, 1, "File too large");
}

TEST_F(CommandLine, FailsWhenItsOutputCannotBeWritten) {
  const Outcome outcome = run({"sh", "-c", R"(exec "$0" list sources >&-)", program()});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, StartsWith("cellsmith: cannot write"));
}

TEST_F(CommandLine, TidiesUpWhenInterrupted) {
  Process process({program(), "render", input_, "-o", output_, "--size", "16384", "--samples", "4"});
  while (process.running() && folder_.names().size() == 2) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  process.signal(SIGINT);
  expect_refusal(process.wait(), 1, "interrupted; nothing was written");
}

}  // namespace
}  // namespace cellsmith::test
