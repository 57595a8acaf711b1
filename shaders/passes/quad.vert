#include "quad.glsl"

void main() { emit_corner(); }
