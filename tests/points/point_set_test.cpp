#include "points/point_set.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "document/free_points.hpp"

namespace cellsmith::test {
namespace {

Points after_rounds(const Strewing& strewing, int rounds, const DensityMap& map = {}) {
  const Density density(map, strewing);
  Points points = strewn(strewing, density);
  for (int round = 0; round < rounds; ++round) points = relaxed(points, Torus(strewing.period), density);
  return points;
}

/// At its top level within this distance of the middle, and 0 beyond.
DensityMap disc_of(double radius) {
  DensityMap map;
  constexpr int side = DensityMap::side;
  for (int i = 0; i < side * side; ++i) {
    const int x = i % side - side / 2;
    const int y = i / side - side / 2;
    map.levels.push_back(x * x + y * y < radius * radius * side * side ? DensityMap::top_level : 0);
  }
  return map;
}

glm::dvec2 shortest_way(glm::dvec2 way, glm::dvec2 period) { return way - period * glm::round(way / period); }

/// Each bit of each coordinate counts.
std::uint64_t checksum_of(const Points& points) {
  std::uint64_t sum = 0;
  for (const glm::dvec2& point : points) {
    for (const double coordinate : {point.x, point.y})
      sum = sum * 1000003 + static_cast<std::uint64_t>(static_cast<std::int64_t>(coordinate * 0x1p22));
  }
  return sum;
}

/// Saved documents keep their pixels only while these numbers hold, on any processor and with any library.
TEST(FreePoints, AreTheSameOnEveryMachine) {
  const Strewing strewing{.period{40, 30}, .extent{40, 30}, .seed{12345, 678}, .contrast = 7};
  EXPECT_EQ(checksum_of(after_rounds(strewing, 0)), 9651826012472100096U);
  EXPECT_EQ(checksum_of(after_rounds(strewing, 12)), 15834469193895183616U);
  const Points crowded = after_rounds(strewing, 12, disc_of(0.2));
  EXPECT_EQ(checksum_of(crowded), 16697151694035183552U);
  const PointSet split = edited_set(crowded, {.strewing = strewing, .split = 5, .split_relax = 2.5});
  EXPECT_EQ(checksum_of(places_of(split[7].inner)), 5774541593822742336U);
}

TEST(Relaxation, MovesEachPointToTheMeanOfThePlacesNearestToIt) {
  const Strewing strewing{.period{4, 3}, .seed{5, 6}};
  const glm::dvec2 period(strewing.period);
  const Points before = after_rounds(strewing, 0);
  constexpr int side = 120;
  std::vector<glm::dvec3> sums(before.size(), glm::dvec3(0));
  for (int i = 0; i < side * side; ++i) {
    const glm::dvec2 place = (glm::dvec2(glm::ivec2(i % side, i / side)) + 0.5) * period / double{side};
    const auto way_from = [&](glm::dvec2 point) { return shortest_way(place - point, period); };
    const auto own = std::ranges::min_element(before, {}, [&](glm::dvec2 point) { return squared(way_from(point)); });
    sums[own - before.begin()] += glm::dvec3(way_from(*own), 1);
  }
  const Points after = after_rounds(strewing, 1);
  for (size_t i = 0; i < before.size(); ++i)
    EXPECT_LT(glm::distance(shortest_way(after[i] - before[i], period), glm::dvec2(sums[i]) / sums[i].z), 0.01) << i;
}

TEST(Relaxation, KeepsCellsThirtyTimesNarrowerWhereTheDensityIsHigh) {
  constexpr double radius = 0.05;
  const Strewing strewing{.period{32, 32}, .extent{32, 32}, .seed{7, 8}, .contrast = 30};
  for (const int rounds : {0, 30}) {
    const Points points = after_rounds(strewing, rounds, disc_of(radius));
    const auto inside = static_cast<double>(
        std::ranges::count_if(points, [](glm::dvec2 point) { return glm::length(point / 32.0 - 0.5) < radius; }));
    const double share = std::numbers::pi * radius * radius;
    EXPECT_NEAR(std::sqrt(inside / share / ((1024 - inside) / (1 - share))), 30, 5) << rounds;
  }
}

TEST(Density, MovesFewPointsWhenItChangesALittle) {
  const Strewing strewing{.period{64, 64}, .extent{64, 64}, .seed{9, 10}, .contrast = 5};
  const Points before = after_rounds(strewing, 0, disc_of(0.3));
  const Points after = after_rounds(strewing, 0, disc_of(0.301));
  int moved = 0;
  for (size_t i = 0; i < before.size(); ++i) moved += before[i] == after[i] ? 0 : 1;
  EXPECT_GT(moved, 0);
  EXPECT_LT(moved, 4096 / 40);
}

TEST(EditedSet, KeepsNumbersWrapsPlacesAndMergesTwins) {
  PointSpec spec{.strewing{.period{2, 2}, .extent{2, 2}}};
  const Points made = after_rounds(spec.strewing, 1);
  remove_point(spec.edits, 1);
  spec.edits.placed[2] = {1.25, -0.25};
  const int gone = add_point(spec.edits, {0.1, 0.1});
  const int kept = add_point(spec.edits, {0.5, 0.5});
  add_point(spec.edits, {0.25, 0.75});
  remove_point(spec.edits, gone);
  const PointSet set = edited_set(made, spec);
  std::vector<int> numbers;
  double area = 0;
  for (const OuterPoint& outer : set) {
    numbers.push_back(outer.point.number);
    area += outer.point.size * outer.point.size;
  }
  EXPECT_EQ(numbers, (std::vector{0, 2, 3, kept}));
  EXPECT_EQ(places_of(set), (Points{made[0], {0.5, 1.5}, made[3], {1, 1}}));
  EXPECT_NEAR(area, 4, 1e-9);
}

TEST(EditedSet, PutsASecondLevelInsideEachCellWhateverCameBefore) {
  PointSpec spec{.strewing{.period{6, 5}, .extent{6, 5}, .seed{1, 1}}, .split = 7, .split_relax = 3};
  const Points made = after_rounds(spec.strewing, 0);
  const PointSet earlier = edited_set(made, spec);
  spec.edits.placed[4] = {0.3, 0.6};
  const PointSet set = edited_set(made, spec, earlier);
  const PointSet fresh = edited_set(made, spec);
  int unchanged = 0;
  for (size_t i = 0; i < set.size(); ++i) {
    EXPECT_EQ(places_of(set[i].inner), places_of(fresh[i].inner));
    unchanged += places_of(set[i].inner) == places_of(earlier[i].inner) ? 1 : 0;
    ASSERT_EQ(set[i].inner.size(), 7);
    for (const FreePoint& inner : set[i].inner) {
      const auto distance = [&](const OuterPoint& outer) {
        return squared(shortest_way(set[i].point.at + inner.at - outer.point.at, {6, 5}));
      };
      EXPECT_EQ(std::ranges::min_element(set, {}, distance) - set.begin(), i);
    }
  }
  EXPECT_GE(unchanged, 14);
}

}  // namespace
}  // namespace cellsmith::test
