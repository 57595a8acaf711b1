// The maps that a globe and a sky are drawn from.
#include "baked_maps.glsl"
#include "equirect.glsl"
#include "marks.glsl"

uniform float u_marked;  // 0 where there are none.

// Where the sphere turns away, a fragment is a little sharper than its longer side asks.
vec3 fragment_place(vec3 direction) {
  return equirect_place(u_color, direction, 0.7 * max(length(dFdx(direction)), length(dFdy(direction))) + 1e-9);
}

vec4 with_marks(vec4 color, vec3 place) { return marked(color, u_marked * equirect(u_marks, place)); }
