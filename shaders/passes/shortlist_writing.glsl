// Takes the place of a source's search, in the vertex stage.
#include "patch.glsl"
#include "shortlist.glsl"

flat out vec4 v_listed[LISTED];  // From the patch's middle to a point, and the number of its cell.
flat out vec4 v_list_middle;     // In cells. w: no point that is not listed is nearer to it.

// The bits of squared distances, in order, with a cell's number in the place of the lowest seven.
int ranking[LISTED + 1];

void begin_ranking() {
  for (int k = 0; k <= LISTED; ++k) ranking[k] = floatBitsToInt(FAR_AWAY);
}

void rank_point(vec3 point, int number) {
  int entry = floatBitsToInt(dot(point, point)) & ~127 | number;
  for (int k = LISTED; k > 0; --k) ranking[k] = min(ranking[k], max(ranking[k - 1], entry));
  ranking[0] = min(ranking[0], entry);
}

float first_unlisted() { return sqrt(intBitsToFloat(ranking[LISTED] & ~127)); }

vec3 numbered_point(int number, vec2 p, Cells cells, Grid grid) {
  vec3 cell = numbered_cell(number, p, cells, grid);
  vec2 point = cell_point(cell.xy, cells.jitter, grid) + vec2(cell.z, cell.y - p.y + 0.5);
  return vec3(point.x, point.y * row_height(cells), 0.0);
}

Search shortlisted_points(vec2 p, int rank, float slack, Cells cells, Grid grid) {
  begin_ranking();
  int number = 0;
  do {
    rank_point(numbered_point(number, p, cells, grid), number);
  } while (++number < 25);
  for (int k = 0; k < LISTED; ++k) v_listed[k] = vec4(numbered_point(ranking[k] & 127, p, cells, grid), ranking[k] & 127);
  v_list_middle = vec4(p, 0.0, min(first_unlisted(), (2.0 + point_margin(cells.jitter, grid)) * row_height(cells)));
  return Search(false, rank, slack, vec4(0.0), vec2(0.0), vec2(0.0));
}

Search3 shortlisted_points(vec3 p, int rank, float slack, Cells cells, Grid3 grid) {
  begin_ranking();
  int number = 0;
  do {
    rank_point(point_from(p, numbered_cell(number), cells, grid), number);
  } while (++number < 125);
  for (int k = 0; k < LISTED; ++k)
    v_listed[k] = vec4(point_from(p, numbered_cell(ranking[k] & 127), cells, grid), ranking[k] & 127);
  v_list_middle = vec4(p, min(first_unlisted(), 2.0 + point_margin(cells.jitter, flat_grid(grid))));
  return Search3(false, rank, slack, vec4(0.0), vec3(0.0), vec2(0.0), vec4(0.0), vec3(0.0), vec3(0.0));
}

#define find_points shortlisted_points
#define edge_distance(p, points, rounding, cells, grid) 0.0
