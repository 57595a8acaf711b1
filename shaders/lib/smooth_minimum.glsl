// Puts `value` among four sorted values and drops the largest. Values below zero may end up in any order.
vec4 keep_smallest(vec4 sorted, float value) {
#if __VERSION__ >= 300
  // Positive floats sort as their bits do, and comparing bits needs no extra steps to handle NaN.
  ivec4 bits = floatBitsToInt(sorted);
  return intBitsToFloat(min(bits, ivec4(floatBitsToInt(value), max(bits.xyz, floatBitsToInt(value)))));
#else
  return min(sorted, vec4(value, max(sorted.xyz, value)));
#endif
}

// How far above the smallest value the weights of smooth_minimum end. Further values can only lower it, so a search may
// ignore those above it and still be exact.
float smoothing_level(vec4 sorted, float width) {
  vec3 rise = sorted.yzw - sorted.x;
  vec3 levels = (width + vec3(rise.x, rise.x + rise.y, rise.x + rise.y + rise.z)) * (1.0 / vec3(2.0, 3.0, 4.0));
  return min(min(width, levels.x), min(levels.y, levels.z));
}

// A minimum of four sorted values with no crease where two of them cross: the least of
// dot(w, sorted) + width (dot(w, w) - 1) / 2 over weights w that sum to 1. The best weights are
// those of sparsemax (Martins and Astudillo, 2016).
float smooth_minimum(vec4 sorted, float width) {
  width = max(width, 1e-6);
  vec4 rise = min((sorted - sorted.x) / width, 1.0);
  vec4 levels = (1.0 + vec4(0.0, rise.y, rise.y + rise.z, rise.y + rise.z + rise.w)) / vec4(1.0, 2.0, 3.0, 4.0);
  vec4 weights = max(min(min(levels.x, levels.y), min(levels.z, levels.w)) - rise, 0.0);
  return sorted.x + width * (dot(weights, rise) + 0.5 * (dot(weights, weights) - 1.0));
}
