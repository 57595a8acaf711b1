// The tangent-space normal map, from central differences of the float height.
#include "finish.glsl"

uniform float u_depth;  // The relief from height 0 to height 1, in picture widths.
uniform float u_green;  // 1 for OpenGL's green up, and -1 for DirectX's green down.

void main() {
  vec2 rise = vec2(surface_at(ivec2(1, 0)).x - surface_at(ivec2(-1, 0)).x,
                   surface_at(ivec2(0, 1)).x - surface_at(ivec2(0, -1)).x);
  // Pixels are square, so one run serves both axes at any aspect ratio.
  vec2 slope = rise * u_depth / (2.0 * pixel_size().x);
  result = vec4(0.5 + 0.5 * normalize(vec3(-slope.x, u_green * slope.y, 1.0)), 1.0);
}
