// A gradient starts as its first stop's colour, and passes each later stop in order.
// A stop is (colour, position); `from` is the position of the one before.

float stop_progress(float x, float from, float to) {
  return x >= to ? 1.0 : max(x - from, 0.0) / max(to - from, 1e-9);
}

vec3 pass_stop_linear(vec3 color, float x, float from, vec4 stop) {
  return mix(color, stop.rgb, stop_progress(x, from, stop.w));
}

vec3 pass_stop_smooth(vec3 color, float x, float from, vec4 stop) {
  return mix(color, stop.rgb, smoothstep(0.0, 1.0, stop_progress(x, from, stop.w)));
}

vec3 pass_stop_stepped(vec3 color, float x, float from, vec4 stop) { return x >= stop.w ? stop.rgb : color; }
