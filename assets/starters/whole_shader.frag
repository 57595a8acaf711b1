// Drifting bands of colour.

// Save this file from any editor, and the picture follows.
#version 330 core

uniform vec2 u_resolution;  // The picture's size, in pixels.
uniform float u_time;       // In seconds.

// Any other uniform becomes a control. The comment above it is
// its help, and the tags give its range and its default.

// How many bands cross the picture.
uniform int u_bands;  // @range 1 12 @default 3

// How far they sway.
uniform float u_sway;  // @range 0 1 @default 0.35

uniform vec3 u_deep;    // @default #14263c
uniform vec3 u_bright;  // @default #eba654

out vec4 color;

float wave(float turns) { return sin(6.28318530718 * turns); }

// Whole waves across the picture make it tile, and a whole
// turn in 4 seconds makes it loop.
void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  float turn = u_time / 4.0;
  float sway = wave(uv.x + turn);
  sway += 0.4 * wave(2.0 * uv.x + uv.y - turn);
  float across = float(u_bands) * uv.y + u_sway * sway;
  float band = 0.5 + 0.5 * wave(across);
  color = vec4(mix(u_deep, u_bright, band * band), 1.0);
}
