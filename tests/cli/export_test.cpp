#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <thread>

#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ExportCommand : public testing::Test {
 protected:
  Words command(const char* name, const std::filesystem::path& output, const Words& options) const {
    Words words{program(), name, input_, "-o", output};
    words.insert(words.end(), options.begin(), options.end());
    return words;
  }

  Outcome material(const Words& options) const { return run(command("export", out_.path(), options)); }
  Outcome render(const char* file, const Words& options) const { return run(command("render", out_ / file, options)); }

  /// Counts those in the staging folder too.
  void wait_for_files(Process& process, int count) const {
    while (process.running() && std::distance(std::filesystem::recursive_directory_iterator(out_.path()), {}) < count)
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }

  static constexpr std::string_view layer = R"({"source": "value", "cells": 3, "motion": {"amount": 1}})";
  ScratchFolder in_;
  ScratchFolder out_;
  std::string input_ = in_.write("rock.cellsmith", text_with(layer));
};

TEST_F(ExportCommand, MakesItsFolderInSilenceAndGivesEachEngineItsGreen) {
  for (const auto& [target, normal] :
       {std::pair("unity", NormalConvention::opengl), {"Unreal", NormalConvention::directx}}) {
    const Outcome outcome = run(command("export", out_ / "a" / target, {"--target", target, "--size", "48x20"}));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output + outcome.errors, "");
    EXPECT_LT(
        largest_difference(read_png(out_ / "a" / target / "rock_normal.png").image,
                           renderer().render(changed(document_with(layer), {"size=48x20"}), Map::normal, {0, normal})),
        0.51 / 255);
  }
}

TEST_F(ExportCommand, KeepsTheHeightDeepUnlessToldOtherwise) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{}, "png 8, png 16"},
      {{"--depth", "8"}, "png 8, png 8"},
      {{"--depth", "16"}, "png 16, png 16"},
      {{"--depth", "32"}, "exr 32, exr 32"},
      {{"--format", "tga"}, "tga 8, png 16"},
      {{"--format", "JPEG", "--height-format", ".r16"}, "jpg 8, r16 16"}};
  for (auto [options, expected] : cases) {
    options.insert(options.end(), {"--map", "height,color", "--json"});
    const auto manifest = nlohmann::json::parse(material(options).output);
    std::string found;
    for (const auto& file : manifest["files"]) {
      const std::string path = file["path"];
      found +=
          fmt::format("{}{} {}", found.empty() ? "" : ", ", path.substr(path.size() - 3), file["depth"].get<int>());
    }
    EXPECT_EQ(found, expected);
  }
}

TEST_F(ExportCommand, JsonNamesEveryFileThatWasWritten) {
  const auto manifest = nlohmann::json::parse(
      material({"--target", "gltf", "--name", "a\"b", "--seeds", "1..2", "--frames", "2", "--json"}).output);
  Words names;
  for (const auto& file : manifest["files"]) names.push_back(std::filesystem::path(file["path"]).filename());
  EXPECT_THAT(out_.names(), testing::UnorderedElementsAreArray(names));
  EXPECT_EQ(manifest["files"].back(), nlohmann::json({{"path", out_ / "a_b_seed2_orm_0001.png"},
                                                      {"holds", "orm"},
                                                      {"seed", 2},
                                                      {"frame", 1},
                                                      {"time", 2},
                                                      {"channels", 3},
                                                      {"depth", 8},
                                                      {"srgb", false}}));
}

TEST_F(ExportCommand, GivesTheSameBytesInAnotherProcessAndFolder) {
  const Words options{"--target", "gltf", "--dither", "--size", "300"};
  ASSERT_EQ(material(options).status, 0);
  ASSERT_EQ(run(command("export", in_.path(), options)).status, 0);
  EXPECT_EQ(out_.names().size(), 5);
  for (const std::string& name : out_.names()) EXPECT_TRUE(contents_of(out_ / name) == contents_of(in_ / name)) << name;
}

TEST_F(ExportCommand, RenderTakesFormatsSheetsAndSeeds) {
  EXPECT_EQ(render("a.png", {"--frames", "6", "--flipbook", "--columns", "2", "--seeds", "5"}).status, 0);
  EXPECT_EQ(read_png(out_ / "a_seed5.png").image.size, glm::ivec2(128, 192));
  EXPECT_THAT(render("b.r16", {"--json"}).output, HasSubstr(R"("holds": "height")"));
  EXPECT_EQ(contents_of(out_ / "b.r16").size(), 64 * 64 * 2);
  EXPECT_THAT(render("c.jpg", {"--lit", "plane", "--size", "24x16", "--json"}).output, HasSubstr("[24, 16]"));
  EXPECT_EQ(run({"identify", "-format", "%m %wx%h", out_ / "c.jpg"}).output, "JPEG 24x16");
}

TEST_F(ExportCommand, APngIsItsRecipeOrElseItsPixels) {
  ASSERT_EQ(render("a.png", {"--set", "seed=9"}).status, 0);
  ASSERT_EQ(render("bare.png", {"--no-recipe"}).status, 0);
  input_ = out_ / "a.png";
  ASSERT_EQ(render("b.png", {}).status, 0);
  EXPECT_TRUE(contents_of(out_ / "b.png") == contents_of(out_ / "a.png"));
  input_ = out_ / "bare.png";
  ASSERT_EQ(render("c.png", {}).status, 0);
  EXPECT_EQ(read_png(out_ / "c.png").image.values, read_png(out_ / "bare.png").image.values);
}

TEST_F(ExportCommand, APngGivesItsOwnMomentAgainUnlessAnotherIsAskedFor) {
  ASSERT_EQ(render("start.png", {}).status, 0);
  ASSERT_EQ(render("a.png", {"--time", "0.3", "--frames", "3"}).status, 0);
  input_ = out_ / "a_0001.png";
  ASSERT_FALSE(read_png(input_).image.values == read_png(out_ / "start.png").image.values);
  ASSERT_EQ(render("again.png", {}).status, 0);
  EXPECT_TRUE(contents_of(out_ / "again.png") == contents_of(input_));
  ASSERT_EQ(render("zero.png", {"--time", "0"}).status, 0);
  EXPECT_TRUE(contents_of(out_ / "zero.png") == contents_of(out_ / "start.png"));
}

TEST_F(ExportCommand, ShowsProgressOnATerminal) {
  std::string line;
  for (const std::string& word : command("export", out_.path(), {"--frames", "2"})) line += "'" + word + "' ";
  EXPECT_THAT(run({"script", "--quiet", "--command", line, in_ / "typescript"}).output,
              HasSubstr("\r[###############               ]  50%"));
}

TEST_F(ExportCommand, WrongUsageExitsWithTwoAndWritesNothing) {
  const std::vector<std::pair<Outcome, std::string>> refusals{
      {material({"--target", "godo"}), R"(did you mean "godot"?)"},
      {material({"--target", "unreal", "--normal", "opengl"}), "Unreal needs the other convention"},
      {material({"--target", "unity", "--map", "color"}), "only --target maps"},
      {material({"--target", "gltf", "--format", "tga"}), "only PNG and JPEG"},
      {material({"--format", "tga", "--depth", "16"}), "has 8 bits for each channel, not 16"},
      {material({"--seeds", "1:5"}), "--seeds"},
      {material({"--frames", "1025"}), "--frames"},
      {material({"--flipbook"}), "--frames"},
      {material({"--frames", "4", "--flipbook", "--size", "8193"}), "past the limit of 16384"},
      {material({"--columns", "2"}), "--columns requires --flipbook"},
      {material({"--size", "8x8x8"}), "only a volume has a third side"},
      {material({"--layout", "faces"}), "is for a sphere, and this is a plane"},
      {render("a.png", {"--slice", "0"}), "only a volume has slices"},
      {render("a.png", {"--set", "domain=volume", "--size", "64", "--slice", "y:64"}), "they run from 0 to 63"},
      {render("a.png", {"--set", "domain=volume", "--size", "1024"}), "past the limit of 16384"},
      {render("a.png", {"--depth", "32"}), "use .exr"},
      {render("a.r16", {"--map", "normal"}), "holds one channel"},
      {render("a.png", {"--lit", "cube", "--frames", "2"}), "--lit writes one file"},
      {render("a.exr", {"--animated"}), "cannot play a loop"},
      {render("a.png", {"--animated", "--frames", "2", "--flipbook"}), "excludes"},
      {render("a.gif", {"--set", "loop=1", "--frames", "51"}), "takes up to 50"},
      {render("a.gif", {"--pack", "ao,ao,ao,height"}), "cannot hold 4 channels"},
      {material({"--target", "godot", "--height-format", "gif"}), "Godot plays no GIF"},
      {material({"--target", "unity", "--animated"}), "Unity plays no GIF or animated PNG"}};
  for (const auto& [outcome, message] : refusals) {
    EXPECT_EQ(outcome.status, 2) << message;
    EXPECT_THAT(outcome.errors, HasSubstr(message));
  }
  EXPECT_THAT(out_.names(), testing::IsEmpty());
}

TEST_F(ExportCommand, AGifOrAnApngIsOneFileThatPlays) {
  const auto frames_in = [&](const char* file, Words options) {
    options.insert(options.end(), {"--size", "8", "--set", "loop=0.2", "--json"});
    const auto files = nlohmann::json::parse(render(file, options).output)["files"];
    EXPECT_EQ(files.size(), 1);
    return files[0].value("frames", 0);
  };
  EXPECT_EQ(frames_in("a.gif", {}), 5);
  EXPECT_EQ(run({"identify", "-format", "%T ", out_ / "a.gif"}).output, "4 4 4 4 4 ");
  EXPECT_EQ(frames_in("b.APNG", {"--frames", "3", "--depth", "16"}), 3);
  EXPECT_EQ(frames_in("c.png", {"--frames", "3", "--depth", "16", "--animated"}), 3);
  EXPECT_TRUE(contents_of(out_ / "b.APNG") == contents_of(out_ / "c.png"));
  EXPECT_EQ(frames_in("d.gif", {"--frames", "4", "--flipbook"}), 0);
  EXPECT_EQ(run({"identify", "-format", "%wx%h ", out_ / "d.gif"}).output, "16x16 ");
  EXPECT_EQ(frames_in("e.gif", {"--frames", "2", "--lit", "plane"}), 2);
  EXPECT_EQ(run({"identify", "-format", "%T ", out_ / "e.gif"}).output, "10 10 ");
}

TEST_F(ExportCommand, ALoopTakesTheDocumentsChoicesWhereNoOptionGivesThem) {
  const auto written = [&](const std::string& remembered, Words options) {
    options.insert(options.end(), {"--size", "4", "--set", "loop=0.2", "--set", "export=" + remembered, "--json"});
    const auto file = nlohmann::json::parse(material(options).output)["files"][0];
    return fmt::format("{} {}", std::filesystem::path(file["path"]).filename().string(), file.value("frames", 0));
  };
  const std::string gifs = R"({"format": "gif", "animation": "animated", "frames": 3, "images": [{"holds": "color"}]})";
  EXPECT_EQ(written(gifs, {}), "rock_color.gif 3");
  EXPECT_EQ(written(gifs, {"--frames", "2"}), "rock_color.gif 2");
  EXPECT_EQ(written(gifs, {"--format", "apng"}), "rock_color.png 3");
  EXPECT_EQ(written(gifs, {"--target", "unity"}), "rock_color.png 0");
  EXPECT_EQ(written(R"({"target": "godot"})", {"--format", "gif", "--map", "height"}), "rock_height.gif 5");
}

TEST_F(ExportCommand, WarnsOfARawHeightThatNoUnityTerrainFits) {
  const auto terrain = [&](const char* size) {
    return material({"--target", "unity", "--image", "h=height", "--height-format", "raw", "--size", size, "--json"});
  };
  EXPECT_EQ(terrain("33").errors, "");
  const Outcome outcome = terrain("33x20");
  EXPECT_THAT(outcome.errors, HasSubstr("warning: a Unity terrain is a square of 33, "));
  EXPECT_THAT(outcome.output, HasSubstr(R"("bottom_first": true)"));
}

TEST_F(ExportCommand, OneNumberIsACubeAGlobeOrAFace) {
  const auto size_of = [&](const std::string& domain, Words options) {
    options.insert(options.end(), {"--set", "domain=" + domain});
    const Outcome outcome = render("a.png", options);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return read_png(out_ / "a.png").image.size;
  };
  EXPECT_EQ(size_of("volume", {"--size", "9"}), glm::ivec2(27, 27));
  EXPECT_EQ(size_of("volume", {"--size", "9x8x4", "--columns", "1"}), glm::ivec2(9, 32));
  EXPECT_EQ(size_of("volume", {"--size", "9x8x4", "--slice", "x:8"}), glm::ivec2(4, 8));
  EXPECT_EQ(size_of("sphere", {"--size", "16"}), glm::ivec2(16, 8));
  EXPECT_EQ(size_of("sphere", {"--size", "16", "--layout", "cube"}), glm::ivec2(96, 16));
  EXPECT_EQ(material({"--set", "domain=volume", "--size", "4", "--format", "ktx2", "--map", "color,height"}).status, 0);
  EXPECT_THAT(out_.names(), ElementsAre("a.png", "rock_color.ktx2", "rock_height.ktx2"));
}

TEST_F(ExportCommand, AVolumesPackingOutlivesAChangeOfTarget) {
  const std::string packing = R"(export.images=[{"name": "mine", "holds": ["height", "0", "0"]}])";
  EXPECT_EQ(material({"--set", "domain=volume", "--set", packing, "--size", "4", "--target", "godot"}).errors, "");
  EXPECT_THAT(out_.names(), ElementsAre("mine.png", "mine.png.import"));
}

TEST(RenderCommand, GivesAVolumesPackingOrElseItsDensity) {
  const ScratchFolder folder;
  const auto channels = [&](const std::string& keys) {
    const std::string input =
        folder.write("in.cellsmith",
                     R"({"cellsmith": 2, "domain": "volume", "size": 4, "layers": [{"source": "white"}])" + keys + "}");
    EXPECT_EQ(run_program({"render", input, "-o", folder / "out.png"}).errors, "");
    return read_png(folder / "out.png").image.channels;
  };
  EXPECT_EQ(channels(""), 1);
  EXPECT_EQ(channels(R"(, "export": {"images": [{"holds": ["height", "0", "0", "1-height"]}]})"), 4);
}

TEST_F(ExportCommand, AFailureLateInABatchKeepsEveryOldFile) {
  out_.write("rock_seed1_color.png", "old");
  out_.write("rock_seed3_ao.png/in the way", "");
  const Outcome outcome = material({"--seeds", "1..3", "--json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.output, "");
  EXPECT_THAT(outcome.errors, HasSubstr("rock_seed3_ao.png: it is a folder"));
  EXPECT_THAT(out_.names(), ElementsAre("rock_seed1_color.png", "rock_seed3_ao.png"));
  EXPECT_EQ(contents_of(out_ / "rock_seed1_color.png"), "old");
}

TEST_F(ExportCommand, AnInterruptedBatchLeavesNothing) {
  Process process(command("export", out_.path(), {"--seeds", "1..5000", "--target", "godot"}));
  wait_for_files(process, 12);
  process.signal(SIGINT);
  EXPECT_EQ(process.wait().status, 1);
  EXPECT_THAT(out_.names(), testing::IsEmpty());
}

TEST_F(ExportCommand, TheNextWriteClearsWhatAKilledOneLeftAndNotWhatALiveOneHolds) {
  Process batch(command("export", out_.path(), {"--seeds", "1..5000"}));
  wait_for_files(batch, 12);
  batch.signal(SIGSTOP);
  ASSERT_EQ(render("a.png", {}).status, 0);
  EXPECT_THAT(out_.names(), ElementsAre(testing::StartsWith(".cellsmith-"), "a.png"));
  batch.signal(SIGKILL);
  ASSERT_EQ(batch.wait().status, 128 + SIGKILL);
  ASSERT_EQ(render("b.png", {}).status, 0);
  EXPECT_THAT(out_.names(), ElementsAre("a.png", "b.png"));
}

TEST_F(ExportCommand, ListsItsTargets) {
  EXPECT_THAT(run_program({"list", "targets"}).output,
              testing::MatchesRegex("maps .*\ngltf .*\ngodot .*\nunity .*\nunreal .*\n"));
}

}  // namespace
}  // namespace cellsmith::test
