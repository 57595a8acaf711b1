// Perlin's gradient noise: smooth hills and hollows round 0.5. Clouds, stains and terrain.
// @plain
#include "../lib/corners.glsl"

Noise perlin_noise(vec2 p, Grid grid) {
  Corners random = corner_randoms(floor(p), grid);
  vec2 t = fract(p);
  vec4 ramps = corner_ramps(random, t, grid);
  // Unit gradients reach at most sqrt(1/2), in the middle of a cell.
  return plain_noise(0.5 + sqrt(0.5) * mix_corners(ramps, quintic_ease(t)));
}
