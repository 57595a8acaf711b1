#include "points/point_set.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include "points/in_parallel.hpp"

namespace cellsmith {
namespace {

/// Of several at one place, the first stays.
std::vector<FreePoint> without_twins(const std::vector<FreePoint>& points) {
  std::vector<size_t> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t i) { return std::tuple(points[i].at.x, points[i].at.y, i); });
  const auto together = [&](size_t a, size_t b) { return points[a].at == points[b].at; };
  order.erase(std::unique(order.begin(), order.end(), together), order.end());
  std::ranges::sort(order);
  std::vector<FreePoint> kept(order.size());
  std::ranges::transform(order, kept.begin(), [&](size_t i) { return points[i]; });
  return kept;
}

std::vector<FreePoint> with_edits(const Points& relaxed, const PointSpec& spec) {
  const Torus torus(spec.strewing.period);
  const PointEdits& edits = spec.edits;
  std::vector<FreePoint> points;
  points.reserve(relaxed.size() + edits.placed.size());
  for (int number = 0; number < std::ssize(relaxed); ++number) points.push_back({relaxed[number], number});
  for (const auto& [number, shares] : edits.placed) {
    FreePoint& point = number < std::ssize(relaxed) ? points[number] : points.emplace_back();
    point = {torus.point_at(shares * spec.strewing.extent), number};
  }
  std::erase_if(points, [&](const FreePoint& point) { return edits.removed.contains(point.number); });
  return without_twins(points);
}

/// An outline that depends on the order of its cuts neither in its last bits nor in where it starts.
CellOutline settled(CellOutline outline, const Torus& torus) {
  for (glm::dvec2& corner : outline) corner = torus.on_lattice(corner);
  const auto order = [](glm::dvec2 corner) { return std::pair(corner.x, corner.y); };
  std::rotate(outline.begin(), std::ranges::min_element(outline, {}, order), outline.end());
  return outline;
}

std::vector<FreePoint> second_level(const CellOutline& cell, int number, const PointSpec& spec) {
  std::vector<FreePoint> points;
  for (const glm::dvec2& at : strewn_within(cell, number, spec))
    points.push_back({at, static_cast<int>(points.size())});
  points = without_twins(points);
  const PointTree tree(places_of(points));
  CellCutter cutter(tree);
  for (FreePoint& point : points) point.size = std::sqrt(area_of(cutter.cell_of(point.at, cell, {0, 0})));
  return points;
}

const OuterPoint* with_number(const PointSet& set, int number) {
  const auto found = std::ranges::lower_bound(set, number, {}, [](const auto& outer) { return outer.point.number; });
  return found != set.end() && found->point.number == number ? &*found : nullptr;
}

/// Finds the nearest point that is not at the place itself.
struct NearestNeighbour {
  double least = std::numeric_limits<double>::infinity();

  double squared_reach() const { return least; }
  static bool wants(const Box& /*box*/) { return true; }
  void take(glm::dvec2 other, int /*index*/) {
    least = other == glm::dvec2(0) ? least : std::min(least, squared(other));
  }
};

/// As `turn` in shaders/lib/turn.glsl, which needs no sine.
glm::dvec2 direction_at(double turns) {
  const glm::dvec2 along = 0.5 - glm::fract(turns + glm::dvec2(0.25, 0));
  const glm::dvec2 way = along * (0.5 - glm::abs(along));
  return way / std::sqrt(squared(way));
}

}  // namespace

PointSet edited_set(const Points& relaxed, const PointSpec& spec, const PointSet& earlier) {
  const Torus torus(spec.strewing.period);
  const std::vector<FreePoint> points = with_edits(relaxed, spec);
  const PointTree tree(places_of(points), torus.period());
  const CellOutline bounds = whole_period(torus.period());
  PointSet set(points.size());
  in_parallel(points.size(), [&](size_t first, size_t end) {
    CellCutter cutter(tree);
    for (size_t position = first; position < end; ++position) {
      const size_t i = tree.index_at(position);
      const CellOutline& cell = cutter.cell_of(points[i].at, bounds, points[i].at);
      OuterPoint& outer = set[i];
      outer.point = {points[i].at, points[i].number, std::sqrt(area_of(cell))};
      if (spec.split == 0) continue;
      const CellOutline outline = settled(cell, torus);
      outer.outline = key_of(outline);
      const OuterPoint* before = with_number(earlier, outer.point.number);
      const bool same = before != nullptr && before->outline == outer.outline;
      outer.inner = same ? before->inner : second_level(outline, outer.point.number, spec);
    }
  });
  return set;
}

PointSet orbiting(PointSet set, const Strewing& strewing, double amount, double turns) {
  const Torus torus(strewing.period);
  const PointTree tree(places_of(set), torus.period());
  in_parallel(set.size(), [&](size_t first, size_t end) {
    TreeWalk walk(tree);
    for (size_t position = first; position < end; ++position) {
      const size_t i = tree.index_at(position);
      FreePoint& point = set[i].point;
      NearestNeighbour neighbour;
      walk.run(point.at, {1, 1}, neighbour);
      // The doubled value picks both where the orbit starts and which way it runs.
      const double start = 2 * PointRandom(strewing.seed + 1.0, point.number, 0).next();
      const glm::dvec2 way = direction_at(start + (start < 1 ? turns : -turns));
      point.at = torus.point_at(point.at + way * (amount * std::sqrt(neighbour.least) / 3));
    }
  });
  return set;
}

Points places_of(const PointSet& set) {
  Points places(set.size());
  std::ranges::transform(set, places.begin(), [](const OuterPoint& outer) { return outer.point.at; });
  return places;
}

Points places_of(const std::vector<FreePoint>& points) {
  Points places(points.size());
  std::ranges::transform(points, places.begin(), &FreePoint::at);
  return places;
}

}  // namespace cellsmith
