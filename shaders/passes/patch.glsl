// A row of square patches for each instance, as a triangle strip. They lie on one grid over the whole picture.
#include "quad.glsl"

uniform vec3 u_patches;  // The first one's corner in the picture, and their side, in pixels.
uniform vec4 u_area;     // The viewport's corner in the picture, and its size.

// Each triangle takes its flat varyings from its last vertex, which is on its patch's right side.
vec2 picture_pixel() { return u_patches.xy + u_patches.z * (vec2(gl_VertexID / 2, gl_InstanceID) + vec2(-0.5, 0.5)); }

void emit_patch_corner() {
  emit_placement();
  vec2 pixel = u_patches.xy + u_patches.z * vec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID % 2);
  gl_Position = vec4(2.0 * clamp((pixel - u_area.xy) / u_area.zw, 0.0, 1.0) - 1.0, 0.0, 1.0);
}

// So that tile.glsl, which must come later, leaves out what only a fragment has.
#define IN_PATCH_VERTEX
