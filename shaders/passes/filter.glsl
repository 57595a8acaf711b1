// Defines what lib/filter.glsl declares.
#include "../lib/filter.glsl"
#include "view_of_input.glsl"

uniform sampler2D u_state;
uniform InputView u_state_view;
uniform sampler2D u_by;
uniform InputView u_by_view;
uniform sampler2D u_unfiltered;

vec2 texel_here() { return floor(picture_pixel() * filter_grid.texels * pixel_size()); }

// A user's filter may call it by this name.
vec4 filter_texel(sampler2D held, InputView view, vec2 texel) { return texel_in(held, view, texel); }

vec4 filter_mix(sampler2D held, InputView view, vec2 offset) { return mixed_in(held, view, place_in(view), offset); }

vec4 input_pixel(vec2 steps) { return filter_texel(u_state, u_state_view, floor(picture_pixel()) * filter_grid.pixels + steps); }

vec4 input_mean() {
  vec4 sum = vec4(0.0);
  vec2 steps = vec2(0.0);
  do {
    sum += input_pixel(steps);
    steps = steps.x + 1.0 < filter_grid.pixels ? steps + vec2(1.0, 0.0) : vec2(0.0, steps.y + 1.0);
  } while (steps.y < filter_grid.pixels);
  return sum / (filter_grid.pixels * filter_grid.pixels);
}

vec4 state(vec2 steps) { return filter_texel(u_state, u_state_view, floor(place_in(u_state_view)) + steps); }

vec2 off_middle() { return fract(place_in(u_state_view)) - 0.5; }

vec4 state_at(vec2 offset) { return filter_mix(u_state, u_state_view, offset); }

// Sixteen texels, of which `first` is the top left, with a weight for each column and each row.
vec4 filter_sum(sampler2D held, InputView view, vec2 first, vec4 across, vec4 down) {
  vec4 sum = vec4(0.0);
  for (int y = 0; y < 4; ++y) {
    vec4 row = vec4(0.0);
    for (int x = 0; x < 4; ++x) row += across[x] * filter_texel(held, view, first + vec2(x, y));
    sum += down[y] * row;
  }
  return sum;
}

vec4 spline_weights(float t) {
  float u = 1.0 - t;
  return vec4(u * u * u / 6.0, 2.0 / 3.0 - t * t * (1.0 - 0.5 * t), 2.0 / 3.0 - u * u * (1.0 - 0.5 * u), t * t * t / 6.0);
}

vec4 spline_state() {
  vec2 past = off_middle();
  return filter_sum(u_state, u_state_view, floor(place_in(u_state_view)) + floor(past) - 1.0,
                    spline_weights(fract(past.x)), spline_weights(fract(past.y)));
}

vec4 smooth_state() {
  vec2 t = off_middle();
  vec2 before = filter_grid.coarse ? 0.5 * (0.5 - t) * (0.5 - t) : vec2(0.0);
  vec2 after = filter_grid.coarse ? 0.5 * (0.5 + t) * (0.5 + t) : vec2(0.0);
  vec3 across = vec3(before.x, 1.0 - before.x - after.x, after.x);
  vec3 down = vec3(before.y, 1.0 - before.y - after.y, after.y);
  vec4 sum = vec4(0.0);
  for (int y = 0; y < 3; ++y)
    sum += down[y] * (across.x * state(vec2(-1, y - 1)) + across.y * state(vec2(0, y - 1)) + across.z * state(vec2(1, y - 1)));
  return sum;
}

float by_at(vec2 offset) {
  return filter_mix(u_by, u_by_view, offset * u_by_view.texels / filter_grid.texels).x;
}

float by_texel(vec2 steps) { return filter_texel(u_by, u_by_view, floor(place_in(u_by_view)) + steps).x; }

vec4 curve_weights(float t) {
  float u = 1.0 - t;
  return vec4(-0.5 * t * u * u, u + t * u * (1.0 - 1.5 * t), t + t * u * (1.0 - 1.5 * u), -0.5 * u * t * t);
}

// Catmull and Rom's spline through sixteen texels. It is as sharp as they are, and has no creases between them.
vec4 curved_in(sampler2D held, InputView view, vec2 offset) {
  vec2 past = fract(place_in(view)) + offset - 0.5;
  return filter_sum(held, view, floor(place_in(view)) + floor(past) - 1.0, curve_weights(fract(past.x)),
                    curve_weights(fract(past.y)));
}

vec4 curved_state_at(vec2 offset) { return curved_in(u_state, u_state_view, offset); }
float curved_by_at(vec2 offset) { return curved_in(u_by, u_by_view, offset * u_by_view.texels / filter_grid.texels).x; }

vec4 unfiltered() { return texelFetch(u_unfiltered, ivec2(gl_FragCoord.xy), 0); }
