// The true distance to a cell's border in the plane, where borders curve too.
//
// The cell is what no rival takes, so the distance is the least of those to each rival's ground. That holds
// as well for a cell that does not lie round its place in the grid, and a rival that has been swallowed adds
// nothing nearer. The search and its bound are those of cell_search.glsl.
#include "cell_search.glsl"
#include "true_border.glsl"

// A walk outwards from the place's own cell, and the point that it last came to.
struct RivalWalk {
  vec2 offset;
  float clearance;
  vec2 point;
  float lead;
};

// Takes one step. Returns whether that cell's point may have a border near enough to change the result.
bool meets_rival(inout RivalWalk walk, Search borders, vec2 p, Cells cells, Grid grid) {
  vec2 sides = 0.5 - abs(fract(p) - 0.5);
  float spare = point_margin(cells.jitter, grid) + (cells.lattice == SQUARE ? min(sides.x, sides.y) : 0.0);
  bool first = walk.offset == vec2(0.0);
  Search met = Search(false, 1, 0.0, vec4(FAR_AWAY), vec2(0.0), vec2(0.0));
  walk_ring(met, walk.offset, walk.clearance, spare, p, floor(p.y), cells, grid);
  if (first) walk.offset = vec2(-1.0);
  walk.point = met.nearest;
  walk.lead = point_handicap(met.random, cells) - point_handicap(borders.random, cells);

  float excess = metric_length(walk.point, cells.metric) + walk.lead - metric_length(borders.nearest, cells.metric);
  float limit = min(borders.smallest.w, borders.smallest.x + borders.slack);
  vec2 gap = walk.point - borders.nearest;
  return dot(gap, gap) > 1e-11 && excess < 2.0 * metric_steepness(cells.metric) * limit;
}

// As edge_distance, for every metric and with handicaps. It visits as many cells as it takes, whatever cells.search says.
float true_edge_distance(vec2 p, Search points, float rounding, Cells cells, Grid grid) {
  Search borders = Search(true, 4, rounding, vec4(FAR_AWAY), points.nearest, points.random);
  RivalWalk walk = RivalWalk(vec2(0.0), 0.0, vec2(0.0), 0.0);
  // No reach is above 12 cells, and 15 rings, or 961 cells, clear that.
  for (int i = 0; i < 961; ++i) {
    bool met = false;
#if __VERSION__ >= 300
    // llvmpipe would run the branch below for every cell, so this passes over those that do not need it. The test is at
    // the top, because Mesa 22 can change what a pixel's last turn worked out while its neighbours take more turns.
    while (!met && reaches_past(borders, walk.clearance, cells)) met = meets_rival(walk, borders, p, cells, grid);
#else
    met = meets_rival(walk, borders, p, cells, grid);
#endif
    if (met) {
      borders.smallest = keep_smallest(borders.smallest, true_border(points.nearest, walk.point, walk.lead, cells.metric));
    }
    if (!reaches_past(borders, walk.clearance, cells)) break;
  }
  return smooth_minimum(borders.smallest, rounding);
}
