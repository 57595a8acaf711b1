// A package's program has another compiler and its own build of each library, and must give what this build gives.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "support/documents.hpp"
#include "support/frozen.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;

/// Returns what it printed.
std::string succeed(const std::string& cellsmith, const fs::path& folder, Words words) {
  words.insert(words.begin(), cellsmith);
  const Outcome outcome = run(in_folder(folder, std::move(words)));
  EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
  return outcome.output;
}

TEST(Package, PassesItsDoctor) { succeed(program(), ".", {"doctor"}); }

TEST(Package, DrawsEveryFrozenPicture) {
  const DrawnBy llvmpipe = std::getenv("CELLSMITH_ROOT") == nullptr ? DrawnBy::llvmpipe : DrawnBy::another_llvmpipe;
  int count = 0;
  for (const fs::path& file : frozen_files()) {
    const std::map<Map, fs::path> pictures = frozen_document_of(file).pictures;
    if (pictures.empty()) continue;
    const ScratchFolder folder;
    Words maps;
    for (const auto& [map, picture] : pictures) maps.push_back(name_of(map));
    Words words{"export",    file,
                "-o",        ".",
                "--target",  "maps",
                "--map",     fmt::to_string(fmt::join(maps, ",")),
                "--pattern", "{map}",
                "--depth",   "16",
                "--time",    fmt::to_string(FrozenDocument::seconds)};
    if (load_document(file, catalog()).domain != Domain::volume) {
      const glm::ivec2 size = read_png(pictures.begin()->second).image.size;
      words.insert(words.end(), {"--size", fmt::format("{}x{}", size.x, size.y)});
    }
    words.emplace_back("--json");
    const bool on_llvmpipe = succeed(program(), folder.path(), words).find("llvmpipe") != std::string::npos;
    for (const auto& [map, picture] : pictures) {
      // A colour's file may hold the opacity too.
      expect_frozen(first_channels(read_png(folder / (name_of(map) + ".png")).image, channel_count(map)), picture,
                    on_llvmpipe ? llvmpipe : DrawnBy::any_driver);
      ++count;
    }
  }
  EXPECT_EQ(count, 624);
}

/// Runs one command with the package's program and with this build's, each in a folder of its own.
class BothPrograms : public testing::Test {
 protected:
  void both(const Words& words) const {
    succeed(program(), packaged_.path(), words);
    succeed(CELLSMITH_BUILT_PROGRAM, built_.path(), words);
  }

  void expect_same_files() const {
    ASSERT_EQ(packaged_.names(), built_.names());
    ASSERT_FALSE(built_.names().empty());
    for (const std::string& name : built_.names()) {
      if (name.ends_with(".png")) {
        EXPECT_EQ(share_differing(read_png(packaged_ / name).image, read_png(built_ / name).image, 0), 0) << name;
      } else {
        EXPECT_TRUE(contents_of(packaged_ / name) == contents_of(built_ / name)) << name;
      }
    }
  }

  ScratchFolder packaged_;
  ScratchFolder built_;
};

TEST_F(BothPrograms, ExportAPresetWithTheSamePixels) {
  for (const char* preset : {"preset:cobblestones", "preset:lava", "preset:cracked-mud"})
    both({"export", preset, "-o", ".", "--target", "gltf", "--size", "256"});
  expect_same_files();
}

TEST_F(BothPrograms, WriteAndReadEachFormatAlike) {
  for (const std::string format : {"exr", "jpg", "tga", "dds", "ktx2"})
    both({"render", "preset:lava", "-o", "lava." + format, "--size", "64"});
  both({"render", "preset:lava", "-o", "deep.png", "--size", "64", "--depth", "16"});
  both({"render", "preset:lava", "-o", "loop.gif", "--size", "32", "--frames", "3"});
  for (const std::string format : {"exr", "jpg", "tga"}) both({"render", "lava." + format, "-o", format + ".png"});
  // Each C library rounds the last bit of a power its own way, so an EXR's light is compared only as it is read back.
  for (const ScratchFolder* folder : {&packaged_, &built_}) fs::remove(*folder / "lava.exr");
  expect_same_files();
}

TEST_F(BothPrograms, PlaceFreePointsAlike) {
  for (const ScratchFolder* folder : {&packaged_, &built_}) {
    folder->write("points.cellsmith",
                  R"({"cellsmith": 2, "layers": [{"source": "voronoi", "cells": 9, "params": {"relax": 4}}]})");
  }
  both({"render", "points.cellsmith", "-o", "points.png", "--map", "height", "--depth", "16", "--size", "128"});
  expect_same_files();
}

TEST_F(BothPrograms, WriteTheSameShaders) {
  for (const std::string dialect : {"glsl330", "es100", "godot", "hlsl"})
    both({"shader", "preset:lava", "-o", dialect + ".txt", "--dialect", dialect, "--controls"});
  expect_same_files();
}

TEST(Package, MatchesAPhoto) {
  const ScratchFolder folder;
  succeed(program(), folder.path(), {"render", "preset:lava", "-o", "photo.jpg", "--size", "256"});
  succeed(program(), folder.path(),
          {"match", "photo.jpg", "--from", "preset:lava", "-o", "match.cellsmith", "--seconds", "8"});
  succeed(program(), folder.path(), {"render", "match.cellsmith", "-o", "match.png", "--size", "64"});
  succeed(program(), folder.path(), {"render", "photo.jpg", "-o", "photo.png", "--size", "64"});
  EXPECT_NEAR(mean(read_png(folder / "match.png").image), mean(read_png(folder / "photo.png").image), 0.05);
}

}  // namespace
}  // namespace cellsmith::test
