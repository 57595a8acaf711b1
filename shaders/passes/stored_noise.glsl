// A noise as one pass hands it to another.
#include "../lib/noise.glsl"

vec4 texel_of(Noise noise) { return vec4(noise.value, noise.cell, noise.facet, noise.center); }

Noise stored_noise(vec4 texel) { return Noise(texel.x, texel.y, texel.z, texel.w); }
