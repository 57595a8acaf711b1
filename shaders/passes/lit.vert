// Bends a unit square into the plane, the sphere or one face of the cube, and displaces it by the height.
#include "../lib/turn.glsl"

layout(location = 0) in vec2 grid;

uniform mat4 u_camera;
uniform mat4 u_projection;
uniform int u_shape;
uniform float u_repeat;
uniform float u_quads;   // Along a side of the square.
uniform float u_relief;  // From height 0 to height 1, in tile widths.
uniform sampler2D u_height;

// In the camera's space.
out vec3 v_position;
out vec3 v_normal;
out vec3 v_tangent;
out vec2 v_uv;

struct Patch {
  vec3 position;
  vec3 normal;
  vec3 tangent;  // Along the texture's x.
  vec2 tiles;    // How many cover the square, across and down.
  float width;   // Of the square, once it is bent.
  float give;    // How much of the relief shows here. Where texture seams meet, none does.
};

Patch plane(vec2 centered, float aspect) {
  vec2 extent = min(vec2(aspect, 1.0 / aspect), 1.0);
  return Patch(vec3(centered * extent, 0.0), vec3(0.0, 0.0, 1.0), vec3(1.0, 0.0, 0.0), vec2(u_repeat), 2.0 * extent.x, 1.0);
}

Patch sphere(vec2 centered, float aspect) {
  float longitude = 0.5 * TAU * centered.x;
  float latitude = 0.25 * TAU * centered.y;
  vec3 normal = vec3(sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude));
  vec3 tangent = vec3(cos(longitude), 0.0, -sin(longitude));
  return Patch(normal, normal, tangent, u_repeat * vec2(2.0, aspect), TAU, smoothstep(0.0, 0.35, cos(latitude)));
}

Patch cube_face(vec2 centered, float aspect) {
  // Four sides in turn, then the top and the bottom.
  float angle = 0.25 * TAU * float(gl_InstanceID);
  float up = gl_InstanceID == 4 ? 1.0 : -1.0;
  vec3 facing = gl_InstanceID < 4 ? vec3(sin(angle), 0.0, cos(angle)) : vec3(0.0, up, 0.0);
  vec3 right = gl_InstanceID < 4 ? vec3(cos(angle), 0.0, -sin(angle)) : vec3(1.0, 0.0, 0.0);
  vec3 corner = facing + right * centered.x + cross(facing, right) * centered.y;
  // Edges are rounded by pushing the surface of a smaller cube outwards.
  const float BEVEL = 0.08;
  vec3 core = clamp(corner, BEVEL - 1.0, 1.0 - BEVEL);
  vec3 normal = normalize(corner - core);
  float inset = 1.0 - max(abs(centered.x), abs(centered.y));
  return Patch(core + BEVEL * normal, normal, right, u_repeat * vec2(1.0, aspect), 2.0, smoothstep(0.0, 0.12, inset));
}

void main() {
  vec2 size = vec2(textureSize(u_height, 0));
  vec2 centered = vec2(2.0 * grid.x - 1.0, 1.0 - 2.0 * grid.y);
  Patch at = plane(centered, size.x / size.y);
  if (u_shape == 1) at = sphere(centered, size.x / size.y);
  if (u_shape == 2) at = cube_face(centered, size.x / size.y);

  v_uv = grid * at.tiles;
  // Each vertex reads the average over its quad.
  float height = textureLod(u_height, v_uv, log2(size.x * at.tiles.x / u_quads)).x;
  // The smallest mipmap is the mean height, at which seams can meet.
  height = mix(textureLod(u_height, vec2(0.5), 20.0).x, height, at.give);
  float lift = (height - 0.5) * u_relief * at.width / at.tiles.x;
  v_position = (u_camera * vec4(at.position + lift * at.normal, 1.0)).xyz;
  v_normal = mat3(u_camera) * at.normal;
  v_tangent = mat3(u_camera) * at.tangent;
  gl_Position = u_projection * vec4(v_position, 1.0);
}
