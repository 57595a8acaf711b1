// Eases both ends, which adds contrast and rounds off a clamped range.

float smoothstep_tone(float x, float cell, float phase) { return smoothstep(0.0, 1.0, x); }
