// Hashing is most of a search, and neighbouring pixels hash the same cells. So the vertex stage lists the LISTED points
// that are nearest to the middle of each patch, and its fragments look only at those. It serves even cells in the
// Euclidean metric. In a plane z is 0.
#include "../lib/cell_search3.glsl"

// The cells within two steps of a place's own are numbered from 0, along x first.
vec3 numbered_cell(int number) {
  vec2 lines = floor((float(number) + 0.5) * vec2(0.2, 0.04));
  return vec3(float(number) - 5.0 * lines.x - 2.0, lines.x - 5.0 * lines.y - 2.0, lines.y - 2.0);
}

// In a plane, where rows may be staggered. z: from the place to the cell's middle, along x.
vec3 numbered_cell(int number, vec2 p, Cells cells, Grid grid) {
  vec2 steps = numbered_cell(number).xy;
  float y = floor(p.y) + steps.y;
  float x = p.x - row_start(y, cells, grid);
  return vec3(floor(x) + steps.x, y, floor(x) - x + steps.x + 0.5);
}
