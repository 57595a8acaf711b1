// Turning, folding, and drawing a layer by another's cells.
#include <glm/common.hpp>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "cellsmith/render/continuity.hpp"
#include "shaders/filtered.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// A layer whose value is how far across it a place lies, or how far down, over a grid of 4 x 2 cells.
Document placed_ramp(const std::vector<std::string>& assignments) {
  return changed(document_with(R"({"source": "waves", "cells": 1, "params": {"profile": "saw"}},
                                  {"name": "grid", "source": "white", "cells": [4, 2], "writes": []})"),
                 assignments);
}

TEST(Rotation, ByARightAngleIsExact) {
  const Document upright = document_with(R"({"source": "cellular", "cells": 5, "warp": {"amount": 0.3}})");
  const Image before = height_of(upright);
  const Image want = image_of(
      {64, 64}, [&](double x, double y) { return before.at(static_cast<int>(64 - 64 * y), static_cast<int>(64 * x)); });
  EXPECT_LT(largest_difference(height_of(changed(upright, {"layers.0.rotate=90"})), want), 1e-5);
}

TEST(Rotation, IsFreeAndAboutTheMiddleOffATile) {
  const double angle = std::numbers::pi / 180 * 20;
  const Image want = image_of({96, 48}, [&](double x, double y) {
    return glm::fract(0.5 + (x - 0.5) * std::cos(angle) - 0.5 * (y - 0.5) * std::sin(angle));
  });
  EXPECT_LT(share_differing(height_of(placed_ramp({"tile=false", "size=96x48", "layers.0.rotate=20"})), want, 1e-4),
            0.001);
}

TEST(Rotation, KeepsTheSizeOfCells) {
  const Document stripes = document_with(R"({"source": "waves", "cells": 7, "rotate": 45})");
  // Five across and five down make 7.07 along the diagonal's normal.
  const Image want = image_of(
      {64, 64}, [](double x, double y) { return 0.5 - 0.5 * std::cos(2 * std::numbers::pi * 5 * (x - y + 0.5)); });
  EXPECT_LT(largest_difference(height_of(stripes), want), 1e-4);
}

TEST(Rotation, LeavesTheOffsetAlongThePicturesAxes) {
  for (const char* tile : {"tile=true", "tile=false"}) {
    const Document turned = changed(document_with(R"({"source": "perlin", "cells": 8, "rotate": 27})"), {tile});
    const Rect shared{.size{48, 56}};
    EXPECT_LT(largest_difference(crop(height_of(changed(turned, {"layers.0.offset=2,1"})), shared),
                                 crop(height_of(turned), {{16, 8}, shared.size})),
              1e-4)
        << tile;
  }
}

TEST(Placing, TilesAndLoopsWithEveryMappingAndAngle) {
  const Document moving =
      document_with(R"({"source": "value", "cells": 9, "mirrors": 5, "motion": {"amount": 0.5, "scroll": [1, 2]}})");
  for (const char* mapping : {"plain", "mirror-across", "mirror-down", "mirror-both", "kaleidoscope", "polar"}) {
    for (const char* turn : {"layers.0.rotate=0", "layers.0.rotate=-31"}) {
      const Document document = changed(moving, {fmt::format("layers.0.mapping={}", mapping), turn});
      const Continuity continuity = measure_continuity(renderer(), document);
      EXPECT_LT(std::max({continuity.across, continuity.down, continuity.loop}), Continuity::tolerance)
          << mapping << turn;
      // Nor is there a jump where the tile's edges meet, or where the loop's ends do. A disc has a rim.
      if (document.layers[0].mapping == Mapping::polar) continue;
      const Image height = height_of(document);
      EXPECT_LT(largest_step(crop(height, {{32, 32}, {64, 64}})), 1.2 * largest_step(height)) << mapping << turn;
      EXPECT_LT(largest_difference(renderer().render(document, Map::height, {3.9999}), height), 0.01)
          << mapping << turn;
    }
  }
}

TEST(Mapping, MirrorsAndBendsAsItSays) {
  const auto holds = [](const std::vector<std::string>& assignments,
                        const std::function<double(double, double)>& value) {
    return share_differing(height_of(placed_ramp(assignments)), image_of({64, 64}, value), 1e-3) < 0.001;
  };
  EXPECT_TRUE(holds({"layers.0.mapping=mirror-across"}, [](double x, double) { return std::min(x, 1 - x); }));
  EXPECT_TRUE(holds({"layers.0.mapping=mirror-down", "layers.0.params.pattern=horizontal"},
                    [](double, double y) { return std::min(y, 1 - y); }));
  EXPECT_TRUE(holds({"layers.0.mapping=kaleidoscope", "layers.0.mirrors=4"},
                    [](double x, double y) { return 0.5 - std::min(std::abs(x - 0.5), std::abs(y - 0.5)); }));
  EXPECT_TRUE(holds({"layers.0.mapping=polar", "layers.0.params.pattern=horizontal"}, [](double x, double y) {
    const double out = 2 * std::hypot(x - 0.5, y - 0.5);
    return out < 1 ? out : 0;
  }));
  EXPECT_TRUE(holds({"layers.0.mapping=polar", "tile=false"}, [](double x, double y) {
    return glm::fract(std::atan2(0.5 - x, 0.5 - y) / (2 * std::numbers::pi));
  }));
}

TEST(Inside, FillsEachCellWithTwoCountsAndKeepsProportionsWithOne) {
  const Document down = placed_ramp({"layers.0.inside=grid", "layers.0.params.pattern=horizontal"});
  EXPECT_LT(largest_difference(height_of(changed(down, {"layers.0.cells=1,1"})),
                               image_of({64, 64}, [](double, double y) { return glm::fract(2 * y); })),
            1e-4);
  EXPECT_LT(
      largest_difference(height_of(down), image_of({64, 64}, [](double, double y) { return glm::fract(4 * y - 0.5); })),
      1e-4);
}

TEST(Inside, TurnsWithTheCells) {
  const Image want = image_of({64, 64}, [](double, double y) { return glm::fract(4 * (1 - y)); });
  EXPECT_LT(largest_difference(height_of(placed_ramp({"layers.0.inside=grid", "layers.grid.rotate=90"})), want), 1e-4);
}

TEST(At, TakesOneValueForEachCellAtItsPoint) {
  const auto steps = [](int count) {
    return image_of({64, 64}, [=](double x, double) { return (std::floor(count * x) + 0.5) / count; });
  };
  EXPECT_LT(largest_difference(height_of(placed_ramp({"layers.0.at=grid"})), steps(4)), 1e-4);
  EXPECT_LT(largest_difference(height_of(placed_ramp({"layers.0.at=grid", "layers.grid.rotate=90"})), steps(2)), 1e-4);
}

TEST(At, IsOneValueEvenInWarpedCellsAndOnAHardEdge) {
  // Each point lies just where four cells of the finer grid meet.
  const Document document = document_with(R"(
      {"name": "grid", "source": "white", "cells": 3, "warp": {"amount": 0.3}, "writes": [{"map": "roughness"}]},
      {"source": "white", "cells": 6, "at": "grid", "writes": [{"map": "height"}]})");
  const Image cells = renderer().render(document, Map::roughness);
  const Image values = height_of(document);
  std::map<float, float> seen;
  for (size_t i = 0; i < cells.values.size(); ++i)
    ASSERT_EQ(seen.emplace(cells.values[i], values.values[i]).first->second, values.values[i]);
  EXPECT_EQ(seen.size(), 9);
}

}  // namespace
}  // namespace cellsmith::test
