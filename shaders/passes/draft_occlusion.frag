// Ambient occlusion from a height map that tiles. occlusion.frag explains the uniforms.
#include "horizon.glsl"
#include "tile.glsl"

uniform sampler2D u_height;
uniform vec2 u_radius;
uniform float u_steepness;
uniform float u_strength;

out vec4 result;

float height_around(vec2 offset) { return textureLod(u_height, picture_uv() + offset * u_radius, 0.0).x; }

void main() { result = vec4(pow(max(open_sky(height_around(vec2(0.0)), u_steepness), 1e-4), u_strength)); }
