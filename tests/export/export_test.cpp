#include "cellsmith/export/export.hpp"

#include "exporting.hpp"
#include "support/file_size_limit.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;

/// Larger than one tile both ways, and not a whole number of them.
Document noise() {
  return changed(document_with(R"({"source": "value", "cells": [50, 40], "range": [0.1, 0.9], "motion": {"amount": 1},
      "writes": [{"map": "height"}, {"map": "color", "gradient": {"stops": [[0, "#f00"], [1, "#08f"]]}}]})"),
                 {"size=531x519"});
}

TEST(Export, WritesEachMapRoundedToItsDepthWithNoColourChunks) {
  const ScratchFolder folder;
  const RenderOptions options{.time = 1, .normal = NormalConvention::directx};
  std::vector<Output> outputs;
  for (const int depth : {8, 16}) {
    for (const Map map : {Map::height, Map::color, Map::normal})
      outputs.push_back({.path = folder / fmt::format("{}{}.png", name_of(map), depth), .map = map, .depth = depth});
  }
  Export files(renderer(), noise(), outputs, options);
  finish(files);
  EXPECT_EQ(folder.names().size(), outputs.size());
  for (const Output& output : outputs) {
    SCOPED_TRACE(output.path);
    const Png png = read_png(output.path);
    EXPECT_EQ(png.depth, output.depth);
    EXPECT_EQ(png.image.channels, output.map == Map::height ? 1 : 3);
    EXPECT_LT(largest_difference(png.image, renderer().render(noise(), output.map, options)),
              0.5 / ((1 << output.depth) - 1) + 5e-6);
    for (const char* chunk : {"gAMA", "sRGB", "iCCP", "cHRM"})
      EXPECT_THAT(png.chunks, testing::Not(testing::Contains(chunk)));
  }
}

TEST(Export, ReachesTheLargestSideAndTheSmallest) {
  const ScratchFolder folder;
  for (const char* size : {"size=16384x1", "size=1x16384", "size=1"}) {
    const Document document = changed(noise(), {size});
    Export files(renderer(), document, {{.path = folder / "thin.png", .map = Map::height}});
    finish(files);
    EXPECT_LT(largest_difference(read_png(folder / "thin.png").image, renderer().render(document, Map::height)),
              0.51 / 255);
  }
}

TEST(Export, CountsUpToOneAndCancelsWithoutATrace) {
  const ScratchFolder folder;
  const std::vector<Output> outputs{{.path = folder.write("map.png", "old"), .map = Map::height, .depth = 16}};
  {
    Export cancelled(renderer(), noise(), outputs);
    EXPECT_EQ(cancelled.progress(), 0);
    while (cancelled.progress() < 0.6) ASSERT_FALSE(cancelled.step());
  }
  EXPECT_EQ(contents_of(folder / "map.png"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("map.png"));
  Export files(renderer(), noise(), outputs);
  finish(files);
  EXPECT_EQ(files.progress(), 1);
}

TEST(Export, KeepsEveryOldFileWhenOneCannotBeWritten) {
  for (const int depth : {8, 16}) {
    const ScratchFolder folder;
    // The first is one flat grey, and fits.
    const std::vector<Output> outputs{{.path = folder.write("a.png", "old"), .map = Map::metallic, .depth = depth},
                                      {.path = folder.write("b.png", "old"), .map = Map::color, .depth = depth}};
    const std::string message = error_of([&] {
      Export files(renderer(), noise(), outputs);
      const FileSizeLimit limit(50000);
      finish(files);
    });
    EXPECT_THAT(message, testing::HasSubstr("b.png: File too large"));
    EXPECT_EQ(contents_of(folder / "a.png") + contents_of(folder / "b.png"), "oldold");
    EXPECT_THAT(folder.names(), ElementsAre("a.png", "b.png"));
  }
}

TEST(SaveImage, ClampsWhatAFileCannotHold) {
  const ScratchFolder folder;
  Image image({5, 1}, 1);
  image.values = {-1, NAN, 0.2F, 2, INFINITY};
  save_image(image, folder / "image.png");
  EXPECT_THAT(read_png(folder / "image.png").image.values, ElementsAre(0, 0, 0.2F, 1, 1));
}

}  // namespace
}  // namespace cellsmith::test
