// Swaps dark and light.

float invert_tone(float x, float cell, float phase) { return 1.0 - x; }
