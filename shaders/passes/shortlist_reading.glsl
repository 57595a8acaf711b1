// Takes the place of a source's search, in the fragment stage. A fragment is discarded unless its list is sure to hold
// every point within its reach. FOR_EACH_LISTED calls a function with each entry, where a loop might not be unrolled.
#include "shortlist.glsl"

flat in vec4 v_listed[LISTED];
flat in vec4 v_list_middle;

struct Shortlisted {
  vec3 place;     // From the patch's middle.
  bool solid;
  vec4 smallest;  // Squared.
  vec3 nearest;
  float number;   // Of the nearest point's cell.
  int border;     // The bits of the square of twice the distance to the nearest border.
};

Shortlisted shortlisted;

vec3 to_listed(vec4 entry) { return shortlisted.solid ? entry.xyz - shortlisted.place : vec3(entry.xy - shortlisted.place.xy, 0.0); }

float squared_length(vec3 v) { return shortlisted.solid ? dot(v, v) : dot(v.xy, v.xy); }

void require_reach(float reach) {
  if (reach + sqrt(squared_length(shortlisted.place)) > v_list_middle.w) discard;
}

void visit_listed(vec4 entry) {
  vec3 point = to_listed(entry);
  float squared = squared_length(point);
  bool nearer = squared < shortlisted.smallest.x;
  shortlisted.nearest = nearer ? point : shortlisted.nearest;
  shortlisted.number = nearer ? entry.w : shortlisted.number;
  shortlisted.smallest = keep_smallest(shortlisted.smallest, squared);
}

// Returns F1 to F4, of which the first `rank` are right.
vec4 search_shortlist(vec3 place, bool solid, int rank) {
  shortlisted = Shortlisted(place, solid, vec4(FAR_AWAY), vec3(0.0), 0.0, floatBitsToInt(FAR_AWAY));
  FOR_EACH_LISTED(visit_listed)
  vec4 f = sqrt(shortlisted.smallest);
  require_reach(rank == 1 ? f.x : rank == 2 ? f.y : rank == 3 ? f.z : FAR_AWAY);
  return f;
}

Search shortlisted_points(vec2 p, int rank, float slack, Cells cells, Grid grid) {
  vec4 f = search_shortlist(vec3((p - v_list_middle.xy) * vec2(1.0, row_height(cells)), 0.0), false, rank);
  vec2 cell = numbered_cell(int(shortlisted.number), v_list_middle.xy, cells, grid).xy;
  return Search(false, rank, slack, f, shortlisted.nearest.xy, cell_random(cell, grid));
}

Search3 shortlisted_points(vec3 p, int rank, float slack, Cells cells, Grid3 grid) {
  vec4 f = search_shortlist(p - v_list_middle.xyz, true, rank);
  vec2 random = cell_random(floor(v_list_middle.xyz) + numbered_cell(int(shortlisted.number)), grid);
  return Search3(false, rank, slack, f, shortlisted.nearest, random, vec4(FAR_AWAY), vec3(0.0), vec3(0.0));
}

// With no rounding only the nearest border counts, so they are compared squared.
void visit_border(vec4 entry) {
  vec3 point = to_listed(entry);
  float lead = squared_length(point) - shortlisted.smallest.x;
  // The two specks put a point's border with itself far away.
  float border = (lead * lead + 1e-24) / (squared_length(point - shortlisted.nearest) + 1e-30);
  shortlisted.border = min(shortlisted.border, floatBitsToInt(border));
}

float shortlisted_edge(float rounding) {
  FOR_EACH_LISTED(visit_border)
  float twice = sqrt(intBitsToFloat(shortlisted.border));
  require_reach(rounding > 0.0 ? FAR_AWAY : sqrt(shortlisted.smallest.x) + twice);
  return 0.5 * twice;
}

#define find_points shortlisted_points
#define edge_distance(p, points, rounding, cells, grid) shortlisted_edge(rounding)
