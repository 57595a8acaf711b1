// Ambient occlusion: the share of an even sky that the horizon leaves in view.
//
// The surroundings come from a relief map of fixed size, so the result does not depend on the
// picture's size or on how it is cut into tiles. The pixel's own height keeps the fine detail.
#include "finish.glsl"

uniform sampler2D u_relief;
uniform vec4 u_relief_from_uv;  // Scale and offset.
uniform vec2 u_radius;          // How far to look, in the relief map's coordinates.
uniform float u_steepness;      // The relief's depth over that radius.
uniform float u_strength;

const int DIRECTIONS = 6;
const int STEPS = 4;

void main() {
  vec2 here = picture_uv() * u_relief_from_uv.xy + u_relief_from_uv.zw;
  float height = surface_at(ivec2(0)).x;
  float hidden = 0.0;
  for (int direction = 0; direction < DIRECTIONS; ++direction) {
    float horizon = 0.0;
    for (int i = 0; i < STEPS; ++i) {
      // Steps crowd towards the pixel, and fan across their sector so that edges cast no echoes.
      float spread = fract(float(i) * 0.618 + float(direction) * 0.382);
      float reach = (float(i) + 1.0 + 0.8 * spread) / (float(STEPS) + 0.8);
      reach *= reach;
      float angle = 6.28318530718 * (float(direction) + fract(float(i) * 0.382)) / float(DIRECTIONS);
      float there = textureLod(u_relief, here + reach * u_radius * vec2(cos(angle), sin(angle)), 0.0).x;
      horizon = max(horizon, (there - height) * u_steepness / reach);
    }
    // The sine of the horizon's angle: the share of that sector's sky below it.
    hidden += horizon * inversesqrt(1.0 + horizon * horizon);
  }
  result = vec4(pow(max(1.0 - hidden / float(DIRECTIONS), 1e-4), u_strength));
}
