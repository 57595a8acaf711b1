// The surface as the layers below left it: a map so far, to filter, move or make a mask of.
// @picture @below
#include "../lib/grid.glsl"
#include "../lib/packed_color.glsl"

// What is read.
// @choice height The height so far.
// @choice color The colour so far. Its brightness is the value.
// @choice roughness The roughness so far.
// @choice metallic The metallic map so far.
// @choice emission The emission so far. Its brightness is the value.
// @choice opacity The opacity so far.
// @choice slope How steep the height so far is: 0 level, and 1 upright.
// @choice facing Which way it faces: 0.5 level, and more towards the angle.
// @choice curvature How it bends: 0.5 even, more on ridges and less in creases.
// @choice occlusion How open to the sky it is: 1 open, and less in hollows.
uniform int below_map;  // @default height

// The size of the forms that are looked at, as a share of the picture's width. 0 is the finest.
// @when map slope facing curvature occlusion
uniform float below_radius;  // @range 0 0.25 @slider 0 0.05 @default 0.01

// The way to face, in degrees anticlockwise from the right. 90 is the top.
// @when map facing
uniform float below_angle;  // @range -360 360 @slider 0 360 @default 90

// Where in the picture to read.
vec2 below_place(vec2 p, Grid grid) {
  return grid.period.x < ENDLESS ? p : p + grid.origin - ENDLESS * step(0.5 * ENDLESS, grid.origin);
}

// Unlike other sources it is given what lies there: a colour in sRGB, or one value.
Noise below_noise(vec4 texel) {
  if (below_map == 1 || below_map == 4) return pack_color(texel, false);
  return Noise(texel.x, 0.0, 0.0, 1.0);
}
