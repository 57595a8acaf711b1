// A one-channel map.
#include "finish.glsl"

uniform vec4 u_channel;  // 1 for the channel that holds it, and 0 for the others.

void main() { result = vec4(dot(surface_at(ivec2(0)), u_channel)); }
