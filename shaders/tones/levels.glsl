// Stretches one span of tones over another.

// The tones that are kept. Those outside are clamped.
uniform vec2 levels_from;  // @range 0 1 @default 0 1

// What they become.
uniform vec2 levels_to;  // @range 0 1 @default 0 1

float levels_tone(float x, float cell, float phase) {
  float width = levels_from.y - levels_from.x;
  return mix(levels_to.x, levels_to.y, clamp((x - levels_from.x) / (width == 0.0 ? 1e-9 : width), 0.0, 1.0));
}
