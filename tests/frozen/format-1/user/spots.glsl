// A soft spot in each cell.
#include "lib/grid.glsl"

uniform float spots_radius;  // @range 0 1 @default 0.4

Noise spots_noise(vec2 p, Grid grid) {
  vec2 random = cell_random(floor(p), grid);
  vec2 offset = fract(p) - 0.5;
  float spot = 1.0 - smoothstep(0.0, spots_radius, length(offset));
  return Noise(spot * random_level(random, grid), 0.1 + 0.9 * random.y, facet_ramp(offset, random), length(offset));
}
