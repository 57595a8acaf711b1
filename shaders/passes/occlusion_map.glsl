// Shared by the passes that draw the occlusion map.
#include "horizon.glsl"

uniform vec2 u_radius;      // How far to look, in the coordinates of the texture that is looked over.
uniform float u_steepness;  // The relief's depth over that radius.
uniform float u_strength;

vec4 occlusion_at(float height) { return vec4(pow(max(open_sky(height, u_steepness), 1e-4), u_strength)); }
