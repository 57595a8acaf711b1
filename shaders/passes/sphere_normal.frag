// A sphere's tangent-space normal map. Red is to the section's right, which in the equirectangular picture is east.
#include "finish.glsl"
#include "section.glsl"

uniform float u_depth;  // The relief from height 0 to height 1, as a share of the equator.
uniform float u_green;  // 1 for OpenGL's green up, and -1 for DirectX's green down.

vec3 direction_at(vec2 offset) { return section_direction((picture_pixel() + offset) * pixel_size()); }

void main() {
  float stride = u_face < 0.0 ? stride_east(picture_uv().y, 1.0 / pixel_size().x) : 1.0;
  vec2 east = vec2(stride, 0.0);
  vec2 south = vec2(0.0, 1.0);
  vec2 rise = vec2(surface_at(ivec2(east)).x - surface_at(-ivec2(east)).x, surface_at(ivec2(south)).x - surface_at(-ivec2(south)).x);
  vec3 normal = sphere_normal(direction_at(vec2(0.0)), direction_at(east) - direction_at(-east),
                              direction_at(south) - direction_at(-south), rise, u_depth);
  result = vec4(0.5 + 0.5 * normal * vec3(1.0, u_green, 1.0), 1.0);
}
