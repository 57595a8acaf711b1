// Shared by the passes that turn a tile's evaluated surface into a map.
#include "texel.glsl"
#include "tile.glsl"

uniform sampler2D u_surface;  // The one of the stack's targets that the map comes from.
uniform vec2 u_shift;         // From a fragment to its texel in u_surface.
uniform float u_share;       // One over the number of samples that it sums.

out vec4 result;

vec4 surface_at(ivec2 offset) { return u_share * texel_at(u_surface, gl_FragCoord.xy + u_shift + vec2(offset)); }
