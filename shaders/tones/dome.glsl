// Turns a ramp into a shoulder, steep at the foot and level on top: stones and bubbles.

// 0 is a parabola, and 1 a quarter circle that rises sheer.
uniform float dome_steepness;  // @range 0 1 @default 0.5

float dome_tone(float x, float cell, float phase) {
  float parabola = x * (2.0 - x);
  return mix(parabola, sqrt(parabola), dome_steepness);
}
