// What one call of a volume or of a sphere holds, and the ways to look at either.
#include "../lib/sphere_survey.glsl"

vec3 call_voxel_size;

// How far a place moves along each axis over one pixel.
vec3 voxel_size() { return call_voxel_size; }

float largest_of(vec3 v) { return max(v.x, max(v.y, v.z)); }

// Heights that lie closer than this differ by little more than their rounding.
const float LEAST_REACH = 2e-4;

// Of the equirectangular picture that a viewer draws, whose pixels its slopes are then taken between, as a file's are.
// On a mesh there is none.
vec2 call_picture_size = vec2(0.0);

// The place one pixel away, where `side` is east and south.
vec3 beside(vec3 place, vec2 side, vec3 pixel) {
  vec2 size = call_picture_size;
  if (size.x == 0.0) return walked(compass_at(place), side * max(largest_of(pixel), LEAST_REACH) / TAU);
  vec2 middle = floor(sphere_uv(place) * size) + 0.5;
  float stride = stride_east(middle.y / size.y, size.x);
  return sphere_direction((middle + side * vec2(stride, 1.0)) / size);
}

// With no picture, its places move to the pixels of one so large that they as good as stay.
SphereSurvey survey_round(vec3 place, float radius, float pairs) {
  bool on_mesh = call_picture_size.x == 0.0;
  SphereSurvey survey = begin_sphere_survey(place, 0.0, radius, pairs, on_mesh ? vec2(1048576.0) : call_picture_size);
  if (on_mesh) survey.sums.pixel = vec2(max(voxel_size().x, LEAST_REACH) / TAU);
  return survey;
}

// `side` is 0 for the middle, which comes first, and then 1 and -1 for each pair.
vec3 surveyed_place(inout SphereSurvey survey, float side) {
  if (side == 0.0) return survey.compass[2];
  next_place(survey, side);
  return sphere_direction((survey.texel + 0.5) / survey.texels);
}

void add_surveyed(inout SphereSurvey survey, float side, float height) {
  if (side == 0.0) survey.sums.middle = height;
  add_height(survey, height);
}

// The size of a voxel, where a slice across `axis` is drawn `width` pixels wide.
vec3 voxel_in_view(vec3 voxels, int axis, float width) {
  return 1.0 / max(floor(voxels * width / (axis == 0 ? voxels.z : voxels.x) + 0.5), 1.0);
}

// `pixel` counts from the slice's top left. Across x, z runs right, and across y it runs down.
vec3 place_in_slice(vec2 pixel, vec3 voxel, int axis, float depth) {
  if (axis == 0) return vec3(depth, pixel.yx * voxel.yz);
  return axis == 1 ? vec3(pixel.x * voxel.x, depth, pixel.y * voxel.z) : vec3(pixel * voxel.xy, depth);
}

// Finds what a fragment shows of a globe that is seen from far above a longitude and a latitude, in degrees.
// Returns how much of the fragment the globe covers.
float look_at_globe(vec2 fragment, vec2 view, vec2 from, out vec3 place, out vec3 pixel) {
  float radius = 0.46 * min(view.x, view.y);
  vec2 disc = (fragment - 0.5 * view) / radius;
  place = normalize(vec3(disc, sqrt(max(1.0 - dot(disc, disc), 0.0))));
  pixel = vec3(1.0 / (radius * max(place.z, 0.25)));
  place.zy = turned_by(place.zy, from.y / 360.0);
  place.zx = turned_by(place.zx, from.x / 360.0);
  return clamp(0.5 + radius * (1.0 - length(disc)), 0.0, 1.0);
}
