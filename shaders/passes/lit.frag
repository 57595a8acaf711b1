// For an opaque material with no emission or metal. In software each sample is a quarter of the work.
#include "lit.glsl"

out vec4 result;

void main() { result = vec4(lit_color(vec4(0.0)), 1.0); }
