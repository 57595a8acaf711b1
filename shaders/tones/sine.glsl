// Folds the tones into waves: veins, growth rings and ripples.
#include "../lib/turn.glsl"

// How many waves fit between black and white.
uniform float sine_frequency;  // @range 0 256 @slider 0 16 @default 3

// Shifts the waves along, in whole waves.
uniform float sine_phase;  // @range 0 1 @default 0

// How many waves pass in one loop. They travel from dark to light, or back if this is negative.
uniform int sine_advance;  // @range -64 64 @slider -8 8 @default 0

// Gives each cell a phase of its own.
uniform float sine_stagger;  // @range 0 1 @default 0

float sine_tone(float x, float cell, float phase) {
  float turns = x * sine_frequency + sine_phase + cell * sine_stagger - float(sine_advance) * phase;
  return 0.5 - 0.5 * cos(TAU * fract(turns));
}
