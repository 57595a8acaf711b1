// Perlin's gradient noise: smooth hills and hollows round 0.5. Clouds, stains and terrain.
// @plain
#include "../lib/corners.glsl"

Noise perlin_noise(vec2 p, Grid grid) {
  Corners random = corner_randoms(floor(p), grid);
  vec2 t = fract(p);
  vec4 ramps = vec4(dot(random_direction(random.top_left, grid), t),
                    dot(random_direction(random.top_right, grid), t - vec2(1.0, 0.0)),
                    dot(random_direction(random.bottom_left, grid), t - vec2(0.0, 1.0)),
                    dot(random_direction(random.bottom_right, grid), t - 1.0));
  // Unit gradients reach at most sqrt(1/2), in the middle of a cell.
  return plain_noise(0.5 + sqrt(0.5) * mix_corners(ramps, quintic_ease(t)));
}
