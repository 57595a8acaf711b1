// The grid of cells that a source draws on. Include one hash_*.glsl file first.
//
// A source is given a position near the origin, and `Grid.origin` says which cell lies there.
// Only whole cell numbers ever grow large, so the noise is as precise far away as close by.
#include "noise.glsl"
#include "turn.glsl"

// The period of a grid that does not tile: 2^23 cells, so that cell numbers stay exact in a float.
const float ENDLESS = 8388608.0;

struct Grid {
  vec2 origin;   // The cell at position (0, 0): whole numbers from 0 up to the period.
  vec2 period;   // Whole cells after which the noise repeats.
  vec2 per_period;  // One over that.
  vec2 seed;     // Two whole numbers below 2^24.
  bool moving;   // Constant when compiled, so that still noise pays nothing for motion.
  float motion;  // How far things move, 0 to 1.
  float phase;   // Time, in turns: every whole number gives the same picture.
};

Grid still_grid(vec2 origin, vec2 period, vec2 seed) { return Grid(origin, period, 1.0 / period, seed, false, 0.0, 0.0); }

// Only what enters the hash is wrapped. Wrapping a position would tear the tile at its edge.
// The half keeps a quotient that rounds low from falling into the period before.
float wrap_cell(float cell, float period, float per_period) { return cell - period * floor((cell + 0.5) * per_period); }

float grid_column(float x, Grid grid) { return wrap_cell(x + grid.origin.x, grid.period.x, grid.per_period.x); }

float grid_row(float y, Grid grid) { return wrap_cell(y + grid.origin.y, grid.period.y, grid.per_period.y); }

HashKey column_key(float x, Grid grid) { return hash_column(grid_column(x, grid), grid.seed); }

HashKey row_key(float y, Grid grid) { return hash_row(grid_row(y, grid), grid.seed); }

// The wrapped cell `steps` (-1, 0 or 1) along from one that is wrapped already, for less work.
float next_cell(float wrapped, float steps, float period) {
  if (steps == 0.0) return wrapped;
  if (steps < 0.0) return (wrapped == 0.0 ? period : wrapped) - 1.0;
  return wrapped + 1.0 == period ? 0.0 : wrapped + 1.0;
}

HashKey column_key(float x, float steps, Grid grid) {
  return hash_column(next_cell(grid_column(x, grid), steps, grid.period.x), grid.seed);
}

HashKey row_key(float y, float steps, Grid grid) {
  return hash_row(next_cell(grid_row(y, grid), steps, grid.period.y), grid.seed);
}

// Two random values that belong to a cell.
vec2 cell_random(vec2 cell, Grid grid) { return hash_cell(column_key(cell.x, grid), row_key(cell.y, grid)); }

// Staggered rows each sit half a cell along from the last, which cannot close round an odd number
// of rows. Taking this much off every step closes them with a slight lean and no fault line.
float stagger_lean(Grid grid) { return fract(grid.period.y * 0.5) * grid.per_period.y; }

// How far right a staggered row starts, from 0 up to 1.
float stagger(float y, Grid grid) {
  float row = grid_row(y, grid);
  return fract(fract(row * 0.5) - row * stagger_lean(grid));
}

// A cell's random level in 0..1, which rises and falls as the grid moves.
float random_level(vec2 random, Grid grid) {
  return grid.moving ? mix(random.x, 0.5 + 0.5 * turn(random.y + grid.phase).x, grid.motion) : random.x;
}

// A cell's random unit vector, which turns up to half a turn each way as the grid moves.
vec2 random_direction(vec2 random, Grid grid) {
  return turn(grid.moving ? random.x + 0.5 * grid.motion * turn(random.y + grid.phase).x : random.x);
}

// Noise.facet, for a place `offset` cells from the feature point of the cell with these values.
float facet_ramp(vec2 offset, vec2 random) { return 0.5 + 0.5 * dot(offset, turn(hash_again(random, 1.0).y)); }

// A random shift, in tiles, for the cell whose Noise.cell is this. None where a cell is empty.
vec2 cell_shift(float cell) { return cell == 0.0 ? vec2(0.0) : hash_again(vec2(cell, 0.75), 3.0); }
