// Shapes strewn at random, which may overlap: pebbles, gravel, drops, seeds and leaves.
#include "../lib/cell_box.glsl"
#include "../lib/feature_point.glsl"
#include "../lib/frame.glsl"
#include "../lib/inputs.glsl"

// What is strewn.
// @choice round Smooth domes, from ellipses to blunt triangles.
// @choice angular Broken stones, with straight sides and flat faces.
// @choice image Copies of an image. Its alpha is the outline, and its brightness the height.
uniform int scatter_form;  // @default round

// The image that is stamped. It keeps its proportions, and its right is a shape's direction.
// @when form image
uniform int scatter_image;  // @image @range -1 0 @default -1

// What is measured on the shape that lies uppermost. Bare ground is 0.
// @choice height Its surface: lower on smaller shapes, and raised by the lift.
// @choice edge A ramp from 0 on its outline to 1 in its middle. On a stone it follows the true distance, and of an image it is the alpha.
// @choice id One random value for each shape.
uniform int scatter_output;  // @default height

// How many shapes each cell may hold. Each takes as long again.
uniform int scatter_count;  // @range 1 4 @default 1

// The share of those shapes that are there.
uniform float scatter_density;  // @range 0 1 @default 1

// A layer that thins the shapes out: the density is multiplied by its value at each one's point.
uniform int scatter_density_by;  // @layer @range -1 0 @default -1

// How far each shape strays from the middle of its cell.
uniform float scatter_jitter;  // @range 0 1 @default 1

// The least and the greatest radius, in cells, along a shape's length. Lumpiness takes a little off.
uniform vec2 scatter_radius;  // @range 0 1 @default 0.25 0.6

// A layer that shrinks the shapes: the radius is multiplied by its value at each one's point.
uniform int scatter_size_by;  // @layer @range -1 0 @default -1

// How much narrower than long the shapes are. Each takes from half of this to all of it.
// @when form round angular
uniform float scatter_stretch;  // @range 0 0.98 @default 0.3

// How far outlines stray from an ellipse, towards eggs and blunt triangles, or stones from even sides.
// @when form round angular
uniform float scatter_lumpiness;  // @range 0 1 @default 0.5

// Which way the shapes point, in turns clockwise from level.
uniform float scatter_angle;  // @range 0 1 @default 0

// How far each shape turns from that. 1 is any way at all.
uniform float scatter_angle_spread;  // @range 0 1 @default 1

// What happens where shapes overlap.
// @choice stack One lies whole on the other, and the value steps at its outline: leaves and flakes.
// @choice merge The higher surface shows, so they run into each other: blisters and drops.
// @choice press Both give way, and each keeps an outline of its own: stones and seeds. Images cannot, and are stacked.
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

const int SCATTER_ROUND = 0;
const int SCATTER_ANGULAR = 1;
const int SCATTER_IMAGE = 2;

const int SCATTER_STACK = 0;
const int SCATTER_MERGE = 1;
const int SCATTER_PRESS = 2;

// No side of a stone is steeper than this, in heights to the radius.
const float SCATTER_STEEPEST = 4.0;

// x: the distance to a stone's outline, in its shorter radius. y: its height.
// Its six corners lie in order round the unit circle, so it is convex. A steep face rises from each side, and a gentle
// one is struck off over each corner.
vec2 scatter_stone(vec2 place, vec2 radii, vec2 random) {
  float unevenness = (0.35 + 0.6 * scatter_lumpiness) / 6.0;
  vec2 first = turn(random.x);
  vec2 corner = first;
  vec2 stone = vec2(1.0);
  for (int i = 1; i <= 6; ++i) {
    vec2 lot = hash_again(random, 4.0 + float(i));
    vec2 next = i == 6 ? first : turn(random.x + float(i) / 6.0 + unevenness * (lot.x - 0.5));
    vec2 inward = quarter_turn(next - corner);
    float depth = dot(place - corner, inward);
    float side = depth * inversesqrt(dot(inward, inward)) * mix(1.3, SCATTER_STEEPEST, lot.y * lot.y);
    float crown = 1.0 - 0.35 * lot.y - (0.15 + 0.6 * fract(8.0 * lot.x)) * dot(place, next);
    stone = min(stone, vec2(depth / length(inward * radii.y / radii), min(side, crown)));
    corner = next;
  }
  return max(stone, 0.0);
}

// Half the width and half the height of a stamp. Its corners stay within a cell of its middle.
vec2 scatter_stamp_radii(float radius) {
  vec2 size = image_size(scatter_image);
  return size * min(radius / max(size.x, size.y), 1.0 / length(size));
}

// x: the image's alpha. y: its brightness.
vec2 scatter_stamp(vec2 place, vec2 radii) {
  vec2 size = image_size(scatter_image);
  float texels = max(0.5 * size.x / radii.x * max(cells_per_pixel.x, cells_per_pixel.y), 1.0);
  // The image repeats, so nothing is read within half a texel of its sides.
  vec2 margin = min(0.5 * texels / size, 0.5);
  vec4 color = image_at(scatter_image, clamp(0.5 + 0.5 * place, margin, 1.0 - margin), log2(texels));
  bool covered = max(abs(place.x), abs(place.y)) < 1.0 && color.a > 0.002;
  return covered ? clamp(vec2(color.a, dot(color.rgb, vec3(0.2126, 0.7152, 0.0722))), 0.0, 1.0) : vec2(0.0);
}

// One shape as seen from a place.
struct ScatterView {
  float inside;  // 0 outside it, and up to 1 within. On a dome it is 1 less the extent.
  float relief;  // The height of a stone or a stamp, up to 1.
  float radius;
  float level;  // Its place in the pile, from 0 to 1.
  vec2 random;
  Frame frame;
};

// The shape with these random values, of the cell `steps` from the place's own.
ScatterView scatter_view(vec2 p, vec2 steps, vec2 random, Grid grid) {
  vec2 lot = hash_again(random, 2.0);   // Whether it is there, and its size.
  vec2 pose = hash_again(random, 3.0);  // Its direction and its level.
  vec2 form = hash_again(random, 4.0);
  vec2 stray = (random - 0.5) * jitter_span(scatter_jitter, grid);
  float density = scatter_density;
  float radius = mix(scatter_radius.x, scatter_radius.y, lot.y);
  // Other layers are read at the middle of the orbit, so that a moving shape does not blink.
  vec2 home = floor(p) + steps + (0.5 + stray);
  if (scatter_density_by >= 0) density *= layer_at(scatter_density_by, home);
  if (scatter_size_by >= 0) radius *= clamp(layer_at(scatter_size_by, home), 0.0, 1.0);
  radius = max(radius, 1e-6);

  vec2 point = steps + 0.5 + stray;
  if (grid.moving) point += orbit_radius(grid) * turn(2.0 * form.y + (form.y < 0.5 ? grid.phase : -grid.phase));
  vec2 offset = fract(p) - point;
  vec2 along = turn(scatter_angle + (pose.x - 0.5) * scatter_angle_spread);
  vec2 radii = radius * vec2(1.0, 1.0 - scatter_stretch * (0.5 + 0.5 * form.y));
  if (scatter_form == SCATTER_IMAGE) radii = scatter_stamp_radii(radius);
  vec2 place = vec2(dot(offset, along), dot(offset, quarter_turn(along))) / radii;

  vec2 surface = vec2(max(1.0 - scatter_extent(place, form), 0.0), 0.0);
  if (scatter_form == SCATTER_ANGULAR) surface = scatter_stone(place, radii, form);
  if (scatter_form == SCATTER_IMAGE) surface = scatter_stamp(place, radii);
  return ScatterView(lot.x < density ? surface.x : 0.0, surface.y, radius, pose.y, random,
                     Frame(offset, radii.x * along, radii.y * quarter_turn(along)));
}

float scatter_height(ScatterView view) {
  float largest = max(max(scatter_radius.x, scatter_radius.y), 1e-6);
  float relief = scatter_form == SCATTER_ROUND ? sqrt(view.inside) : view.relief;
  return mix(relief * view.radius / largest, view.level, scatter_lift);
}

// A stamp's alpha, and its height as faded by that.
vec2 scatter_cover(ScatterView view) { return view.inside * vec2(1.0, scatter_height(view)); }

// A point stays in its cell and a shape within one cell of its point, so 3 x 3 cells hold all that count.
Noise scatter_noise(vec2 p, Grid grid) {
  bool stamps = scatter_form == SCATTER_IMAGE;
  int overlap = stamps && scatter_overlap == SCATTER_PRESS ? SCATTER_STACK : scatter_overlap;
  ScatterView top = ScatterView(0.0, 0.0, 0.0, 0.0, vec2(0.0), upright_frame(vec2(0.0)));
  float top_rank = 0.0;
  float crowding = 0.0;
  vec2 beneath = vec2(0.0);  // The most alpha and the greatest height among the stamps that are not on top.
  float reach = max(scatter_radius.x, scatter_radius.y) * (stamps ? sqrt(2.0) : 1.0);
  CellBox box = cells_within(p, reach - point_margin(scatter_jitter, grid), 1.0);
  vec2 steps = box.first;
  float shape = 0.0;
  for (int i = 0; i < 36; ++i) {
    vec2 random = hash_again(cell_random(floor(p) + steps, grid), 8.0 + shape);
    ScatterView view = scatter_view(p, steps, random, grid);
    crowding += view.inside * view.inside;

    float rank = overlap == SCATTER_STACK   ? view.level
                 : overlap == SCATTER_MERGE ? scatter_height(view) * (stamps ? view.inside : 1.0)
                                            : view.inside;
    bool above = view.inside > 0.0 && rank > top_rank;
    beneath = max(beneath, above ? scatter_cover(top) : scatter_cover(view));
    top_rank = above ? rank : top_rank;
    if (above) top = view;
    if (!next_in_box(steps, box)) shape += 1.0;
    if (shape >= float(scatter_count)) break;
  }
  // Taking off the others' squares leaves nothing where two are equal, and no crease where one begins.
  if (overlap == SCATTER_PRESS) top.inside = 2.0 * top.inside - crowding / max(top.inside, 1e-9);
  if (top.inside <= 0.0) return Noise(0.0, 0.0, 0.5, 1.0);
  // A stone that gives way gains a face.
  if (overlap == SCATTER_PRESS) top.relief = min(top.relief, SCATTER_STEEPEST * top.inside);

  float id = hash_again(top.random, 1.0).x;
  float value = scatter_height(top);
  if (stamps) value = overlap == SCATTER_MERGE ? top_rank : mix(beneath.y, value, top.inside);
  if (scatter_output == 1) value = 1.0 - sqrt(max(1.0 - top.inside, 0.0));
  if (scatter_output == 1 && scatter_form == SCATTER_ANGULAR) value = top.inside;
  if (scatter_output == 1 && stamps) value = mix(beneath.x, 1.0, top.inside);
  if (scatter_output == 2) value = id;
  cell_frame = top.frame;
  return Noise(min(value, 1.0), id, facet_ramp(top.frame.offset, top.random), length(top.frame.offset));
}
