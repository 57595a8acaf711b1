#include <gmock/gmock.h>

#include "cellsmith/render/continuity.hpp"
#include "document/arranging.hpp"
#include "document/edits.hpp"
#include "render/baked_material.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// A ramp across the picture, shifted in each of 2 x 2 cells of a later layer.
Document shifted_ramp() {
  return document_with(
      R"({"name": "ramp", "source": "waves", "cells": 1, "params": {"profile": "saw"}, "shift_by": "boards"},
                          {"name": "boards", "source": "white", "cells": 2, "writes": []})");
}

TEST(Shift, IsTheSameThroughACellAndDiffersBetweenCells) {
  const Image image = renderer().render(shifted_ramp(), Map::height);
  const auto shift_at = [&](int x, int y) { return glm::fract(image.at(x, y) - (x + 0.5) / 64); };
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) ASSERT_NEAR(shift_at(x, y), shift_at(x / 32 * 32, y / 32 * 32), 1e-5);
  }
  EXPECT_GT(std::abs(shift_at(0, 0) - shift_at(32, 0)), 0.01);
  EXPECT_GT(std::abs(shift_at(0, 0) - shift_at(0, 32)), 0.01);
}

TEST(Shift, StillTiles) {
  const Continuity continuity = measure_continuity(renderer(), shifted_ramp());
  EXPECT_EQ(continuity.across, 0);
  EXPECT_EQ(continuity.down, 0);
}

TEST(Shift, ThePreviewFollowsAnEditToTheShiftingLayer) {
  BakedMaterial material(renderer().pipeline(), {64, 64});
  for (const Document& document : {shifted_ramp(), changed(shifted_ramp(), {"layers.boards.seed=4"})}) {
    material.start(document, std::array{Map::height}, {.preview = true});
    finish(material);
    Image baked({64, 64}, 1);
    renderer().pipeline().read(material.texture(Map::height), {.size{64, 64}}, baked);
    EXPECT_LT(largest_difference(baked, renderer().render(document, Map::height)), 1e-4);
  }
}

TEST(Shift, NeedsALayerThatIsNotShifted) {
  EXPECT_THAT(error_of([] { changed(shifted_ramp(), {"layers.0.shift_by=bords"}); }),
              testing::HasSubstr("did you mean \"boards\""));
  EXPECT_THAT(error_of([] { changed(shifted_ramp(), {"layers.1.shift_by=ramp"}); }),
              testing::HasSubstr("shifted itself"));
}

TEST(Shift, FollowsARenameAndEndsWithItsLayer) {
  Document document = shifted_ramp();
  rename_layer(document, 1, "planks");
  EXPECT_EQ(document.layers[0].shift_by, "planks");
  EXPECT_EQ(largest_difference(renderer().render(shifted_ramp(), Map::color), renderer().render(document, Map::color)),
            0);
  remove_layers(document, {1});
  EXPECT_EQ(document.layers[0].shift_by, "");
}

}  // namespace
}  // namespace cellsmith::test
