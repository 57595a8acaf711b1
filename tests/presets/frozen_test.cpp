// Documents from released versions, with the pixels that those versions drew. Nothing in tests/frozen may ever change.
#include <gtest/gtest.h>

#include "base/words.hpp"
#include "cellsmith/document/presets.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;

const fs::path frozen = CELLSMITH_TESTS_FOLDER "/frozen/format-1";

/// Another driver may round the other way, and so move a hard edge across a pixel's middle.
void expect_same(const Image& drawn, const fs::path& picture) {
  EXPECT_LT(share_differing(drawn, read_png(picture).image, 1.5 / 255), 0.003) << picture;
}

/// NAME.MAP.png is that map of NAME.cellsmith, at 0.9 seconds.
TEST(FrozenDocuments, OpenAndGiveTheirPictures) {
  int pictures = 0;
  for (const fs::path& picture : fs::directory_iterator(frozen)) {
    if (!picture.stem().has_extension()) continue;
    const Document document = load_document(frozen / picture.stem().replace_extension(".cellsmith"), catalog());
    const auto map =
        static_cast<Map>(find_word(picture.stem().extension().string().substr(1), map_names()).value_or(0));
    expect_same(renderer().render(document, map, {0.9}), picture);
    ++pictures;
  }
  EXPECT_EQ(pictures, 15);
}

TEST(FrozenDocuments, ARecipeGivesThePictureThatCarriesIt) {
  expect_same(renderer().render(load_input(frozen / "recipe.png", catalog()), Map::color), frozen / "recipe.png");
}

}  // namespace
}  // namespace cellsmith::test
