#include "cellsmith/document/presets.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "cellsmith/export/export.hpp"
#include "presets/written_maps.hpp"
#include "support/continuity.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr int side = 64;
const std::filesystem::path references = CELLSMITH_TESTS_FOLDER "/presets/references";

Rect panel(size_t index) { return {{static_cast<int>(index) * side, 0}, {side, side}}; }

/// The written maps side by side, partway through the loop. They are drawn larger and averaged
/// down, so that a hard edge which another GPU puts across a sample changes little, and at a power of two, which makes
/// each sample's place exact.
Image contact_sheet(const Document& document) {
  constexpr int enlargement = 4;
  return shrunk(sheet_of(document, side * enlargement), enlargement);
}

class Preset : public testing::TestWithParam<std::string> {
 protected:
  Document document_ = load_preset(GetParam(), catalog());
};

TEST_P(Preset, LooksLikeItsReference) {
  const std::filesystem::path path = references / (GetParam() + ".png");
  const Image sheet = contact_sheet(document_);
  if (std::getenv("CELLSMITH_UPDATE_REFERENCES") != nullptr) save_image(sheet, path);
  ASSERT_TRUE(std::filesystem::exists(path)) << "run scripts/update-references";
  const Image reference = read_png(path).image;
  for (size_t i = 0; i < sheet_maps.size(); ++i) {
    SCOPED_TRACE(name_of(sheet_maps[i]) + "; if the change is meant, run scripts/update-references");
    EXPECT_LT(mean_difference(crop(sheet, panel(i)), crop(reference, panel(i))), 1.0 / 255);
    EXPECT_LT(share_differing(crop(sheet, panel(i)), crop(reference, panel(i)), 6.0 / 255), 0.01);
  }
}

TEST_P(Preset, TilesAndLoops) {
  document_.samples = 1;
  EXPECT_TRUE(document_.tile);
  EXPECT_EQ(seams_of(renderer(), document_), "");
}

TEST_P(Preset, IsDescribedAndFoundHoweverItsNameIsTyped) {
  EXPECT_NE(document_.name, "");
  EXPECT_NE(document_.description, "");
  std::string typed = GetParam();
  for (char& letter : typed) letter = letter == '-' ? ' ' : static_cast<char>(std::toupper(letter));
  EXPECT_EQ(load_preset(typed, catalog()), document_);
}

TEST_P(Preset, HasAFewControlsThatEachShow) {
  EXPECT_GE(document_.controls.size(), 3U);
  EXPECT_LE(document_.controls.size(), 8U);
  expect_each_control_to_show(document_);
}

INSTANTIATE_TEST_SUITE_P(Each, Preset, testing::ValuesIn(preset_names()), test_name_of);

}  // namespace
}  // namespace cellsmith::test
