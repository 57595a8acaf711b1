// The colour or emission map. This is the one place where a map is encoded to sRGB.
#include "../lib/color.glsl"
#include "finish.glsl"

void main() { result = vec4(srgb_encode(surface_at(ivec2(0)).rgb), 1.0); }
