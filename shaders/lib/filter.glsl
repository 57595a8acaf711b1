// What a filter can see. docs/filters.md tells how one is written. The pass that runs it defines what is only declared here.
//
// A filter works on a grid of texels, which may be coarser than the picture, and holds a state of four numbers for
// each. Offsets are in those texels, with y down.

struct FilterGrid {
  vec2 texels;   // Across the picture and down it.
  vec2 density;  // Texels in one picture width, along x and along y. They are nearly equal.
  float pixels;  // How many pixels of the input lie along each side of a texel.
  bool coarse;   // Whether its texels are other than the picture's pixels.
  bool tiles;    // Whether it wraps round.
  bool color;    // Whether the input is red, green, blue and alpha, and not one value.
};

FilterGrid filter_grid;

struct Round {
  int number;    // From 0.
  int count;
  float stride;  // With `@rounds halving`: half the reach, then half of what is left, and so on, in whole texels.
};

// The unit vector at an angle in degrees, anticlockwise from the right.
vec2 heading(float degrees) { return vec2(cos(radians(degrees)), -sin(radians(degrees))); }

// Which texel this place lies in, counted from the picture's corner.
vec2 texel_here();

// How far this place lies from the middle of its texel. It is 0 in every round.
vec2 off_middle();

// The share of the loop that has passed.
float loop_phase();

// For NAME_begin: a pixel of the input, counted from this texel's first. It may lie two texels and 16 pixels outside.
vec4 input_pixel(vec2 steps);

// For NAME_begin: the mean of the input over this texel. It is the first state of a filter that has no `@state`.
vec4 input_mean();

// The state of the texel that is a whole number of steps from this place's own.
vec4 state(vec2 steps);

// The state at any offset from this place, mixed from four texels.
vec4 state_at(vec2 offset);

// The state here, by a cubic B-spline, which leaves no trace of a coarse grid even in a normal map. It blurs by a
// variance of a third of a square texel.
vec4 spline_state();

// The state at this pixel. On a coarse grid that is by a quadratic B-spline, which is smooth enough for a normal map at
// half the cost, and blurs by a variance of a quarter of a square texel.
vec4 smooth_state();

// The value of the layer that `by` names, at any offset from this place. With no layer it is the filter's own input.
float by_at(vec2 offset);

// The same for the texel that is a whole number of steps from this place's own, which costs less.
float by_texel(vec2 steps);

// As state_at and by_at, for where their creases would show. These read a texel farther, and may overshoot a little.
vec4 curved_state_at(vec2 offset);
float curved_by_at(vec2 offset);

// For NAME_filter: the input at this very pixel.
vec4 unfiltered();
