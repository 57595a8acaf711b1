#include "lit.glsl"
#include "marks.glsl"

out vec4 result;

void main() { result = marked(lit_color(maps_here(true, true)), texture(u_marks, v_uv)); }
