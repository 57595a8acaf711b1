// The baseline: F2-F1 the way tutorials write it, with a sine hash, a 3x3 search and `length` in
// the loop. It neither tiles nor is exact.

uniform vec2 u_resolution;
uniform float u_cells;

out vec4 result;

vec2 sine_hash(vec2 cell) {
  return fract(sin(vec2(dot(cell, vec2(91.7, 203.3)), dot(cell, vec2(173.9, 57.1)))) * 43758.5453);
}

void main() {
  vec2 p = gl_FragCoord.xy / u_resolution * u_cells;
  float f1 = 9.0;
  float f2 = 9.0;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      vec2 neighbour = vec2(x, y);
      float d = length(neighbour + sine_hash(floor(p) + neighbour) - fract(p));
      if (d < f1) {
        f2 = f1;
        f1 = d;
      } else if (d < f2) {
        f2 = d;
      }
    }
  }
  result = vec4(f2 - f1);
}
