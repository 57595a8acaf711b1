// A colour and its alpha, carried in a Noise.
#include "noise.glsl"

// The weights of ITU-R BT.709.
const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

// What is not a number becomes 0, or it would take the other channels with it.
float shader_level(float x) { return x > 0.0 ? min(x, 1.0) : 0.0; }

// The value is the colour's brightness, which fractals and tones then work on. The other three members carry how far
// red and blue lie from it, and the alpha.
Noise pack_color(vec4 color, bool translucent) {
  color = vec4(shader_level(color.r), shader_level(color.g), shader_level(color.b), shader_level(color.a));
  float luma = dot(color.rgb, LUMA);
  return Noise(luma, color.r - luma, color.b - luma, translucent ? color.a : 1.0);
}

// The colour again, at whatever brightness the value now has.
vec3 unpack_color(Noise noise) {
  return noise.value + vec3(noise.cell, -(LUMA.r * noise.cell + LUMA.b * noise.facet) / LUMA.g, noise.facet);
}

// Filters work on colour times alpha, so that what lies under transparent pixels never comes into view.
vec4 color_to_filter(Noise noise) { return vec4(clamp(unpack_color(noise), 0.0, 1.0), 1.0) * noise.center; }

Noise pack_filtered(vec4 color) { return pack_color(vec4(color.rgb / max(color.a, 1e-6), color.a), true); }
