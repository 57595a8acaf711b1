#version 300 es
// Samplers that the document fills, uniforms of each type, derivatives and discard.
precision highp float;
uniform sampler2D photo;
// @filter linear
// @wrap clamp
uniform sampler2D heights;
uniform vec2 heightsResolution;
uniform vec3 tint;  // @color @default #ffffff
uniform vec2 shift;
uniform int copies;  // @range 1 4 @default 1
uniform bool holed;
in vec2 vUv;
out vec4 color;

void main() {
  float height = texture(heights, 1.4 * vUv - 2.0 / heightsResolution).r;
  float slope = 10.0 * dFdy(vUv.y * vUv.y);
  if (holed && distance(vUv, vec2(0.31, 0.73)) < 0.15) discard;
  color = vec4(tint * texture(photo, float(copies) * vUv + shift).rgb + slope, height);
}
