// The Euclidean distance from a place to the border between two feature points.
// `near` and `far` run from the place to its own point and to the other one.
//
// Each result is at least (far's length - near's length) / (2 metric_steepness), because
// neither length changes faster than that steepness on the way to the border.
#include "metric.glsl"

// Exact: the border is the perpendicular bisector.
float euclidean_border(vec2 near, vec2 far) { return dot(0.5 * (near + far), normalize(far - near)); }

// Exact: the border is a diagonal segment with a parallel ray leaving each end.
float manhattan_border(vec2 near, vec2 far) {
  // Mirror and swap the axes until the points lie mostly along +x, with their midpoint at zero.
  // The border is then x = -clamp(y, -bend, bend).
  vec2 gap = abs(far - near);
  vec2 place = -0.5 * (near + far) * (2.0 * step(near, far) - 1.0);
  place = gap.x >= gap.y ? place : place.yx;
  float bend = 0.5 * min(gap.x, gap.y);

  float along = clamp(0.5 * (place.y - place.x), -bend, bend);
  vec2 to_segment = place - vec2(-along, along);
  vec2 to_lower = vec2(place.x + bend, min(place.y - bend, 0.0));
  vec2 to_upper = vec2(place.x - bend, max(place.y + bend, 0.0));
  return sqrt(min(dot(to_segment, to_segment), min(dot(to_lower, to_lower), dot(to_upper, to_upper))));
}

const mat2 EIGHTH_TURN = sqrt(0.5) * mat2(1.0, 1.0, -1.0, 1.0);

// Exact: Chebyshev cells are Manhattan cells turned by 45 degrees.
float chebyshev_border(vec2 near, vec2 far) { return manhattan_border(EIGHTH_TURN * near, EIGHTH_TURN * far); }

// The gradient of half the squared length.
vec2 metric_pull(vec2 v, float size, Metric metric) {
  if (metric.kind == EUCLIDEAN) return v;
  return size * sign(v) * pow(max(abs(v), 1e-20) / max(size, 1e-20), vec2(metric.exponent - 1.0));
}

// For borders that curve: one Newton step on the difference of the squared lengths. It is zero
// on the border and has slope 1 there, so thin cracks are even; further in it is an estimate.
// `lead` is added to far's length, for cells of unequal size.
float curved_border(vec2 near, vec2 far, float lead, Metric metric) {
  float near_size = metric_length(near, metric);
  float far_size = metric_length(far, metric);
  float excess = far_size + lead - near_size;
  // These two have gradients that jump, which would show as steps.
  if (metric.kind == MANHATTAN || metric.kind == CHEBYSHEV) return 0.5 * excess;
  vec2 slope = metric_pull(far, far_size, metric) - metric_pull(near, near_size, metric);
  return 0.5 * excess * (far_size + near_size) / max(length(slope), 1e-9);
}

// Near exponent 1, and far above 2, gradients turn so sharply that the Newton step shows steps of
// its own inside a cell. There the distance is interpolated between those of the metrics on either
// side, whose borders are known. The nearer the exponent is to one of theirs, the sooner that takes over.
float minkowski_border(vec2 near, vec2 far, Metric metric) {
  float bias = 2.0 / metric.exponent - 1.0;  // From 1 for Manhattan to -1 for Chebyshev.
  mat2 turning = bias > 0.0 ? mat2(1.0) : EIGHTH_TURN;
  float between = mix(euclidean_border(near, far), manhattan_border(turning * near, turning * far), abs(bias));
  float newton = curved_border(near, far, 0.0, metric);
  float trust = smoothstep(0.0, 1e-6 + 0.8 * (1.0 - abs(bias)), newton);
  float least = 0.5 * (metric_length(far, metric) - metric_length(near, metric)) / metric_steepness(metric);
  return max(mix(newton, between, trust), least);
}

float border_distance(vec2 near, vec2 far, Metric metric) {
  if (metric.kind == EUCLIDEAN) return euclidean_border(near, far);
  if (metric.kind == MANHATTAN) return manhattan_border(near, far);
  if (metric.kind == CHEBYSHEV) return chebyshev_border(near, far);
  return minkowski_border(near, far, metric);
}
