// Lets a whole fragment shader stand as a source, whose one cell is its picture.
#include "../lib/grid.glsl"

// The shader's gl_FragCoord at `p`. Rounding to 1/64 of a pixel brings back the exact middles that shaders count on.
vec2 picture_place(vec2 p, Grid grid, vec2 size) {
  vec2 origin = grid.origin - ENDLESS * step(0.5 * ENDLESS, grid.origin);
  vec2 place = grid.period.x < ENDLESS ? fract(p) : p + origin;
  return floor(64.0 * size * vec2(place.x, 1.0 - place.y) + 0.5) / 64.0;
}

// The weights of ITU-R BT.709.
const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

// What is not a number becomes 0, or it would take the other channels with it.
float picture_level(float x) { return x > 0.0 ? min(x, 1.0) : 0.0; }

// The value is the colour's brightness, which fractals and tones then work on. The other three members carry how far
// red and blue lie from it, and the alpha.
Noise picture_noise(vec4 color, bool translucent) {
  color = vec4(picture_level(color.r), picture_level(color.g), picture_level(color.b), picture_level(color.a));
  float luma = dot(color.rgb, LUMA);
  return Noise(luma, color.r - luma, color.b - luma, translucent ? color.a : 1.0);
}

// The colour again, at another brightness.
vec3 picture_color(Noise picture, float luma) {
  return luma + vec3(picture.cell, -(LUMA.r * picture.cell + LUMA.b * picture.facet) / LUMA.g, picture.facet);
}
