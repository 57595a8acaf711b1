#include <gtest/gtest.h>

#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Image lit(const std::vector<std::string>& assignments, const LitView& view = {}) {
  const Document paint = document_with(R"({"source": "value", "cells": 4, "writes": [{"levels": [0, 0]},
      {"map": "color", "gradient": {"stops": [[0, "#c02020"]]}},
      {"map": "emission", "opacity": 0, "gradient": {"stops": [[0, "#00ff00"]]}}]})");
  return renderer().render_lit(changed(paint, assignments), view, {64, 64});
}

constexpr Rect middle{{26, 26}, {12, 12}};

TEST(LitView, ShowsEachShapeInTheMaterialsColour) {
  for (const Shape shape : {Shape::plane, Shape::sphere, Shape::cube, Shape::cylinder}) {
    const Image seen = crop(lit({}, {.shape = shape}), middle);
    EXPECT_GT(mean(channel_of(seen, 0)), mean(channel_of(seen, 1)) + 0.15) << static_cast<int>(shape);
  }
}

TEST(LitView, IsBrighterOnTheSideOfTheLight) {
  const auto left_over_right = [](float turn) {
    const Image seen = lit({}, {.light{turn, 0}});
    return mean(crop(seen, {{14, 28}, {8, 8}})) - mean(crop(seen, {{42, 28}, {8, 8}}));
  };
  EXPECT_GT(left_over_right(-70), 0.05);
  EXPECT_LT(left_over_right(70), -0.05);
}

TEST(LitView, ShowsEmissionAndRelief) {
  const Image plain = crop(lit({}), middle);
  EXPECT_GT(mean(channel_of(crop(lit({"layers.0.writes.2.opacity=1"}), middle), 1)), mean(channel_of(plain, 1)) + 0.3);
  EXPECT_GT(mean_difference(crop(lit({"layers.0.writes.0.levels=0,1", "material.depth=0.2"}), middle), plain), 0.01);
}

// A filter that took a pixel for a square would blur them as much as the slant squeezes the plane.
TEST(LitView, KeepsStripesThatRunAwayOnASlantedPlane) {
  const Document stripes = changed(document_with(R"({"source": "waves", "cells": 12, "params": {"pattern": "vertical"},
                                                     "writes": [{"map": "color"}]})"),
                                   {"size=256"});
  const auto contrast = [&](int factor) {
    const Image seen = renderer().render_lit(stripes, {.shape = Shape::plane, .orbit{0, -48}}, glm::ivec2(96 * factor));
    return deviation(crop(shrunk(seen, factor), {{30, 42}, {36, 12}}));
  };
  EXPECT_NEAR(contrast(1) / contrast(4), 1, 0.15);
}

}  // namespace
}  // namespace cellsmith::test
