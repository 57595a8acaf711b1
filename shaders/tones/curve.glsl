// Any response, drawn through points. It never overshoots them.

// Points of (input, output), from left to right.
uniform vec3 curve_points[12];  // @curve

// Each point also carries its slope, and the last is repeated to fill the array.
float curve_tone(float x, float cell, float phase) {
  vec3 left = curve_points[0];
  vec3 right = curve_points[1];
  for (int i = 1; i < 11; ++i) {
    bool within = x >= curve_points[i].x && curve_points[i + 1].x > curve_points[i].x;
    left = within ? curve_points[i] : left;
    right = within ? curve_points[i + 1] : right;
  }
  // A cubic Hermite segment.
  float width = max(right.x - left.x, 1e-6);
  float t = clamp((x - left.x) / width, 0.0, 1.0);
  return mix(left.y, right.y, smoothstep(0.0, 1.0, t)) + width * t * (1.0 - t) * ((1.0 - t) * left.z - t * right.z);
}
