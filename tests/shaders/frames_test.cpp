#include <glm/common.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "render/pipeline.hpp"
#include "shaders/cell_measures.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr int picture_side = 96;

/// A ramp across, and one down, as the key `inside` or `at` lays them by the document's only layer.
std::array<Image, 2> ramps_placed(Document document, std::string Layer::*key) {
  document.layers[0].name = "cells";
  std::array<Image, 2> placed;
  for (size_t axis = 0; axis < 2; ++axis) {
    Document both = document;
    Layer ramp = document_with(ramps).layers[axis];
    ramp.*key = "cells";
    both.layers.insert(both.layers.begin(), ramp);
    placed.at(axis) = raw_values(both);
  }
  return placed;
}

Document cells_of(std::string_view source, std::string_view params) {
  Document document = lone(source, params, "[3, 4]", picture_side);
  document.layers[0].offset = {0.137, 0.291};
  return document;
}

struct Framed {
  std::string source;
  std::string params;
};

class EveryFrame : public testing::TestWithParam<Framed> {};

TEST_P(EveryFrame, HasOnePointForEachCellAndIsCentredThereUnmirrored) {
  const Document document = cells_of(GetParam().source, GetParam().params);
  const Image ids = channel_of(raw_noise(document), 1);
  const auto [x, y] = ramps_placed(document, &Layer::at);
  std::map<float, glm::vec2> points;
  for (size_t i = 0; i < ids.values.size(); ++i) {
    if (ids.values[i] == 0) continue;
    const glm::vec2 point(x.values[i], y.values[i]);
    const glm::vec2 gap =
        glm::abs(glm::fract(points.emplace(ids.values[i], point).first->second - point + 0.5F) - 0.5F);
    ASSERT_LT(std::max(gap.x, gap.y), 2e-4) << i;
  }

  const auto [u, v] = ramps_placed(document, &Layer::inside);
  int shown = 0;
  for (const auto& [id, point] : points) {
    // The four pixels round the point, unless another cell covers them.
    const glm::vec2 place = point * float{picture_side} - 0.5F;
    const Rect block{glm::ivec2(glm::floor(place)), {2, 2}};
    if (crop(ids, block).values != std::vector(4, id)) continue;
    ++shown;
    const auto corner = [&, &along = u, &across = v](int column, int row) {
      return glm::vec2(crop(along, block).at(column, row), crop(across, block).at(column, row));
    };
    const glm::vec2 right = corner(1, 0) - corner(0, 0);
    const glm::vec2 down = corner(0, 1) - corner(0, 0);
    const glm::vec2 middle = corner(0, 0) + glm::fract(place.x) * right + glm::fract(place.y) * down;
    EXPECT_NEAR(middle.x, 0.5, 0.01);
    EXPECT_NEAR(middle.y, 0.5, 0.01);
    EXPECT_GT(right.x * down.y - right.y * down.x, 0);
  }
  EXPECT_GE(shown, 5);
}

INSTANTIATE_TEST_SUITE_P(
    Catalog, EveryFrame,
    testing::Values(Framed{"blocks", R"("lean": 1, "split": 0.3)"}, Framed{"cellular", R"("lattice": "hex")"},
                    Framed{"fibres", R"("width": 0.3, "curl": 1)"}, Framed{"ripples", ""}, Framed{"scales", ""},
                    Framed{"scatter", ""}, Framed{"stars", ""}, Framed{"voronoise", ""},
                    Framed{"voronoi", R"("levels": "two", "split": 2)"},
                    Framed{"shape", R"("layout": "staggered", "size": 0.6, "jitter": 1, "angle_spread": 1)"},
                    Framed{"tiles", R"("lay": "diagonal", "length": 2)"},
                    Framed{"tiles", R"("pattern": "chevron", "length": 2)"},
                    Framed{"tiles", R"("pattern": "triangle")"}, Framed{"tiles", R"("pattern": "cubes")"}),
    [](const auto& test) { return fmt::format("{}_{}", test.param.source, test.index); });

/// Expects a source's value to be this function of the place in its frame, from -1 to 1, wherever it is above 0.
void expect_value_in_frame(const Document& document, double (*value)(double along, double across)) {
  const Image values = raw_values(document);
  const auto [u, v] = ramps_placed(document, &Layer::inside);
  Image wanted = values;
  for (size_t i = 0; i < values.values.size(); ++i) {
    if (values.values[i] > 0) wanted.values[i] = static_cast<float>(value(2 * u.values[i] - 1, 2 * v.values[i] - 1));
  }
  EXPECT_GT(mean(values), 0.02);
  EXPECT_LT(share_differing(values, wanted, 1e-3), 0.002) << to_json(document, catalog());
}

TEST(Frames, SpanEachBoardFromEndToEnd) {
  expect_value_in_frame(cells_of("blocks", R"("output": "across")"), [](double x, double) { return 0.5 + 0.5 * x; });
  expect_value_in_frame(changed(cells_of("tiles", R"("lay": "diagonal", "length": 3)"), {"layers.0.cells=3"}),
                        [](double x, double y) { return std::min(1.5 * (1 - std::abs(x)), 0.5 * (1 - std::abs(y))); });
}

TEST(Frames, TurnAndStretchWithEachShape) {
  expect_value_in_frame(cells_of("shape", R"("form": "box", "output": "edge", "rounding": 0, "size": 0.6,
                                             "aspect": 2, "angle_spread": 1)"),
                        [](double x, double y) { return std::min(0.4 * (1 - std::abs(x)), 0.2 * (1 - std::abs(y))); });
  expect_value_in_frame(cells_of("scatter", R"("output": "edge", "lumpiness": 0, "overlap": "stack")"),
                        [](double x, double y) { return 1 - std::hypot(x, y); });
}

TEST(Frames, RunAlongWhatShowsOfEachThread) {
  // Between two touching threads that it passes under, a thread of a twill shows for two spacings.
  const Document twill = cells_of("weave", R"("pattern": "twill", "output": "edge", "width": 1, "irregularity": 0)");
  expect_value_in_frame(changed(twill, {"layers.0.cells=2"}),
                        [](double x, double y) { return std::min(1 - std::abs(x), 0.5 * (1 - std::abs(y))); });
}

TEST(Frames, AndTheShapeOfCellsCarryOverToACopyOfASource) {
  const ScratchFolder folder;
  for (const std::string source : {"shape", "scatter"}) {
    const Document built_in = cells_of(source, "");
    Document copy = built_in;
    copy.layers[0].noise.source =
        folder.write(source + ".glsl", *renderer().pipeline().library().find("sources/" + source + ".glsl")).string();
    EXPECT_LT(largest_difference(raw_noise(copy), raw_noise(built_in)), 1e-4) << source;
    EXPECT_LT(share_differing(ramps_placed(copy, &Layer::inside)[0], ramps_placed(built_in, &Layer::inside)[0], 1e-3),
              0.002)
        << source;
  }
}

}  // namespace
}  // namespace cellsmith::test
