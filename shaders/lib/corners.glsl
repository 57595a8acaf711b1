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

// `values` are in the order of Corners.
float mix_corners(vec4 values, vec2 t) {
  vec2 sides = mix(values.xz, values.yw, t.x);
  return mix(sides.x, sides.y, t.y);
}

// Slope and curvature are zero at both ends (Perlin, 2002), so the grid leaves no crease in a normal map.
vec2 quintic_ease(vec2 t) { return t * t * t * (10.0 + t * (6.0 * t - 15.0)); }
