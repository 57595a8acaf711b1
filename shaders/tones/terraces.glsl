// Cuts a slope into level steps: strata, contours and posterised colour.

// How many levels there are, black and white included.
uniform int terraces_steps;  // @range 2 256 @slider 2 24 @default 5

// The share of each step that slopes up to the next.
uniform float terraces_softness;  // @range 0 1 @default 0.2

float terraces_tone(float x, float cell, float phase) {
  float risers = float(terraces_steps) - 1.0;
  float half_width = max(0.5 * terraces_softness, 1e-6);
  return (floor(x * risers) + smoothstep(0.5 - half_width, 0.5 + half_width, fract(x * risers))) / risers;
}
