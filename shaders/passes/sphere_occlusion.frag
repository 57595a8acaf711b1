// Ambient occlusion on a sphere.
#include "finish.glsl"
#include "occlusion_map.glsl"
#include "sphere_horizon.glsl"

uniform sampler2D u_relief;

float height_around(vec2 offset) { return height_on_sphere(u_relief, offset * u_radius.x); }

void main() { result = occlusion_at(surface_at(ivec2(0)).x); }
