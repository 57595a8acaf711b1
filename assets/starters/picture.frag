#version 330 core
// Drifting bands of colour. Save this file from any editor, and the picture follows.

uniform vec2 u_resolution;  // The picture's size, in pixels.
uniform float u_time;       // In seconds.

// Any other uniform becomes a control. The comment above it is its help, and the tags give its range and its default.

// How many bands cross the picture.
uniform int u_bands;  // @range 1 12 @default 3

// How far they sway.
uniform float u_sway;  // @range 0 1 @default 0.35

uniform vec3 u_deep;    // @default #14263c
uniform vec3 u_bright;  // @default #eba654

out vec4 color;

const float TAU = 6.28318530718;

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  // Whole waves across the picture make it tile, and a whole turn in 4 seconds makes it loop.
  float turn = u_time / 4.0;
  float sway = u_sway * (sin(TAU * (uv.x + turn)) + 0.4 * sin(TAU * (2.0 * uv.x + uv.y - turn)));
  float band = 0.5 + 0.5 * sin(TAU * (float(u_bands) * uv.y + sway));
  color = vec4(mix(u_deep, u_bright, band * band), 1.0);
}
