// Bends the middle tones and keeps black and white.

// Above 1 darkens, and below 1 lightens.
uniform float power_exponent;  // @range 0.01 100 @slider 0.1 10 @default 2

float power_tone(float x, float cell, float phase) { return x > 0.0 ? pow(x, power_exponent) : 0.0; }
