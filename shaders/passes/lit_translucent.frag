// For a material with any maps.
#include "lit.glsl"

out vec4 result;

void main() { result = lit_color(maps_here(true, true)); }
