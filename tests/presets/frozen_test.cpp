#include "support/frozen.hpp"

#include <gtest/gtest.h>

#include "cellsmith/document/presets.hpp"
#include "document/domains.hpp"
#include "export/sections.hpp"
#include "gl/driver.hpp"
#include "render/job.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

const std::filesystem::path format_1 = frozen("format-1");
const std::filesystem::path format_2 = frozen("format-2");

/// Returns how many there are.
int expect_pictures_in(const std::filesystem::path& folder) {
  int count = 0;
  for (const auto& [file, pictures] : frozen_documents_in(folder)) {
    Document document = load_document(file, renderer().catalog());
    const bool volume = document.domain == Domain::volume;
    const glm::ivec2 size = read_png(pictures.begin()->second).image.size;
    if (!volume) document.size = size;
    std::map<Map, Image> sheets;
    for (const auto& [map, picture] : pictures) sheets.try_emplace(map, size, channel_count(map));
    // All in one job, whose programs the presets' own tests then find compiled.
    Job job(renderer().pipeline(), document,
            pictures.size() == 1 ? std::vector{pictures.begin()->first} : maps_of(document.domain), {});
    const glm::ivec2 grid = size / document.size;
    for (int slice = 0; slice < grid.x * grid.y; ++slice) {
      job.set_moment(
          moment_at(document, FrozenDocument::seconds, volume ? slice_of(document, Axis::z, slice) : Section()));
      job.evaluate({.size = document.size});
      for (auto& [map, sheet] : sheets)
        job.read(map, sheet, glm::ivec2(slice % grid.x, slice / grid.x) * document.size);
    }
    const DrawnBy driver = gl::is_llvmpipe() ? DrawnBy::llvmpipe : DrawnBy::any_driver;
    for (const auto& [map, picture] : pictures) expect_frozen(sheets.at(map), picture, driver);
    count += static_cast<int>(pictures.size());
  }
  return count;
}

TEST(FrozenDocuments, OpenAndGiveTheirPictures) { EXPECT_EQ(expect_pictures_in(format_1), 15); }

TEST(FrozenDocuments, HoldEachSourceAndEachOfItsChoicesAlone) {
  EXPECT_EQ(expect_pictures_in(format_1 / "sources"), 95);
}

TEST(FrozenDocuments, HoldEachToneStepAlone) { EXPECT_EQ(expect_pictures_in(format_1 / "tones"), 8); }

TEST(FrozenDocuments, HoldAUsersSource) { EXPECT_EQ(expect_pictures_in(format_1 / "user"), 5); }

TEST(FrozenDocuments, HoldThePresetsAsTheyWereReleased) { EXPECT_EQ(expect_pictures_in(format_1 / "presets"), 128); }

TEST(FrozenDocuments, HoldTheSourcesAndChoicesOfFormat2) { EXPECT_EQ(expect_pictures_in(format_2 / "sources"), 32); }

TEST(FrozenDocuments, HoldFreePoints) { EXPECT_EQ(expect_pictures_in(format_2 / "points"), 20); }

TEST(FrozenDocuments, HoldEachFilter) { EXPECT_EQ(expect_pictures_in(format_2 / "filters"), 26); }

TEST(FrozenDocuments, HoldEachRead) { EXPECT_EQ(expect_pictures_in(format_2 / "reads"), 35); }

TEST(FrozenDocuments, HoldEachWayOfPlacing) { EXPECT_EQ(expect_pictures_in(format_2 / "placing"), 24); }

TEST(FrozenDocuments, HoldGroupsAndControls) { EXPECT_EQ(expect_pictures_in(format_2 / "groups"), 24); }

TEST(FrozenDocuments, HoldVolumesAndSpheres) { EXPECT_EQ(expect_pictures_in(format_2 / "domains"), 29); }

TEST(FrozenDocuments, HoldEachKindOfImage) { EXPECT_EQ(expect_pictures_in(format_2 / "images"), 15); }

TEST(FrozenDocuments, HoldWholeShadersWithTheirBuffersAndDirectives) {
  EXPECT_EQ(expect_pictures_in(format_2 / "user"), 9);
}

TEST(FrozenDocuments, HoldThePresetsOfFormat2) { EXPECT_EQ(expect_pictures_in(format_2 / "presets"), 159); }

TEST(FrozenDocuments, ARecipeGivesThePictureThatCarriesIt) {
  expect_frozen(renderer().render(load_input(format_1 / "recipe.png", catalog()), Map::color), format_1 / "recipe.png");
}

}  // namespace
}  // namespace cellsmith::test
