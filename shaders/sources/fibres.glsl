// Loose strands that cross one another, one from each cell: paper, felt, hairs and creases.
#include "../lib/cell_box.glsl"
#include "../lib/feature_point.glsl"
#include "../lib/frame.glsl"

// How long the longest strands are, in cells. The shortest are half that.
uniform float fibres_length;  // @range 0.1 4 @default 3

// How wide a strand is at its middle, in cells. It tapers to both ends.
uniform float fibres_width;  // @range 0.001 1 @slider 0.01 0.5 @default 0.12

// How much the strands bend.
uniform float fibres_curl;  // @range 0 1 @default 0.4

// The way they lie, in degrees anticlockwise from level.
uniform float fibres_angle;  // @range -180 180 @default 0

// How far they stray from that angle. At 1 they lie every way.
uniform float fibres_spread;  // @range 0 1 @default 1

// The share of cells that have a strand.
uniform float fibres_density;  // @range 0 1 @default 1

// How much lower some strands lie than others. At 0 every one reaches 1.
uniform float fibres_variation;  // @range 0 1 @default 0.5

Noise fibres_noise(vec2 p, Grid grid) {
  float highest = 0.0;
  vec2 top_offset = vec2(0.0);
  vec2 top_random = vec2(0.0);
  vec4 top_axes = vec4(0.0);
  CellBox box = cells_within(p, 0.5 * fibres_length, 2.0);
  vec2 steps = box.first;
  for (int i = 0; i < 25; ++i) {
    vec2 cell = floor(p) + steps;
    vec2 random = cell_random(cell, grid);
    vec2 lie = hash_again(random, 3.0);    // Its direction and its bend.
    vec2 build = hash_again(random, 4.0);  // Whether it is there, and its length.
    vec2 offset = p - cell - 0.5 - cell_point(cell, 1.0, grid);

    vec2 direction = turn(0.5 * fibres_spread * (lie.x - 0.5) - fibres_angle / 360.0);
    float half_length = 0.25 * fibres_length * (1.0 + build.y);
    float along = dot(offset, direction) / half_length;
    float bend = fibres_curl * (2.0 * lie.y - 1.0);
    float aside = dot(offset, vec2(-direction.y, direction.x)) - 0.5 * bend * half_length * along * along;
    float across = aside / (0.5 * fibres_width);

    // Ending on a circle keeps a strand within the cells that are searched, however it bends.
    float taper = 1.0 - dot(offset, offset) / (half_length * half_length);
    float profile = max(taper - across * across / (1.0 + bend * bend * along * along), 0.0);
    float level = 1.0 - fibres_variation * build.x / max(fibres_density, 1e-6);
    float height = build.x < fibres_density ? profile * level : 0.0;
    if (height > highest) {
      highest = height;
      top_offset = offset;
      top_random = random;
      // Aimed at the strand's midline beside the place, so that the frame bends with it.
      vec2 sideways = quarter_turn(direction);
      top_axes = vec4(half_length * (direction + 0.5 * bend * along * sideways), sideways);
    }
    if (!next_in_box(steps, box)) break;
  }
  if (highest == 0.0) return Noise(0.0, 0.0, 0.5, 0.0);
  cell_frame = Frame(top_offset, top_axes.xy, 0.5 * fibres_width * top_axes.zw);
  return Noise(highest, hash_again(top_random, 1.0).x, facet_ramp(0.5 * top_offset, top_random), length(top_offset));
}
