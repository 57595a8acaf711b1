// Behind the lit shape: a dark studio wall with a little light in the middle.
#include "tile.glsl"

out vec4 result;

void main() {
  vec2 from_middle = picture_uv() - vec2(0.5, 0.42);
  float glow = 1.0 / (1.0 + 7.0 * dot(from_middle, from_middle));
  // An ordered dither, half a level each way, keeps so slow a ramp from banding.
  float dither = (fract(dot(picture_pixel(), vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
  result = vec4(mix(vec3(0.045, 0.048, 0.056), vec3(0.17, 0.178, 0.2), glow) + dither, 1.0);
}
