// A cone in every cell, true in any proportions, with a frame of its own.
#include "lib/feature_point.glsl"
#include "lib/frame.glsl"
#include "lib/placing.glsl"

// @choice disc Round.
// @choice square With corners.
uniform int framed_form;  // @default disc

Noise framed_noise(vec2 p, Grid grid) {
  vec2 cell = floor(p);
  vec2 offset = fract(p) - 0.5 - 0.2 * cell_point(cell, 1.0, grid);
  vec2 true_offset = offset * true_sides(cell_aspect);
  float away = framed_form == 0 ? length(true_offset) : max(abs(true_offset.x), abs(true_offset.y));
  cell_frame = Frame(offset, vec2(0.3, 0.2), vec2(-0.2, 0.3));
  return Noise(1.0 - 2.0 * away, cell_random(cell, grid).x, 0.5, away);
}
