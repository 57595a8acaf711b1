// An image file. A layer names the file's path as its source, and has these settings.
// @picture @single beyond clamp clear
#include "../lib/grid.glsl"
#include "../lib/inputs.glsl"
#include "../lib/packed_color.glsl"

uniform int image_file;  // @image

// What is read: the colours, or one channel as data.
// @choice color Its colours, whose brightness is the value. What is wholly transparent reads as black.
// @choice red The red channel as it is stored: for a height map, a mask, or any grey data.
// @choice green The green channel as it is stored.
// @choice blue The blue channel as it is stored.
// @choice alpha Its opacity: a logo's shape.
uniform int image_channel;  // @default color

// Its size, as a share of the picture. In a tile, an image that repeats takes the nearest size that fits a whole
// number of times.
uniform float image_scale;  // @range 0.001 100 @slider 0.05 2 @default 1

// How it meets a picture of other proportions.
// @choice stretch It takes the picture's proportions.
// @choice contain It keeps its own, and all of it shows.
// @choice cover It keeps its own, and fills the picture.
uniform int image_fit;  // @default stretch

// What lies beyond its edge.
// @choice repeat More copies of it.
// @choice clamp Its outermost pixels, drawn out. The one copy lies in the middle.
// @choice clear Nothing: black, with no alpha. The one copy lies in the middle.
uniform int image_beyond;  // @default repeat

// How it is enlarged. An image that is made smaller is always averaged.
// @choice smooth Along a curve through its pixels, so that a height has no steps or facets.
// @choice nearest As hard squares.
uniform int image_sampling;  // @default smooth

// Makes a photo tile, by evening out its lighting and working each edge into the opposite one.
uniform bool image_seamless;  // @default false @when beyond repeat

// How much of the photo is given up to hide each seam.
uniform float image_overlap;  // @range 0.02 0.5 @default 0.2 @when seamless true

// How far broad changes of light and tint are taken out, which would show as a pattern when it repeats.
uniform float image_even_light;  // @range 0 1 @default 1 @when seamless true

// The level that is one pixel.
float image_last_level() { return floor(log2(max(image_size(image_file).x, image_size(image_file).y)) + 1e-5); }

vec2 image_level_size(float level) { return max(floor(image_size(image_file) * exp2(-level) + 1e-4), 1.0); }

// Colour is carried multiplied by alpha, so that what lies under transparent pixels counts for nothing.
vec4 image_taken(vec4 stored) {
  if (image_channel == 0) return vec4(stored.rgb * stored.a, stored.a);
  float value = image_channel == 1 ? stored.r : image_channel == 2 ? stored.g : image_channel == 3 ? stored.b : stored.a;
  return vec4(vec3(value), stored.a);
}

// `wraps` is 1 for each axis along which the image repeats.
vec4 image_fetch(vec2 texel, float level, vec2 wraps) {
  vec2 size = image_level_size(level);
  texel = mix(clamp(texel, vec2(0.0), size - 1.0), texel - size * floor((texel + 0.5) / size), wraps);
  return image_taken(image_texel(image_file, texel, level));
}

// The weight of a texel at `offset`, for a pixel that spans `span` texels: Catmull and Rom's cubic to enlarge, and a
// tent as wide as two pixels to reduce.
float image_weight(float offset, float span) {
  float x = abs(offset);
  float cubic = x < 1.0 ? 1.0 + x * x * (1.5 * x - 2.5) : x < 2.0 ? 0.5 * (2.0 - x) * (2.0 - x) * (1.0 - x) : 0.0;
  return mix(cubic, max(1.0 - x / max(span, 1.0), 0.0), smoothstep(1.01, 1.2, span));
}

// The image at `uv`, for a pixel that spans `footprint` of it. It filters by hand, because a GPU's own weights have as
// few as 8 bits, and know nothing of alpha.
vec4 image_filtered(vec2 uv, vec2 footprint, vec2 wraps) {
  const float WIDEST = 3.0;
  vec2 span = footprint * image_size(image_file);
  float level = clamp(ceil(log2(max(max(span.x, span.y), 1.0) / WIDEST)), 0.0, image_last_level());
  vec2 size = image_level_size(level);
  span = min(footprint * size, WIDEST);
  vec2 place = uv * size - 0.5;
  vec2 nearest = floor(place + 0.5);
  // At its own size it comes out pixel for pixel, whatever rounding has done to the place.
  vec2 aligned = step(abs(span - 1.0), vec2(0.005)) * step(abs(place - nearest), vec2(0.005));
  vec2 lone = image_sampling == 1 ? step(span, vec2(1.005)) : aligned;
  place = mix(place, nearest, lone);
  vec2 reach = mix(max(span, 2.0), vec2(0.5), lone);
  vec2 first = floor(place - reach) + 1.0;
  vec2 count = ceil(place + reach) - first;

  vec4 sum = vec4(0.0);
  float total = 0.0;
  vec4 low = vec4(1e30);
  vec4 high = -low;
  vec4 tent = vec4(0.0);
  vec2 tap = vec2(0.0);
  for (int i = 0; i < 49; ++i) {
    vec4 texel = image_fetch(first + tap, level, wraps);
    vec2 offset = first + tap - place;
    float weight = image_weight(offset.x, span.x) * image_weight(offset.y, span.y);
    sum += weight * texel;
    total += weight;
    low = min(low, texel);
    high = max(high, texel);
    vec2 share = max(1.0 - abs(offset) / max(span, 1.0), 0.0);
    tent += share.x * share.y * texel;
    tap = tap.x + 1.0 < count.x ? vec2(tap.x + 1.0, tap.y) : vec2(0.0, tap.y + 1.0);
    if (tap.y >= count.y) break;
  }
  // The cubic would ring round a hard edge. Where its alpha rings about 0, a faint tent says what colour is there.
  vec4 color = clamp(sum / total, low, high);
  tent *= 1e-3 / total;
  return image_channel == 0 && (tent.a == 0.0 || color.a < tent.a) ? tent : color;
}

// The light that falls on the photo: a quadratic B-spline over a few texels. Past the outermost it goes straight on,
// so that a slope is followed to the very edge, where the seam is.
vec4 image_lighting(vec2 uv) {
  const float TEXELS = 6.0;
  float level = max(floor(log2(min(image_size(image_file).x, image_size(image_file).y) / TEXELS) + 0.5), 0.0);
  vec2 size = image_level_size(level);
  vec2 middle = clamp(floor(uv * size), min(size - 1.0, 1.0), max(size - 2.0, 0.0));
  vec2 t = uv * size - 0.5 - middle;
  vec2 within = clamp(t, -0.5, 0.5);
  vec2 before = 0.5 * (0.5 - within) * (0.5 - within) + max(within - t, 0.0);
  vec2 after = 0.5 * (0.5 + within) * (0.5 + within) + max(t - within, 0.0);
  vec4 sum = vec4(0.0);
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      vec2 side = vec2(x, y);
      vec2 weights = before * max(-side, 0.0) + after * max(side, 0.0) + (1.0 - before - after) * (1.0 - abs(side));
      sum += weights.x * weights.y * image_fetch(middle + side, level, vec2(0.0));
    }
  }
  return sum;
}

// A colour as it would be under the photo's `mean` light. Light multiplies, and data is offset. A broad change of tint
// is as often the material's own as the light's, so half of it stays.
vec4 image_evened(vec4 color, vec4 lighting, vec4 mean) {
  const float DARK = 0.02;
  vec3 gain = clamp((mean.rgb + DARK) / (max(lighting.rgb, 0.0) + DARK), 0.25, 4.0);
  vec3 even = image_channel == 0 ? color.rgb * 0.5 * (gain + dot(gain, LUMA)) : color.rgb + mean.rgb - lighting.rgb;
  return vec4(mix(color.rgb, even, image_even_light), color.a);
}

// One period of the photo made to tile. `place` runs from 0 to 1 over it, and `period` is its size in the photo, from
// `corner`. Its first part lies over what follows its end. There the brighter side wins, more easily the nearer it is
// to its own part, so the join wanders round stones and blades. What mixing is left keeps its contrast, as in Heitz
// and Neyret's "High-performance by-example noise" (2018).
vec4 image_tiled(vec2 place, vec2 corner, vec2 period, vec2 footprint) {
  const float SHARPNESS = 3.5;
  // Always taking the brighter side would draw a pale grid, so this much of what it gains is given back.
  const float GIVEN_BACK = 0.5;
  vec4 mean = image_fetch(vec2(0.0), image_last_level(), vec2(0.0));
  vec2 through = min(place * (1.0 - image_overlap) / image_overlap, 1.0);
  vec2 sides = 2.0 - step(1.0, through);
  // The join follows shapes of a twelfth of the overlap, whatever the size of the picture.
  vec2 shapes = image_overlap * period * image_size(image_file) / 12.0;
  float shape_level = log2(max(max(shapes.x, shapes.y), 1.0));

  vec4 detail = vec4(0.0);
  vec4 ground = vec4(0.0);
  vec2 weights = vec2(0.0);  // Their sum, and that of their squares.
  float gained = 0.0;
  float usual = 0.0;
  vec2 side = vec2(0.0);
  for (int i = 0; i < 4; ++i) {
    vec2 uv = corner + (place + side) * period;
    vec4 lighting = image_lighting(uv);
    vec4 level = image_evened(lighting, lighting, mean);
    float rise = dot((image_evened(image_taken(image_at(image_file, uv, shape_level)), lighting, mean) - level).rgb, LUMA);
    vec2 own = mix(through, 1.0 - through, side);
    float lead = clamp(5.0 * rise / (abs(dot(level.rgb, LUMA)) + 0.1), -2.0, 2.0);
    float weight = pow(max(own.x * own.y, 1e-4) * exp(lead), SHARPNESS);
    detail += weight * (image_evened(image_filtered(uv, footprint, vec2(0.0)), lighting, mean) - level);
    ground += own.x * own.y * level;
    weights += vec2(weight, weight * weight);
    gained += weight * rise;
    usual += own.x * own.y * rise;
    side = side.x + 1.0 < sides.x ? vec2(1.0, side.y) : vec2(0.0, side.y + 1.0);
    if (side.y >= sides.y) break;
  }
  vec4 color = ground + detail / vec4(vec3(sqrt(weights.y)), weights.x);
  return color - vec4(vec3(GIVEN_BACK * (gained / weights.x - usual)), 0.0);
}

// The size of one copy, in pictures.
vec2 image_extent() {
  vec2 size = image_size(image_file);
  float wider = size.x / (size.y * cell_aspect);
  if (image_fit == 0) return vec2(image_scale);
  return image_scale * ((wider > 1.0) == (image_fit == 1) ? vec2(1.0, 1.0 / wider) : vec2(wider, 1.0));
}

vec4 image_repeated(vec2 p, bool tiles) {
  vec2 extent = image_extent();
  vec2 copies = 1.0 / extent;
  // The share of the image that each copy shows: less than all, where it is larger than the tile.
  vec2 shown = vec2(1.0);
  if (tiles) {
    copies = max(floor(copies + 0.5), 1.0);
    shown = 1.0 / (copies * extent);
    // An image that tiles by itself must be whole, and gives way in its proportions. A photo can be cropped instead.
    bool crops = image_seamless && image_fit != 0;
    shown = crops ? shown / max(max(shown.x, shown.y), 1.0) : min(1.0 / extent, 1.0);
  }
  // Copies start from the corner, and one that is larger than the picture lies in the middle.
  vec2 place = fract(p * copies + 0.5 * max(1.0 - copies, 0.0));
  vec2 corner = 0.5 - 0.5 * shown;
  vec2 period = image_seamless ? shown * (1.0 - image_overlap) : shown;
  vec2 footprint = cells_per_pixel * copies * period;
  if (image_seamless) return image_tiled(place, corner, period, footprint);
  return image_filtered(corner + place * period, footprint, step(0.9999, shown));
}

// The place from the middle of the copy that it lies deepest in. Once turned, a large one reaches into the next tile.
vec2 image_nearest(vec2 place, vec2 extent) {
  vec2 best = place;
  float least = 1e30;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      vec2 other = place + tile_steps * vec2(x, y);
      vec2 outward = abs(other) / extent;
      float depth = max(outward.x, outward.y) + 1e-3 * (outward.x + outward.y);
      best = depth < least ? other : best;
      least = min(least, depth);
    }
  }
  return best;
}

Noise image_noise(vec2 p, Grid grid) {
  bool tiles = grid.period.x < ENDLESS;
  if (!tiles) p += grid.origin - ENDLESS * step(0.5 * ENDLESS, grid.origin);
  vec4 color;
  float cover = 1.0;
  if (image_beyond == 0) {
    color = image_repeated(p, tiles);
  } else {
    vec2 extent = image_extent();
    vec2 uv = image_nearest(p - 0.5, extent) / extent + 0.5;
    vec2 footprint = cells_per_pixel / extent;
    color = image_filtered(clamp(uv, -1.0, 2.0), footprint, vec2(0.0));
    vec2 inside = clamp(min(uv, 1.0 - uv) / max(footprint, 1e-6) + 0.5, 0.0, 1.0);
    // Rounding must not leave a trace of colour outside, or of transparency inside.
    inside = clamp(1.02 * inside - 0.01, 0.0, 1.0);
    if (image_beyond == 2) cover = inside.x * inside.y;
  }
  float alpha = color.a * cover;
  if (image_channel == 0) return pack_color(alpha > 1e-6 ? vec4(color.rgb / color.a, alpha) : vec4(0.0), true);
  // Data is not clamped, so that the layer's range can take any part of an EXR's.
  return Noise(color.r * (image_channel == 4 ? cover : sign(cover)), 0.0, 0.0, alpha);
}
