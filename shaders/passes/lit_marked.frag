#include "lit.glsl"
#include "marks.glsl"

out vec4 result;

void main() { result = marked(vec4(lit_color(emission_and_metallic()), opacity()), texture(u_marks, surface_uv())); }
