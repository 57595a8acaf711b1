// Gradient noise on a lattice of triangles: like Perlin's, with more contrast and no square grain.
// @row_height 0.8660254037844386
// @plain
#include "../lib/grid.glsl"

// What one vertex adds at `place`. Both count steps along the lattice's two axes, which meet at
// 60 degrees, from the vertex `base` at the start of the place's row.
float simplex_vertex(vec2 place, vec2 vertex, vec2 base, float row_step, Grid grid) {
  // A vertex is named by its row and the column it falls in, so the same one is found past a seam.
  float row = base.y + vertex.y;
  float column = floor(base.x + vertex.x + vertex.y * row_step - stagger(row, grid) + 0.5);
  vec2 steps = place - vertex;
  vec2 offset = vec2(steps.x + 0.5 * steps.y, sqrt(0.75) * steps.y);
  // 0.75 is a triangle's height squared: a vertex stops counting at the far side of its triangles.
  float falloff = max(0.75 - dot(offset, offset), 0.0);
  falloff *= falloff;
  return falloff * falloff * dot(random_direction(cell_random(vec2(column, row), grid), grid), offset);
}

Noise simplex_noise(vec2 p, Grid grid) {
  float row_step = 0.5 - stagger_lean(grid);
  float row = floor(p.y);
  float start = stagger(row, grid);
  float along = p.x - start - row_step * (p.y - row);
  vec2 base = vec2(start + floor(along), row);
  vec2 place = vec2(fract(along), p.y - row);

  float sum = simplex_vertex(place, vec2(1.0, 0.0), base, row_step, grid) +
              simplex_vertex(place, vec2(0.0, 1.0), base, row_step, grid) +
              simplex_vertex(place, vec2(step(1.0, place.x + place.y)), base, row_step, grid);
  // The sum peaks at 1/16, halfway along a side with both gradients facing it.
  return plain_noise(clamp(0.5 + 8.0 * sum, 0.0, 1.0));
}
