// For an opaque material with emission or metal.
#include "lit.glsl"

out vec4 result;

void main() { result = lit_color(maps_here(true, false)); }
