// For an opaque material with no emission or metal. In software each map that is left out saves time.
#include "lit.glsl"

out vec4 result;

void main() { result = lit_color(maps_here(false, false)); }
