// For an opaque material with emission or metal.
#include "lit.glsl"

out vec4 result;

void main() { result = vec4(lit_color(emission_and_metallic()), 1.0); }
