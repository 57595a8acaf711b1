// Reads an input round the place that is being drawn, whether it is this tile's or a whole picture at its own size.
#include "texel.glsl"
#include "tile.glsl"

struct InputView {
  vec2 scale;    // Its texels for each pixel that is drawn.
  vec2 corner;   // Which of its texels is the texture's first.
  vec2 texels;   // How many it has across the picture and down it.
  float whole;   // 1 if it is a whole picture, which is not drawn again for each sample of a pixel. Otherwise 0.
};

// In its texels, from the picture's corner.
vec2 place_in(InputView view) { return (picture_pixel() + view.whole * sample_offset()) * view.scale; }

// The same for any place. Rounding brings back the exact middles of its texels.
vec2 place_in(InputView view, vec2 uv) {
  return floor(64.0 * (uv * view.texels - (1.0 - view.whole) * sample_offset()) + 0.5) / 64.0;
}

// `texel` is two whole numbers. The texture wraps round.
vec4 texel_in(sampler2D held, InputView view, vec2 texel) { return texel_at(held, texel - view.corner + 0.5); }

// Texture units weigh texels with as few as 8 bits, which would show as steps in a normal map. At a texel's middle it
// reads no other, so a pass that stays there needs no apron.
vec4 mixed_in(sampler2D held, InputView view, vec2 place, vec2 offset) {
  vec2 past = fract(place) + offset - 0.5;
  vec2 share = fract(past);
  vec2 first = floor(place) + floor(past);
  vec2 last = first + ceil(share);
  return mix(mix(texel_in(held, view, first), texel_in(held, view, vec2(last.x, first.y)), share.x),
             mix(texel_in(held, view, vec2(first.x, last.y)), texel_in(held, view, last), share.x), share.y);
}
