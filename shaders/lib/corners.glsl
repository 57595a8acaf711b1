// The four corners of a cell, for noise that interpolates between them.
#include "grid.glsl"

struct Corners {
  vec2 top_left;
  vec2 top_right;
  vec2 bottom_left;
  vec2 bottom_right;
};

Corners corner_randoms(vec2 cell, Grid grid) {
  HashKey left = column_key(cell.x, grid);
  HashKey right = column_key(cell.x, 1.0, grid);
  HashKey top = row_key(cell.y, grid);
  HashKey bottom = row_key(cell.y, 1.0, grid);
  return Corners(hash_cell(left, top), hash_cell(right, top), hash_cell(left, bottom), hash_cell(right, bottom));
}

// How far the place `t` in the cell lies from each corner, along that one's random_direction.
vec4 corner_ramps(Corners random, vec2 t, Grid grid) {
  vec4 fractions = vec4(random.top_left.x, random.top_right.x, random.bottom_left.x, random.bottom_right.x);
  vec4 starts = vec4(random.top_left.y, random.top_right.y, random.bottom_left.y, random.bottom_right.y);
  FourTurns ways = four_turns_within_one(fractions);
  if (grid.moving) ways = four_turns(fractions + 0.5 * grid.motion * four_turns(starts + grid.phase).x);
  return vec4(dot(vec2(ways.x[0], ways.y[0]), t), dot(vec2(ways.x[1], ways.y[1]), t - vec2(1.0, 0.0)),
              dot(vec2(ways.x[2], ways.y[2]), t - vec2(0.0, 1.0)), dot(vec2(ways.x[3], ways.y[3]), t - 1.0));
}

// `values` are in the order of Corners.
float mix_corners(vec4 values, vec2 t) {
  vec2 sides = mix(values.xz, values.yw, t.x);
  return mix(sides.x, sides.y, t.y);
}

// Slope and curvature are zero at both ends (Perlin, 2002), so the grid leaves no crease in a normal map.
vec2 quintic_ease(vec2 t) { return t * t * t * (10.0 + t * (6.0 * t - 15.0)); }
