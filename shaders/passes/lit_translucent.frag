// For a material with any maps.
#include "lit.glsl"

out vec4 result;

void main() { result = vec4(lit_color(emission_and_metallic()), opacity()); }
