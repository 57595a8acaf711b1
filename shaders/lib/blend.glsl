// Ways to put `top` on `base`.
#include "color.glsl"

const int BLEND_NORMAL = 0;
const int BLEND_ADD = 1;
const int BLEND_SUBTRACT = 2;
const int BLEND_MULTIPLY = 3;
const int BLEND_SCREEN = 4;
const int BLEND_OVERLAY = 5;
const int BLEND_MIN = 6;
const int BLEND_MAX = 7;
const int BLEND_DIFFERENCE = 8;

vec3 blend_fully(vec3 base, vec3 top, int mode) {
  if (mode == BLEND_ADD) return base + top;
  if (mode == BLEND_SUBTRACT) return base - top;
  if (mode == BLEND_MULTIPLY) return base * top;
  if (mode == BLEND_SCREEN) return base + top - base * top;
  if (mode == BLEND_OVERLAY) return mix(2.0 * base * top, 1.0 - 2.0 * (1.0 - base) * (1.0 - top), step(0.5, base));
  if (mode == BLEND_MIN) return min(base, top);
  if (mode == BLEND_MAX) return max(base, top);
  if (mode == BLEND_DIFFERENCE) return abs(base - top);
  return top;
}

float blend(float base, float top, int mode, float opacity) {
  return clamp(mix(base, blend_fully(vec3(base), vec3(top), mode).x, opacity), 0.0, 1.0);
}

// Blends colours as light.
vec3 blend_light(vec3 base, vec3 top, int mode, float opacity) {
  return clamp(mix(base, blend_fully(base, top, mode), opacity), 0.0, 1.0);
}

// Overlay pivots on the grey that looks halfway, as in a paint program. `top` is in sRGB, and all is from 0 to 1.
vec3 quick_overlay(vec3 base, vec3 top, float opacity) {
  return clamp(mix(base, quick_decode(blend_fully(quick_encode(base), top, BLEND_OVERLAY)), opacity), 0.0, 1.0);
}

// For any two colours of light, in any mode. Only overlay works in sRGB.
vec3 blend(vec3 base, vec3 top, int mode, float opacity) {
  if (mode != BLEND_OVERLAY) return blend_light(base, top, mode, opacity);
  return blend_light(base, srgb_decode(blend_fully(srgb_encode(base), srgb_encode(top), mode)), BLEND_NORMAL, opacity);
}
