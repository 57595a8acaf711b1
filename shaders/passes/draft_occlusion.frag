// Ambient occlusion from a height map that tiles.
#include "occlusion_map.glsl"
#include "tile.glsl"

uniform sampler2D u_height;

out vec4 result;

float height_around(vec2 offset) { return textureLod(u_height, picture_uv() + offset * u_radius, 0.0).x; }

void main() { result = occlusion_at(height_around(vec2(0.0))); }
