// lib/inputs.glsl as a pass has it. Each handle is a constant, so that only one sampler is left of each choice.
#include "../lib/placing.glsl"
#include "placing.glsl"
#include "view_of_input.glsl"

uniform sampler2D u_layer_0, u_layer_1, u_layer_2, u_layer_3;
uniform InputView u_layer_0_view, u_layer_1_view, u_layer_2_view, u_layer_3_view;
uniform sampler2D u_image_0, u_image_1;

vec4 layer_texel(sampler2D held, InputView view, vec2 uv) { return mixed_in(held, view, place_in(view, uv), vec2(0.0)); }

vec4 layer_texel(int layer, vec2 uv) {
  if (layer == 0) return layer_texel(u_layer_0, u_layer_0_view, uv);
  if (layer == 1) return layer_texel(u_layer_1, u_layer_1_view, uv);
  if (layer == 2) return layer_texel(u_layer_2, u_layer_2_view, uv);
  if (layer == 3) return layer_texel(u_layer_3, u_layer_3_view, uv);
  return vec4(1.0);
}

// The cells across and down of the grid in hand, and how far into one the layer's corner lies.
vec4 source_placement;

float layer_at(int layer, vec2 p) { return layer_texel(layer, picture_place((p - source_placement.zw) / source_placement.xy)).x; }

// Images are held with their last row first.
vec4 image_at(int image, vec2 uv, float level) {
  if (image == 0) return textureLod(u_image_0, vec2(uv.x, 1.0 - uv.y), level);
  if (image == 1) return textureLod(u_image_1, vec2(uv.x, 1.0 - uv.y), level);
  return vec4(1.0);
}

vec4 image_texel(sampler2D image, vec2 texel, int level) {
  int rows = max(textureSize(image, 0).y >> level, 1);
  return texelFetch(image, ivec2(texel.x, float(rows - 1) - texel.y), level);
}

vec4 image_texel(int image, vec2 texel, float level) {
  if (image == 0) return image_texel(u_image_0, texel, int(level));
  if (image == 1) return image_texel(u_image_1, texel, int(level));
  return vec4(1.0);
}

vec2 image_size(int image) {
  if (image == 0) return vec2(textureSize(u_image_0, 0));
  if (image == 1) return vec2(textureSize(u_image_1, 0));
  return vec2(1.0);
}
