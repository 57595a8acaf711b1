// Places on a sphere, as unit vectors: y runs to the north pole, z to the middle of the equirectangular picture, and x
// to the east of that. Lengths along it are shares of the equator.
#include "turn.glsl"

// The cosine and the sine of a fraction of a turn, to the last bits of a float. OpenGL promises nothing of sin(), and a
// normal map would show its errors. This is Taylor's series, over the quarter turn either side of a zero.
vec2 exact_turn(float fraction) {
  vec2 t = fraction + vec2(0.25, 0.0);
  vec2 halves = floor(2.0 * t + 0.5);
  vec2 x = TAU * (t - 0.5 * halves);
  vec2 s = x * x;
  vec2 sine = x - x * s * (1.0 / 6.0 - s * (1.0 / 120.0 - s * (1.0 / 5040.0 - s * (1.0 / 362880.0 - s / 39916800.0))));
  return sine * (1.0 - 4.0 * fract(0.5 * halves));
}

vec2 turned_by(vec2 v, float fraction) {
  vec2 turning = exact_turn(fraction);
  return mat2(turning, -turning.y, turning.x) * v;
}

// From a place in the equirectangular picture. Past its top or its bottom, it goes on over the pole.
vec3 sphere_direction(vec2 uv) {
  vec2 east = exact_turn(uv.x - 0.5);
  vec2 south = exact_turn(0.5 * uv.y);
  return vec3(south.y * east.y, south.x, south.y * east.x);
}

vec2 sphere_uv(vec3 direction) {
  return vec2(0.5 + atan(direction.x, direction.z + 1e-20) / TAU, 2.0 * atan(length(direction.xz), direction.y) / TAU);
}

// From a place in one of a cube's faces: 0 to 5 for +x, -x, +y, -y, +z and -z.
vec3 cube_direction(float face, vec2 uv) {
  vec2 t = 2.0 * uv - 1.0;
  float side = 1.0 - 4.0 * fract(0.5 * face);
  return normalize(face < 1.5 ? vec3(side, -t.y, -side * t.x) : face < 3.5 ? vec3(t.x, side, side * t.y) : vec3(side * t.x, -t.y, side));
}

// The ways east and south at a place, and the place itself.
mat3 compass_at(vec3 direction) {
  vec3 east = normalize(vec3(direction.z, 0.0, 1e-12 - direction.x));
  return mat3(east, cross(east, direction), direction);
}

// Where one comes to by going straight for `offset`, which is east and south.
vec3 walked(mat3 compass, vec2 offset) {
  float way = max(length(offset), 1e-12);
  vec2 arc = exact_turn(way);
  return compass * vec3(arc.y / way * offset, arc.x);
}

// How many pixels east and west make about one of the equator's, in the row of the equirectangular picture at `v`.
float pixels_east(float v) { return min(floor(1.0 / max(abs(exact_turn(0.5 * v).y), 1e-6) + 0.5), 16.0); }

// Over how many pixels to take a difference east, in a picture `width` wide. Round a pole the next pixel is so near
// that rounding would swamp its difference.
float stride_east(float v, float width) { return min(pixels_east(v), max(floor(0.125 * width), 1.0)); }

// The normal of a relief, in a frame whose x is the way of `across` and whose y is square to that and upwards. `across`
// and `down` each join two places on either side, over which the height gains `rise`. `depth` is that of height 1.
vec3 sphere_normal(vec3 direction, vec3 across, vec3 down, vec2 rise, float depth) {
  vec3 right = normalize(across - direction * dot(across, direction));
  vec3 up = cross(direction, right);
  rise *= depth * TAU;
  float slope = rise.x / dot(across, right);
  return normalize(vec3(-slope, -(rise.y - slope * dot(down, right)) / dot(down, up), 1.0));
}
