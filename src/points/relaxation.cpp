#include "points/relaxation.hpp"

#include <cmath>

#include "points/in_parallel.hpp"

namespace cellsmith {
namespace {

/// Lloyd's method settles where the points are as dense as the root of the weight (Gersho, 1979), so the weight is the
/// density squared.
///
/// The triangle from the point to each side is weighed in strips, each half as far out as the last. A point on the rim
/// of a crowd has a long cell, and fewer samples would miss the heavy end that holds it there.
glm::dvec2 weighted_centroid(const CellOutline& cell, glm::dvec2 point, const Density& density) {
  const double own = density.at(point);
  glm::dvec2 moment(0);
  double mass = 0;
  for (size_t i = 0, last = cell.size() - 1; i < cell.size(); last = i++) {
    const glm::dvec2 middle = 0.5 * (cell[last] + cell[i]);
    const double area = cross(cell[last], cell[i]);
    for (double outer = 1; outer > 0;) {
      const double inner = outer == 1 || squared(middle * outer) * own > 0.25 ? outer / 2 : 0;
      // Where along the triangle the strip has its own centroid.
      const glm::dvec2 at = middle * (outer * (inner > 0 ? 7.0 / 9 : 2.0 / 3));
      const double dense = density.at(point + at);
      const double weight = area * (outer * outer - inner * inner) * dense * dense;
      moment += at * weight;
      mass += weight;
      outer = inner;
    }
  }
  return mass > 0 ? moment / mass : glm::dvec2(0);
}

/// The place that lies `turn` of the way round the cell by area, from its point's right, and `reach` of the way out.
/// It glides as the cell changes shape, even where that gains or loses a side.
glm::dvec2 place_within(const CellOutline& cell, double turn, double reach) {
  const size_t sides = cell.size();
  size_t side = 0;
  while (side < sides && (cell[side].y > 0 || cell[(side + 1) % sides].y <= 0)) ++side;
  if (side == sides) return {0, 0};
  const auto twice_area = [&] { return cross(cell[side], cell[(side + 1) % sides]); };
  double left = 2 * turn * area_of(cell) + twice_area() * cell[side].y / (cell[side].y - cell[(side + 1) % sides].y);
  for (size_t passed = 0; passed < sides && left >= twice_area(); ++passed) {
    left -= twice_area();
    side = (side + 1) % sides;
  }
  const double along = twice_area() > left ? left / twice_area() : 1;
  return (cell[side] + (cell[(side + 1) % sides] - cell[side]) * along) * reach;
}

}  // namespace

Points strewn(const Strewing& strewing, const Density& density) {
  const Torus torus(strewing.period);
  Points points;
  for (int number = 0; number < strewing.period.x * strewing.period.y; ++number) {
    PointRandom random(strewing.seed, number, 0);
    points.push_back(torus.point_at(density.pick(random)));
  }
  return points;
}

Points relaxed(const Points& points, const Torus& torus, const Density& density, double share) {
  const PointTree tree(points, torus.period());
  const CellOutline bounds = whole_period(torus.period());
  Points moved(points.size());
  in_parallel(points.size(), [&](size_t first, size_t end) {
    CellCutter cutter(tree);
    for (size_t position = first; position < end; ++position) {
      const size_t i = tree.index_at(position);
      const CellOutline& cell = cutter.cell_of(points[i], bounds, points[i]);
      const glm::dvec2 way = density.even() ? centroid_of(cell) : weighted_centroid(cell, points[i], density);
      moved[i] = torus.point_at(points[i] + way * share);
    }
  });
  return moved;
}

Points strewn_within(const CellOutline& cell, int number, const PointSpec& spec) {
  const Torus torus(spec.strewing.period);
  PointRandom random(spec.strewing.seed, number, 1);
  Points points(spec.split);
  for (glm::dvec2& point : points) {
    const double turn = random.next();
    point = torus.on_lattice(place_within(cell, turn, std::sqrt(random.next())));
  }
  for (int round = 0; round < spec.split_relax; ++round) {
    const PointTree tree(points);
    CellCutter cutter(tree);
    const double share = std::min(spec.split_relax - round, 1.0);
    for (glm::dvec2& point : points)
      point = torus.on_lattice(point + centroid_of(cutter.cell_of(point, cell, {0, 0})) * share);
  }
  return points;
}

}  // namespace cellsmith
