#pragma once

#include "points/cell_outline.hpp"
#include "points/density.hpp"
#include "points/torus.hpp"

/// Strews points at random, and evens them out by Lloyd's method (1982): in each round, every point moves to the
/// centroid of its cell. Only +, -, *, / and sqrt are used, each rounded by itself as IEEE 754 lays down, and the build
/// forbids fusing them. So the points are the same on every machine.
namespace cellsmith {

using Points = std::vector<glm::dvec2>;

/// One for each cell of the period.
Points strewn(const Strewing& strewing, const Density& density);

/// After `share` of one more round, in which they keep to the density.
Points relaxed(const Points& points, const Torus& torus, const Density& density, double share = 1);

/// The spec's second level within one cell, whose point has this number, and from that point.
Points strewn_within(const CellOutline& cell, int number, const PointSpec& spec);

}  // namespace cellsmith
