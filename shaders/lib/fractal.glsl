// Sums of octaves.
#include "noise.glsl"

const int FBM = 0;
const int RIDGED = 1;
const int BILLOW = 2;

float octave_shape(float value, int kind) {
  if (kind == FBM) return value;
  float fold = min(abs(2.0 * value - 1.0), 1.0);
  return kind == BILLOW ? fold : (1.0 - fold) * (1.0 - fold);
}

// All of an octave shows while its cells span two pixels, and none once they span one.
float octave_visibility(vec2 cells_per_pixel) {
  return 1.0 - smoothstep(0.5, 1.0, max(cells_per_pixel.x, cells_per_pixel.y));
}

struct OctaveSum {
  Noise noise;   // The sum so far; all but the value comes from the first octave.
  float mean;    // An octave's average. What fades is replaced by it, so the level holds at any size.
  float weight;  // The next octave's share of the whole.
};

OctaveSum begin_octaves(float mean, float first_weight) { return OctaveSum(plain_noise(mean), mean, first_weight); }

// The first octave is the pattern itself, and never fades.
void add_octave(inout OctaveSum sum, bool first, Noise octave, int kind, float gain, vec2 cells_per_pixel) {
  float share = sum.weight * (first ? 1.0 : octave_visibility(cells_per_pixel));
  float value = sum.noise.value + share * (octave_shape(octave.value, kind) - sum.mean);
  if (first) sum.noise = octave;
  sum.noise.value = value;
  sum.weight *= gain;
}
