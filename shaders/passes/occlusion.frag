// Ambient occlusion.
//
// The surroundings come from a relief map of fixed size, so the result does not depend on the
// picture's size or on how it is cut into tiles. The pixel's own height keeps the fine detail.
#include "finish.glsl"
#include "occlusion_map.glsl"

uniform sampler2D u_relief;
uniform vec4 u_relief_from_uv;  // Scale and offset.

float height_around(vec2 offset) {
  return textureLod(u_relief, picture_uv() * u_relief_from_uv.xy + u_relief_from_uv.zw + offset * u_radius, 0.0).x;
}

void main() { result = occlusion_at(surface_at(ivec2(0)).x); }
