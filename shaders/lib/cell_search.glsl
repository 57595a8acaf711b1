// The search for the feature points round a place (Worley, 1996), made exact.
//
// The bound. An output depends only on the points within some distance of the place, its `reach`,
// and visiting more points never raises that. No metric is below the distance on one axis, a size
// handicap only adds to it, and a point stays `margin` inside its cell. So only the cells that
// meet a box of
//
//     reach - margin
//
// to each side can matter, counted in row heights along y. For nearly every place the box lies
// within the nine nearest cells. The rest go on through what is left of it, or ring by ring until
// the `clearance`, within which every point has been visited, passes the reach.
#include "border.glsl"
#include "feature_point.glsl"
#include "smooth_minimum.glsl"

const int SQUARE = 0;
const int HEX = 1;
const int BRICK = 2;

const int SEARCH_EXACT = 0;
const int SEARCH_3X3 = 1;
const int SEARCH_2X2 = 2;

// Everything but the floats should be constant when compiled.
struct Cells {
  int lattice;
  int search;
  Metric metric;
  float jitter;
  bool uneven;     // Whether each point carries a random handicap, which shrinks its cell.
  float handicap;  // The largest one, in cells.
};

struct Search {
  bool for_borders;  // Whether it collects distances to borders, or to points.
  int rank;          // How many of the smallest must be right, 1 to 4.
  float slack;       // Those this far above the smallest need not be.
  vec4 smallest;     // The four smallest so far, in order.
  vec2 nearest;      // From the place to its nearest point.
  vec2 random;       // That point's random values.
};

const float FAR_AWAY = 1e6;

float row_height(Cells cells) { return cells.lattice == HEX ? sqrt(0.75) : 1.0; }

float row_start(float y, Cells cells, Grid grid) { return cells.lattice == SQUARE ? 0.0 : stagger(y, grid); }

float point_handicap(vec2 random, Cells cells) {
  return cells.uneven ? cells.handicap * hash_again(random, 2.0).x : 0.0;
}

// Plain Euclidean distances are compared squared, and their roots taken once at the end.
bool compares_squares(Cells cells) { return cells.metric.kind == EUCLIDEAN && !cells.uneven; }

// `middle` runs from the place to the middle of the cell.
void visit_cell(inout Search search, vec2 middle, HashKey column, HashKey row, Cells cells, Grid grid) {
  vec2 random = hash_cell(column, row);
  vec2 point = feature_point(middle, column, row, cells.jitter, grid) * vec2(1.0, row_height(cells));
  float handicap = point_handicap(random, cells);
  float found;
  if (search.for_borders) {
    float lead = handicap - point_handicap(search.random, cells);
    found = cells.uneven ? curved_border(search.nearest, point, lead, cells.metric)
                         : border_distance(search.nearest, point, cells.metric);
    // A point has no border with itself. Distinct points are at least 2^-16 apart.
    vec2 gap = point - search.nearest;
    found = dot(gap, gap) > 1e-11 ? found : FAR_AWAY;
  } else {
    found = compares_squares(cells) ? dot(point, point) : metric_length(point, cells.metric) + handicap;
    bool nearer = found < search.smallest.x;
    search.nearest = nearer ? point : search.nearest;
    search.random = nearer ? random : search.random;
  }
  search.smallest = keep_smallest(search.smallest, found);
}

// Visits the cells round the place in the row `steps` below `y`, all but the left one unless `whole`.
// Returns the place's distance to the nearest side of its cell in that row.
float visit_row(inout Search search, vec2 p, float y, float steps, bool whole, Cells cells, Grid grid) {
  float x = p.x - row_start(y + steps, cells, grid);
  float column = floor(cells.search == SEARCH_2X2 ? x + 0.5 : x);
  vec2 middle = vec2(column - x, y - p.y) + vec2(0.5, 0.5 + steps);
  HashKey row = row_key(y, steps, grid);
  // Written as a loop that the compiler unrolls late, once it has dropped the choices not taken.
  for (int i = -1; i <= 1; ++i) {
    bool wanted = i < 0 ? whole : i == 0 || cells.search != SEARCH_2X2;
    if (wanted) visit_cell(search, middle + vec2(i, 0.0), column_key(column, float(i), grid), row, cells, grid);
  }
  return 0.5 - abs(middle.x);
}

// No point that is further away can change the result.
float search_reach(Search search, Cells cells) {
  vec4 f = compares_squares(cells) && !search.for_borders ? sqrt(search.smallest) : search.smallest;
  float reach = search.rank == 1 ? f.x : search.rank == 2 ? f.y : search.rank == 3 ? f.z
              : min(f.w, f.x + smoothing_level(f, search.slack));
  if (!search.for_borders) return reach;
  // border.glsl gives the least border distance that a point so far away can have.
  return metric_length(search.nearest, cells.metric) + point_handicap(search.random, cells) +
         2.0 * metric_steepness(cells.metric) * reach;
}

// Whether a point `clearance` or more away could still change the result.
bool reaches_past(Search search, float clearance, Cells cells) { return search_reach(search, cells) > clearance; }

// Visits the cell at `offset` from the place's own, and moves on to the next. A finished ring raises the clearance.
void walk_ring(inout Search search, inout vec2 offset, inout float clearance, float spare, vec2 p, float row,
               Cells cells, Grid grid) {
  float y = row + offset.y;
  float x = p.x - row_start(y, cells, grid);
  vec2 cell = vec2(floor(x) + offset.x, y);
  visit_cell(search, cell - vec2(x, p.y) + 0.5, column_key(cell.x, grid), row_key(cell.y, grid), cells, grid);

  // The diagonals tell which side of the ring this is. Back at the top left corner, the ring is
  // done, and the next one starts a cell further out.
  float sum = offset.x + offset.y;
  float difference = offset.x - offset.y;
  offset += difference > 0.0 ? (sum < 0.0 ? vec2(1.0, 0.0) : vec2(0.0, 1.0))
                             : (sum > 0.0 ? vec2(-1.0, 0.0) : difference < 0.0 ? vec2(0.0, -1.0) : vec2(1.0, 0.0));
  bool closed = difference == -1.0 && sum < 0.0;
  clearance = closed ? max(clearance, (spare - offset.x) * row_height(cells)) : clearance;
  offset -= float(closed);
}

// A walk over the rest of the box, row by row. Its cells count from the place's own.
struct Outskirts {
  vec2 next;   // Far to the left at the start of a row.
  bool begun;  // Until then `next` is the ninth cell.
  float span;  // From the place to the box's left and right.
  float side;  // The nine go at least so far each way.
};

// Visits the next cell. Returns whether there is another.
bool walk_outskirts(inout Search search, inout Outskirts walk, vec2 p, Cells cells, Grid grid) {
  float y = floor(p.y) + walk.next.y;
  float x = p.x - row_start(y, cells, grid);
  bool beside_the_nine = abs(walk.next.y) < 2.0;
  float column = max(walk.next.x, floor(x - floor(x) - walk.span));
  column = beside_the_nine && walk.begun && abs(column) < 2.0 ? 2.0 : column;
  vec2 cell = vec2(floor(x) + column, y);
  visit_cell(search, cell - vec2(x, p.y) + 0.5, column_key(cell.x, grid), row_key(cell.y, grid), cells, grid);

  // No true reach is above 12 cells.
  float reach = min(search_reach(search, cells), 12.0);
  walk.span = reach - point_margin(cells.jitter, grid);
  float rows = reach * (1.0 / row_height(cells)) - point_margin(cells.jitter, grid);
  column = beside_the_nine && column == -2.0 ? 2.0 : column + 1.0;
  float row = walk.begun ? walk.next.y + 1.0 : floor(p.y - floor(p.y) - rows);
  row = row >= -1.0 && walk.span <= walk.side ? max(row, 2.0) : row;
  walk.next = walk.begun && column <= x - floor(x) + walk.span ? vec2(column, walk.next.y) : vec2(-FAR_AWAY, row);
  walk.begun = true;
  return walk.next.y <= p.y - floor(p.y) + rows;
}

void run_search(inout Search search, vec2 p, Cells cells, Grid grid) {
  float row = floor(cells.search == SEARCH_2X2 ? p.y + 0.5 : p.y);
  float side = visit_row(search, p, row, -1.0, true, cells, grid);
  side = min(side, visit_row(search, p, row, 0.0, cells.search != SEARCH_EXACT, cells, grid));
  if (cells.search == SEARCH_2X2) return;
  side = min(side, visit_row(search, p, row, 1.0, true, cells, grid));
  if (cells.search == SEARCH_3X3) return;

  Outskirts walk = Outskirts(vec2(-1.0, 0.0), false, 1.0, 1.0 + side);
  // A loop, not a branch: llvmpipe runs all of a branch that nobody takes, but only one turn
  // of a loop. That turn is not wasted, for it visits the ninth cell.
#if __VERSION__ >= 300
  if ((search.rank == 1 || search.rank == 2) && !cells.uneven) {
    // These seldom need a second turn, and a ring has less to keep track of than the box.
    float margin = point_margin(cells.jitter, grid);
    float clearance = min(1.0 + margin + side, (1.5 + margin - abs(row + 0.5 - p.y)) * row_height(cells));
    // Further staggered rows may have a side anywhere, so later rings count on none of that distance.
    float spare = cells.lattice == SQUARE ? clearance - 1.0 : margin;
    do {
      walk_ring(search, walk.next, clearance, spare, p, row, cells, grid);
    } while (reaches_past(search, clearance, cells));
  } else {
    bool more;
    do {
      more = walk_outskirts(search, walk, p, cells, grid);
    } while (more);
  }
#else
  // WebGL 1 wants a constant bound. The largest box has 25 x 29 cells.
  for (int i = 0; i < 725; ++i) {
    if (!walk_outskirts(search, walk, p, cells, grid)) break;
  }
#endif
}

// Finds the nearest points. `smallest` holds F1 to F4, of which the first `rank` are right.
Search find_points(vec2 p, int rank, float slack, Cells cells, Grid grid) {
  Search search = Search(false, rank, slack, vec4(FAR_AWAY), vec2(0.0), vec2(0.0));
  run_search(search, p, cells, grid);
  if (compares_squares(cells)) search.smallest = sqrt(search.smallest);
  return search;
}

// The distance to the border of the cell that find_points found, with its corners rounded off
// over `rounding` cells. Rounded corners lie inside the cell, and past them the result is negative.
// Where borders curve it is an estimate; true_edge.glsl has the true distance.
float edge_distance(vec2 p, Search points, float rounding, Cells cells, Grid grid) {
  Search search = Search(true, 4, rounding, vec4(FAR_AWAY), points.nearest, points.random);
  run_search(search, p, cells, grid);
  return smooth_minimum(search.smallest, rounding);
}
