// A ball round each of the points that cellular has.
#include "lib/cell_search3.glsl"

uniform float balls_radius;  // @range 0.05 1 @default 0.6

Noise balls_noise3(vec3 p, Grid3 grid) {
  Cells cells = Cells(SQUARE, SEARCH_EXACT, Metric(EUCLIDEAN, 2.0), 1.0, false, 0.0);
  Search3 points = find_points(p, 1, FAR_AWAY, cells, grid);
  return plain_noise(max(1.0 - points.smallest.x / balls_radius, 0.0));
}
