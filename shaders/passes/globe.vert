// Bends a unit square into a sixth of a globe, which has no pole for triangles to crowd at, and displaces it.
#include "equirect.glsl"

layout(location = 0) in vec2 grid;

uniform mat4 u_camera;
uniform mat4 u_projection;
uniform mat4 u_into_environment;  // From the camera's space.
uniform vec3 u_lean;
uniform float u_glow;
uniform int u_side;      // Which sixth.
uniform float u_quads;   // Along a side of the square.
uniform float u_relief;  // From height 0 to height 1, as a share of the equator.
uniform sampler2D u_height;

out vec3 v_direction;
out vec3 v_view;  // In the environment's space.
flat out mat3 v_into_environment;
flat out vec4 v_lean_and_glow;

void main() {
  // Spreading the middle of a face evens out the quads, and leaves its edges exactly where the next face has them.
  vec2 centered = 2.0 * grid - 1.0;
  centered *= 1.0 - 0.22 * (1.0 - centered * centered);
  v_direction = cube_direction(float(u_side), 0.5 + 0.5 * centered);
  float height = equirect(u_height, equirect_place(u_height, v_direction, 0.25 * TAU / u_quads)).x;
  vec4 position = u_camera * vec4(v_direction * max(1.0 + (height - 0.5) * u_relief * TAU, 0.05), 1.0);
  v_view = mat3(u_into_environment) * -position.xyz;
  v_into_environment = mat3(u_into_environment) * mat3(u_camera);
  v_lean_and_glow = vec4(u_lean, u_glow);
  gl_Position = u_projection * position;
}
