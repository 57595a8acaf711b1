// Lets a whole fragment shader stand as a source, whose one cell is its picture.
#include "../lib/grid.glsl"
#include "../lib/packed_color.glsl"

// The shader's gl_FragCoord at `p`, in the copy of the picture whose corner is at `copy`.
// Rounding to 1/64 of a pixel brings back the exact middles that shaders count on.
vec2 shader_pixel(vec2 p, vec2 copy, Grid grid, vec2 size) {
  vec2 origin = grid.origin - ENDLESS * step(0.5 * ENDLESS, grid.origin);
  vec2 place = grid.period.x < ENDLESS ? p - copy : p + origin;
  return floor(64.0 * size * vec2(place.x, 1.0 - place.y) + 0.5) / 64.0;
}

// Where the picture wraps, a pixel's neighbours are in another copy of it, and derivatives would see the jump. So a
// shader that takes them is run for the even and for the odd copies, across and down, each going on past its own
// edges. Every pixel of a draw makes the same runs, as GLSL demands, and keeps the one for its own copy.

// The least and the greatest `p` of the whole draw.
vec4 shader_span;

// How many kinds of copy the draw meets, across and down: one or two.
vec2 copies_met(Grid grid) {
  return grid.period.x < ENDLESS ? 1.0 + min(floor(shader_span.zw) - floor(shader_span.xy), 1.0) : vec2(1.0);
}

// The nearest copy of the kind that run number `run` draws. Halfway between two it leans to the side of a block's
// other pixel, which lies just there in a picture one pixel wide or high.
vec2 copy_in_run(vec2 p, float run, vec2 met) {
  vec2 kind = floor(shader_span.xy) + vec2(mod(run, met.x), floor(run / met.x));
  return kind + 2.0 * (met - 1.0) * floor(0.5 * (p - kind) + vec2(0.24, 0.26));
}
