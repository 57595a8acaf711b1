#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "cellsmith/export/export.hpp"
#include "document/free_points.hpp"
#include "render/pipeline.hpp"
#include "shaders/cell_measures.hpp"
#include "shaders/oracle.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Document free_cells(std::string_view params, int side = 32) { return lone("voronoi", params, "[5, 5]", side); }

/// With 60 more points in a spiral, a tenth of a cell wide, that lies across the tile's corner.
Document with_cluster(Document document) {
  for (int i = 0; i < 60; ++i)
    add_point(document.layers[0].noise.points,
              0.0013 * std::sqrt(i) * glm::dvec2(std::cos(2.4 * i), std::sin(2.4 * i)));
  return document;
}

void expect_exact(const Document& document, double phase = 0) {
  const Settings params = values_of(document.layers[0].noise, catalog().source("voronoi"));
  const Oracle oracle(renderer().feature_points(document, 0, phase * document.loop), params);
  EXPECT_LT(largest_difference(raw_values(document, phase),
                               oracle.draw(std::get<std::string>(params.at("output")), document.size)),
            1e-3)
      << to_json(document, catalog());
}

TEST(Voronoi, EqualsBruteForceRoundACluster) {
  for (const char* params :
       {R"("output": "f2-f1")", R"("output": "f3", "metric": "manhattan")",
        R"("output": "smooth", "metric": "chebyshev")", R"("output": "f1*f2", "metric": "minkowski", "exponent": 1.3)"})
    expect_exact(with_cluster(free_cells(params)));
}

TEST(Voronoi, HasTheTrueDistanceToEachBorder) {
  for (const char* params :
       {R"("output": "edge", "relax": 0)", R"("output": "edge", "rounding": 0.3)",
        R"("output": "edge", "metric": "manhattan")", R"("output": "edge", "metric": "minkowski", "exponent": 5)"})
    expect_exact(with_cluster(free_cells(params, 12)));
}

TEST(Voronoi, StaysExactWhenMovedAndMoving) {
  const Document document = changed(free_cells(R"("output": "f2-f1")"), {"layers.0.offset=-7.3,2.6"});
  expect_exact(changed(document, {"layers.0.motion.amount=1", "layers.0.motion.scroll=1,-2"}), 0.3);
  expect_exact(changed(document, {"tile=false"}));
  expect_exact(changed(document, {"layers.0.cells=1,3"}));
}

TEST(Voronoi, GivesEachPointItsOwnValueWhereverItIsPut) {
  Document document = free_cells(R"("output": "f2-f1")", 100);
  PointEdits& edits = document.layers[0].noise.points;
  const auto id_of = [&](int number) {
    const FeaturePoints listed = renderer().feature_points(document, 0);
    const glm::ivec2 pixel =
        listed.points.at(std::ranges::find(listed.numbers, number) - listed.numbers.begin()) * 20.0;
    return raw_noise(document).at(pixel.x, pixel.y, 1);
  };
  const std::array before{id_of(9), id_of(20)};
  EXPECT_NE(before[0], before[1]);
  remove_point(edits, 2);
  add_point(edits, {0.7, 0.2});
  edits.placed[9] = {0.005, 0.995};
  EXPECT_EQ((std::array{id_of(9), id_of(20)}), before);
  EXPECT_NEAR(raw_noise(document).at(0, 99, 3), 0, 1e-4);
}

TEST(Voronoi, IsEmptyWithNoPoints) {
  const Document none =
      changed(free_cells(R"("output": "f2-f1")"), {"layers.0.cells=1", "layers.0.points.removed=[0]"});
  EXPECT_TRUE(renderer().feature_points(none, 0).points.empty());
  EXPECT_EQ(highest(raw_values(none)), 0);
  EXPECT_EQ(highest(channel_of(raw_noise(none), 1)), 0);
}

/// The Euclidean edge of two levels at a place, and which point of the first owns it.
std::pair<double, int> edge_of_two_levels(const FeaturePoints& listed, glm::dvec2 place, double widen) {
  const auto least_border = [&](const std::vector<glm::dvec2>& ways, size_t own) {
    double least = 100;
    for (size_t i = 0; i < ways.size(); ++i) {
      if (i != own) least = std::min(least, glm::dot(ways[i] + ways[own], glm::normalize(ways[i] - ways[own])) / 2);
    }
    return least;
  };
  const auto nearest = [](const std::vector<glm::dvec2>& ways) -> size_t {
    return std::ranges::min_element(ways, {}, [](glm::dvec2 way) { return glm::dot(way, way); }) - ways.begin();
  };
  const auto shortest = [&](glm::dvec2 way) { return way - listed.period * glm::round(way / listed.period); };
  std::vector<glm::dvec2> outer(listed.points.size());
  std::ranges::transform(listed.points, outer.begin(), [&](glm::dvec2 point) { return shortest(point - place); });
  const size_t owner = nearest(outer);
  std::vector<glm::dvec2> inner;
  for (size_t i = 0; i < listed.inner_points.size(); ++i) {
    if (listed.inner_numbers[i] == listed.numbers[owner]) inner.push_back(shortest(listed.inner_points[i] - place));
  }
  return {std::min(least_border(outer, owner) / widen, least_border(inner, nearest(inner))), listed.numbers[owner]};
}

TEST(Voronoi, SplitsEachCellUpToItsBorder) {
  // With so many, each cell has an index of its own.
  for (const int split : {3, 60}) {
    const Document document = free_cells(
        fmt::format(R"("output": "edge", "levels": "two", "split": {}, "widen": 3, "cell_level": "first")", split), 48);
    const FeaturePoints listed = renderer().feature_points(document, 0);
    ASSERT_EQ(listed.inner_points.size(), 25 * split);
    const Image noise = raw_noise(document);
    std::map<int, float> ids;
    for (int i = 0; i < 48 * 48; ++i) {
      const glm::ivec2 pixel(i % 48, i / 48);
      const auto [edge, owner] = edge_of_two_levels(listed, (glm::dvec2(pixel) + 0.5) * 5.0 / 48.0, 3);
      ASSERT_NEAR(noise.at(pixel.x, pixel.y, 0), edge, 1e-4) << i;
      const float id = noise.at(pixel.x, pixel.y, 1);
      ASSERT_EQ(ids.try_emplace(owner, id).first->second, id) << i;
    }
    EXPECT_EQ(count_levels(channel_of(noise, 1)), 25);
  }
}

/// Its density rises to the right, through a filter.
Document crowded() {
  return document_with(R"(
      {"name": "cracks", "source": "voronoi", "cells": 16, "params": {"density_by": "ramp", "contrast": 8, "relax": 3}},
      {"name": "ramp", "source": "waves", "cells": [1, 1], "params": {"profile": "saw"}, "writes": [],
       "filters": [{"type": "blur", "radius": 0.02}]},
      {"name": "again", "source": "voronoi", "seed": 5, "params": {"points_by": "cracks"}, "writes": []})");
}

double share_on_the_right(const FeaturePoints& listed) {
  const auto right = [&](glm::dvec2 point) { return point.x > listed.period.x / 2; };
  return static_cast<double>(std::ranges::count_if(listed.points, right)) / static_cast<double>(listed.points.size());
}

TEST(Voronoi, FollowsADensityLayerAlikeAtEverySize) {
  const FeaturePoints listed = renderer().feature_points(crowded(), 0);
  // The right half is 8 times as dense, less what the blur carries round the tile's edge.
  EXPECT_NEAR(share_on_the_right(listed), 8.0 / 9, 0.06);
  EXPECT_EQ(renderer().feature_points(changed(crowded(), {"size=3001", "samples=4"}), 0).points, listed.points);
  EXPECT_EQ(renderer().feature_points(crowded(), 2).points, listed.points);
}

TEST(Voronoi, FollowsAnImage) {
  const ScratchFolder folder;
  const std::string halves = (folder / "halves.png").string();
  save_image(image_of({8, 8}, [](double x, double /*y*/) { return x < 0.5 ? 0 : 1; }), halves);
  const Document document =
      changed(crowded(),
              {"layers.0.params.density_by=", "layers.0.params.density_image=" + halves, "layers.0.params.contrast=2"});
  EXPECT_NEAR(share_on_the_right(renderer().feature_points(document, 0)), 0.8, 0.06);
}

TEST(Voronoi, CompilesNothingForOtherNumbersOrPoints) {
  const Document document = free_cells(R"("output": "f2-f1")");
  const Image before = raw_values(document);
  const int compiled = renderer().pipeline().compilations();
  EXPECT_GT(mean_difference(raw_values(changed(document, {"layers.0.params.relax=2.5"})), before), 0.001);
  EXPECT_GT(mean_difference(raw_values(with_cluster(changed(document, {"layers.0.cells=9"}))), before), 0.01);
  EXPECT_EQ(raw_values(document).values, before.values);
  EXPECT_EQ(renderer().pipeline().compilations(), compiled);
}

}  // namespace
}  // namespace cellsmith::test
