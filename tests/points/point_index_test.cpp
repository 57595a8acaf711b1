#include "points/point_index.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

#include "points/relaxation.hpp"

namespace cellsmith::test {
namespace {

constexpr glm::ivec2 tile_cells{4, 3};
constexpr glm::dvec2 crowd_middle{3.99, 1.2};

enum class Layout { even, cluster, ring, line };
constexpr std::array layouts{Layout::even, Layout::cluster, Layout::ring, Layout::line};

/// All but the even one lie across the tile's edge, with three points far from the rest.
Points laid_out(Layout layout, int count) {
  Points points{{1.1, 0.3}, {2.3, 2.1}, {1.7, 1.4}};
  PointRandom numbers({1, 2}, count, 0);
  for (int i = 0; i < count; ++i) {
    const double along = numbers.next();
    const double out = numbers.next();
    const glm::dvec2 way(std::cos(2 * std::numbers::pi * along), std::sin(2 * std::numbers::pi * along));
    const std::array places{glm::dvec2(along, out) * glm::dvec2(tile_cells),
                            crowd_middle + way * (0.02 * std::sqrt(out)), crowd_middle + way * 0.8,
                            crowd_middle + glm::dvec2(0.9, 0.3) * (i / (count - 1.0) - 0.5)};
    points.push_back(Torus(tile_cells).point_at(places.at(static_cast<size_t>(layout))));
  }
  return points;
}

PointIndex indexed(const Points& points, const PointQuery& query) {
  return index_of(points, {.high = tile_cells}, glm::dvec2(tile_cells), query);
}

/// Every other one is near a point, so that the crowds are looked into.
Points probes(const Points& points, int count) {
  Points places;
  PointRandom numbers({3, 4}, 0, 0);
  for (int i = 0; i < count; ++i) {
    const glm::dvec2 random{numbers.next(), numbers.next()};
    const glm::dvec2 near = points[i * points.size() / count] + (random - 0.5) * 0.01;
    places.push_back(Torus(tile_cells).point_at(i % 2 == 0 ? random * glm::dvec2(tile_cells) : near));
  }
  return places;
}

/// The distances to the nearest points, or to the nearest Euclidean borders.
std::vector<double> answer(const Points& points, glm::dvec2 place, const PointQuery& query) {
  std::vector<double> found;
  for (const glm::dvec2& point : points) found.push_back(metric_order(point - place, query.exponent));
  if (query.borders) {
    const size_t own = std::ranges::min_element(found) - found.begin();
    const double least = found[own];
    for (size_t i = 0; i < points.size(); ++i)
      found[i] = i == own ? 100 : (found[i] - least) / (2 * glm::distance(points[i], points[own]));
  }
  std::ranges::partial_sort(found, found.begin() + query.rank);
  found.resize(query.rank);
  return found;
}

void expect_complete_lists(const Points& points, const PointQuery& query, int tiles) {
  Points copies;
  for (int y = -tiles; y <= tiles; ++y) {
    for (int x = -tiles; x <= tiles; ++x) {
      for (const glm::dvec2& point : points) copies.push_back(point + glm::dvec2(glm::ivec2(x, y) * tile_cells));
    }
  }
  const PointIndex index = indexed(points, query);
  for (const glm::dvec2& place : probes(points, 40)) {
    Points listed;
    for (const Candidate& candidate : index.node_at(place).candidates) listed.push_back(candidate.at);
    ASSERT_GE(std::ssize(listed), query.rank);
    ASSERT_NEAR(answer(listed, place, query).back(), answer(copies, place, query).back(), 1e-9)
        << "exponent " << query.exponent << ", rank " << query.rank << ", " << points.size() << " points";
  }
}

constexpr std::array queries{PointQuery{2, 1},   PointQuery{2, 4},       PointQuery{1, 2},      PointQuery{INFINITY, 3},
                             PointQuery{3.5, 2}, PointQuery{2, 1, true}, PointQuery{2, 4, true}};

TEST(PointIndex, ListsAllThatBruteForceFinds) {
  for (const Layout layout : layouts) {
    for (const PointQuery& query : queries) expect_complete_lists(laid_out(layout, 150), query, 1);
  }
}

TEST(PointIndex, ListsFarCopiesOfALonePoint) {
  for (const PointQuery& query : queries) expect_complete_lists({{0.25, 2.75}}, query, 4);
}

TEST(PointIndex, HasNoLongerListsForMorePoints) {
  for (const PointQuery& query : {PointQuery{2, 2}, PointQuery{1, 1}, PointQuery{2, 1, true}}) {
    for (const auto& [layout, count] : {std::pair(Layout::even, 6000), {Layout::cluster, 6000}, {Layout::ring, 600}}) {
      const Points points = laid_out(layout, count);
      const PointIndex index = indexed(points, query);
      size_t longest = 0;
      for (const glm::dvec2& place : probes(points, 2000))
        longest = std::max(longest, index.node_at(place).candidates.size());
      EXPECT_LE(longest, (layout == Layout::ring ? 3 : 1) * usual_list_length(query)) << count;
      EXPECT_LT(index.nodes.size(), layout == Layout::ring ? 40 * count : 4 * count);
    }
  }
}

}  // namespace
}  // namespace cellsmith::test
