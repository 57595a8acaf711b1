// Random values at the corners of the cells, blended between them: soft, blocky blotches.
// @plain
#include "../lib/corners.glsl"

// How the corners are blended.
// @choice linear Straight ramps, with creases along the grid.
// @choice cubic No creases in the value.
// @choice quintic No creases in the value or in its normal map.
uniform int value_interpolation;  // @default quintic

Noise value_noise(vec2 p, Grid grid) {
  Corners random = corner_randoms(floor(p), grid);
  vec4 levels = vec4(random_level(random.top_left, grid), random_level(random.top_right, grid),
                     random_level(random.bottom_left, grid), random_level(random.bottom_right, grid));
  vec2 t = fract(p);
  t = value_interpolation == 0 ? t : value_interpolation == 1 ? smoothstep(0.0, 1.0, t) : quintic_ease(t);
  return plain_noise(mix_corners(levels, t));
}
