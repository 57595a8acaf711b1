#define TWICE(x) (2.0 * (x))
const int COUNT = 1 + 2;
struct Ray { vec3 from, to; float w[2]; };
mat2 turn = mat2(1.0);
float total;
uint bits(uint x) { return x >> 3u ^ 0x1Fu; }
float bits(float x);
void add(inout Ray ray, out vec2 p) { p = ray.from.st; ray.w[int(p.x)] += total++; }
// The way in.
vec3 picture(vec2 p) {
  Ray ray = Ray(vec3(p, 1), vec3(0), float[](1., 2.)), other = p.x > 0. ? ray : ray;
  float w[COUNT];
  for (int i = 0, j; i < w.length(); ++i) { if (i == 1) continue; p[i] *= 2.; turn[i][j] = mod(p.x, 2); }
  do { add(ray, p); } while (ray != other && !all(lessThan(p * turn, vec2(1e-3))));
  switch (int(p.y)) { case 0: case COUNT: total = atan(p.y, p.x); break; default: return vec3(bits(2u)); }
  return mix(ray.to, vec3(inverse(mat3(turn))[1]), bvec3(true)) + TWICE(dFdx(total));
}
float bits(float x) { return -x; }
