// Rounded shapes strewn at random, which may overlap: pebbles, grit, drops and seeds.
#include "../lib/feature_point.glsl"

// What is measured on the shape that lies uppermost. Bare ground is 0.
// @choice height Its surface: a dome, lower on smaller shapes, and raised by the lift.
// @choice edge A ramp from 0 on its outline to 1 in its middle.
// @choice id One random value for each shape.
uniform int scatter_output;  // @default height

// How many shapes each cell may hold. Each takes as long again.
uniform int scatter_count;  // @range 1 4 @default 1

// The share of those shapes that are there.
uniform float scatter_density;  // @range 0 1 @default 1

// How far each shape strays from the middle of its cell.
uniform float scatter_jitter;  // @range 0 1 @default 1

// The least and the greatest radius, in cells, along a shape's length. Lumpiness takes a little off.
uniform vec2 scatter_radius;  // @range 0 1 @default 0.25 0.6

// How much narrower than long the shapes are. Each takes from half of this to all of it.
uniform float scatter_stretch;  // @range 0 0.98 @default 0.3

// How far outlines stray from an ellipse, towards eggs and blunt triangles.
uniform float scatter_lumpiness;  // @range 0 1 @default 0.5

// Which way the shapes point, in turns clockwise from level.
uniform float scatter_angle;  // @range 0 1 @default 0

// How far each shape turns from that. 1 is any way at all.
uniform float scatter_angle_spread;  // @range 0 1 @default 1

// What happens where shapes overlap.
// @choice stack One lies whole on the other, and the value steps at its outline: leaves and flakes.
// @choice merge The higher surface shows, so they run into each other: blisters and drops.
// @choice press Both give way, and each keeps an outline of its own: stones and seeds.
uniform int scatter_overlap;  // @default press

// The share of the height that goes to raising shapes, the uppermost most. At 0 all rise from the ground.
uniform float scatter_lift;  // @range 0 1 @default 0

// The square of how far out a place is: 0 in a shape's middle, and 1 on its outline.
// `place` is in radii. Every term only adds, so no outline leaves the unit circle.
float scatter_extent(vec2 place, vec2 random) {
  float squared = dot(place, place);
  vec2 once = place * inversesqrt(max(squared, 1e-12));
  vec2 thrice = once * (4.0 * once * once - 3.0) * vec2(1.0, -1.0);
  float bulge = 0.5 + 0.5 * dot(thrice, 1.4 * random - 0.7);
  float taper = 0.5 + (random.x - 0.5) * once.y;
  return squared * (1.0 + scatter_lumpiness * min(squared, 1.0) * (1.2 * bulge + 0.4 * taper));
}

const int SCATTER_STACK = 0;
const int SCATTER_MERGE = 1;
const int SCATTER_PRESS = 2;

// `inside` is 1 less the extent, and `level` is the shape's place in the pile, from 0 to 1.
float scatter_height(float inside, float radius, float level) {
  float largest = max(max(scatter_radius.x, scatter_radius.y), 1e-6);
  return mix(sqrt(inside) * radius / largest, level, scatter_lift);
}

// A point stays in its cell and a shape within one cell of its point, so 3 x 3 cells hold all that count.
Noise scatter_noise(vec2 p, Grid grid) {
  float top_rank = 0.0;
  vec3 top = vec3(0.0);  // The arguments of scatter_height.
  vec2 top_offset = vec2(0.0);
  vec2 top_random = vec2(0.0);
  float crowding = 0.0;
  for (int i = 0; i < 36; ++i) {
    int shape = i / 9;
    if (shape >= scatter_count) break;
    vec2 steps = vec2(i - i / 3 * 3, i / 3 - shape * 3) - 1.0;
    vec2 random = hash_again(cell_random(floor(p) + steps, grid), 8.0 + float(shape));
    vec2 lot = hash_again(random, 2.0);   // Whether it is there, and its size.
    vec2 pose = hash_again(random, 3.0);  // Its direction and its level.
    vec2 form = hash_again(random, 4.0);

    vec2 point = steps + 0.5 + (random - 0.5) * jitter_span(scatter_jitter, grid);
    if (grid.moving) point += orbit_radius(grid) * turn(2.0 * form.y + (form.y < 0.5 ? grid.phase : -grid.phase));
    vec2 offset = fract(p) - point;
    vec2 along = turn(scatter_angle + (pose.x - 0.5) * scatter_angle_spread);
    float radius = max(mix(scatter_radius.x, scatter_radius.y, lot.y), 1e-6);
    vec2 radii = radius * vec2(1.0, 1.0 - scatter_stretch * (0.5 + 0.5 * form.y));
    vec2 place = vec2(dot(offset, along), dot(offset, vec2(-along.y, along.x))) / radii;
    float inside = lot.x < scatter_density ? max(1.0 - scatter_extent(place, form), 0.0) : 0.0;
    crowding += inside * inside;

    float rank = scatter_overlap == SCATTER_STACK   ? pose.y
                 : scatter_overlap == SCATTER_MERGE ? scatter_height(inside, radius, pose.y)
                                                    : inside;
    bool above = inside > 0.0 && rank > top_rank;
    top_rank = above ? rank : top_rank;
    top = above ? vec3(inside, radius, pose.y) : top;
    top_offset = above ? offset : top_offset;
    top_random = above ? random : top_random;
  }
  // Taking off the others' squares leaves nothing where two are equal, and no crease where one begins.
  if (scatter_overlap == SCATTER_PRESS) top.x = 2.0 * top.x - crowding / max(top.x, 1e-9);
  if (top.x <= 0.0) return Noise(0.0, 0.0, 0.5, 1.0);

  float id = hash_again(top_random, 1.0).x;
  float value = scatter_height(top.x, top.y, top.z);
  if (scatter_output == 1) value = 1.0 - sqrt(max(1.0 - top.x, 0.0));
  if (scatter_output == 2) value = id;
  return Noise(min(value, 1.0), id, facet_ramp(top_offset, top_random), length(top_offset));
}
