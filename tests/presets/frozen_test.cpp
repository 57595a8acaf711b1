// Documents from released versions, with the pixels that those versions drew. Nothing in tests/frozen may ever change.
#include <gtest/gtest.h>

#include "cellsmith/document/presets.hpp"
#include "render/job.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;

const fs::path frozen = CELLSMITH_TESTS_FOLDER "/frozen/format-1";

/// Release 1 drew these columns wrongly: they are where an octave of an image wraps, and it sampled the smallest mipmap
/// there. tests/render/derivatives_test.cpp holds what is right.
const std::map<fs::path, std::vector<int>> corrected_columns{{frozen / "guest.color.png", {12, 13, 36, 37}}};

/// Another driver may round the other way, and so move a hard edge across a pixel's middle. Its sines and powers may
/// differ too, by more than one level of 16 bits.
void expect_same(const Image& drawn, const fs::path& picture) {
  Png stored = read_png(picture);
  if (const auto columns = corrected_columns.find(picture); columns != corrected_columns.end()) {
    for (const int x : columns->second) {
      for (int y = 0; y < drawn.size.y; ++y)
        std::copy_n(&drawn.values[drawn.index(x, y)], drawn.channels, &stored.image.values[drawn.index(x, y)]);
    }
  }
  EXPECT_LT(share_differing(drawn, stored.image, stored.depth == 16 ? 32.0 / 65535 : 1.5 / 255), 0.003) << picture;
}

/// NAME.MAP.png is that map of NAME.cellsmith, at 0.9 seconds and at the picture's size. Returns how many there are.
int expect_pictures_in(const fs::path& folder) {
  int count = 0;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (file.extension() != ".cellsmith") continue;
    std::map<Map, fs::path> pictures;
    for (const Map map : all_maps) {
      const fs::path picture = fs::path(file).replace_extension(name_of(map) + ".png");
      if (fs::exists(picture)) pictures[map] = picture;
    }
    // All in one job, whose programs the presets' own tests then find compiled.
    const std::vector<Map> maps = pictures.size() == 1 ? std::vector{pictures.begin()->first}
                                                       : std::vector<Map>(all_maps.begin(), all_maps.end());
    Document document = load_document(file, renderer().catalog());
    document.size = read_png(pictures.begin()->second).image.size;
    Job job(renderer().pipeline(), document, maps, {.moment = moment_at(document, 0.9)});
    job.evaluate({.size = document.size});
    for (const auto& [map, picture] : pictures) {
      Image image(document.size, channel_count(map));
      job.read(map, image, {0, 0});
      expect_same(image, picture);
      ++count;
    }
  }
  return count;
}

TEST(FrozenDocuments, OpenAndGiveTheirPictures) { EXPECT_EQ(expect_pictures_in(frozen), 15); }

TEST(FrozenDocuments, HoldEachSourceAndEachOfItsChoicesAlone) { EXPECT_EQ(expect_pictures_in(frozen / "sources"), 95); }

TEST(FrozenDocuments, HoldEachToneStepAlone) { EXPECT_EQ(expect_pictures_in(frozen / "tones"), 8); }

TEST(FrozenDocuments, HoldAUsersSource) { EXPECT_EQ(expect_pictures_in(frozen / "user"), 5); }

TEST(FrozenDocuments, HoldThePresetsAsTheyWereReleased) { EXPECT_EQ(expect_pictures_in(frozen / "presets"), 128); }

TEST(FrozenDocuments, ARecipeGivesThePictureThatCarriesIt) {
  expect_same(renderer().render(load_input(frozen / "recipe.png", catalog()), Map::color), frozen / "recipe.png");
}

}  // namespace
}  // namespace cellsmith::test
