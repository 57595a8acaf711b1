const float TAU = 6.28318530718;

// The unit vector a fraction of a full turn from +x, smooth and within 2 degrees of (cos, sin).
// Two parabolas stand in for those functions, which cost more than a hash in software.
vec2 turn(float fraction) {
  vec2 t = 0.5 - fract(fraction + vec2(0.25, 0.0));
  return normalize(t * (0.5 - abs(t)));
}

// Four such vectors at once, by their x and their y. A processor then need not wait for each result.
struct FourTurns {
  vec4 x;
  vec4 y;
};

FourTurns turns_of_parabolas(vec4 x, vec4 y) {
  x *= 0.5 - abs(x);
  y *= 0.5 - abs(y);
  vec4 scale = inversesqrt(x * x + y * y);
  return FourTurns(x * scale, y * scale);
}

FourTurns four_turns(vec4 fractions) { return turns_of_parabolas(0.5 - fract(fractions + 0.25), 0.5 - fract(fractions)); }

// The same in fewer steps, for fractions between 0 and 1.
FourTurns four_turns_within_one(vec4 fractions) { return turns_of_parabolas(abs(0.5 - fractions) - 0.25, 0.5 - fractions); }
