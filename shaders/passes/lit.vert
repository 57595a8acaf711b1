// Bends a unit square into one face of a shape, and displaces it by the height. The user's mesh is taken as it is.
#include "../lib/turn.glsl"

layout(location = 0) in vec2 grid;  // Or the mesh's UV.
layout(location = 1) in vec3 mesh_position;
layout(location = 2) in vec3 mesh_normal;
layout(location = 3) in vec4 mesh_tangent;

uniform mat4 u_camera;
uniform mat4 u_projection;
uniform mat4 u_into_environment;  // From the camera's space.
uniform vec3 u_lean;
uniform float u_glow;
uniform float u_most_probes;
uniform int u_shape;  // As Shape counts them, or -1 for the mesh.
uniform int u_side;   // Which of its faces.
uniform float u_repeat;
uniform float u_quads;   // Across the square.
uniform float u_relief;  // From height 0 to height 1, in tile widths.
uniform sampler2D u_height;

// In the environment's space.
out vec3 v_view;
out vec3 v_normal;
out vec4 v_tangent;
out vec2 v_uv;
flat out float v_most_probes;
flat out vec4 v_lean_and_glow;

struct Patch {
  vec3 position;
  vec3 normal;
  vec3 tangent;  // Along the texture's x.
  vec2 place;    // In the square that the texture is laid on.
  vec2 tiles;    // How many cover the square, across and down.
  float width;   // Of the square, once it is bent.
  float give;    // How much of the relief shows here. Where texture seams meet, none does.
};

Patch plane(vec2 centered, float aspect) {
  vec2 extent = min(vec2(aspect, 1.0 / aspect), 1.0);
  return Patch(vec3(centered * extent, 0.0), vec3(0.0, 0.0, 1.0), vec3(1.0, 0.0, 0.0), grid, vec2(u_repeat), 2.0 * extent.x, 1.0);
}

Patch sphere(vec2 centered, float aspect) {
  float longitude = 0.5 * TAU * centered.x;
  float latitude = 0.25 * TAU * centered.y;
  vec3 normal = vec3(sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude));
  vec3 tangent = vec3(cos(longitude), 0.0, -sin(longitude));
  return Patch(normal, normal, tangent, grid, u_repeat * vec2(2.0, aspect), TAU, smoothstep(0.0, 0.35, cos(latitude)));
}

Patch cube_face(vec2 centered, float aspect) {
  // Four sides in turn, then the top and the bottom.
  float angle = 0.25 * TAU * float(u_side);
  float up = u_side == 4 ? 1.0 : -1.0;
  vec3 facing = u_side < 4 ? vec3(sin(angle), 0.0, cos(angle)) : vec3(0.0, up, 0.0);
  vec3 right = u_side < 4 ? vec3(cos(angle), 0.0, -sin(angle)) : vec3(1.0, 0.0, 0.0);
  vec3 corner = facing + right * centered.x + cross(facing, right) * centered.y;
  // Edges are rounded by pushing the surface of a smaller cube outwards.
  const float BEVEL = 0.08;
  vec3 core = clamp(corner, BEVEL - 1.0, 1.0 - BEVEL);
  vec3 normal = normalize(corner - core);
  float inset = 1.0 - max(abs(centered.x), abs(centered.y));
  return Patch(core + BEVEL * normal, normal, right, grid, u_repeat * vec2(1.0, aspect), 2.0, smoothstep(0.0, 0.12, inset));
}

// The side, then the top and the bottom, whose squares are wrapped round their middles.
Patch cylinder_face(vec2 centered, float aspect) {
  const float RADIUS = 0.8;
  const float HALF_HEIGHT = 0.95;
  const float BEVEL = 0.06;
  float angle = 0.5 * TAU * centered.x;
  vec3 outward = vec3(sin(angle), 0.0, cos(angle));
  bool side = u_side == 0;
  float up = u_side == 1 ? 1.0 : -1.0;
  // The distance from the axis, and the height.
  vec2 profile = side ? vec2(RADIUS, HALF_HEIGHT * centered.y) : vec2(RADIUS * (0.5 - 0.5 * up * centered.y), up * HALF_HEIGHT);
  vec2 core = clamp(profile, vec2(0.0, BEVEL - HALF_HEIGHT), vec2(RADIUS, HALF_HEIGHT) - BEVEL);
  vec2 lean = normalize(profile - core);
  vec2 rounded = core + BEVEL * lean;
  float inset = side ? HALF_HEIGHT - abs(profile.y) : RADIUS - profile.x;
  float girth = TAU * RADIUS;
  vec2 place = side ? vec2(grid.x, (HALF_HEIGHT - profile.y) / girth) : 0.25 + profile.x * outward.xz * vec2(1.0, up) / girth;
  return Patch(rounded.x * outward + vec3(0.0, rounded.y, 0.0), lean.x * outward + vec3(0.0, lean.y, 0.0),
               side ? vec3(outward.z, 0.0, -outward.x) : vec3(1.0, 0.0, 0.0), place, 2.0 * u_repeat * vec2(1.0, aspect), girth,
               smoothstep(0.0, 0.12, inset));
}

void main() {
  vec2 size = vec2(textureSize(u_height, 0));
  vec2 centered = vec2(2.0 * grid.x - 1.0, 1.0 - 2.0 * grid.y);
  Patch at = plane(centered, size.x / size.y);
  if (u_shape == 1) at = sphere(centered, size.x / size.y);
  if (u_shape == 2) at = cube_face(centered, size.x / size.y);
  if (u_shape == 3) at = cylinder_face(centered, size.x / size.y);
  // With no width the mesh is not displaced, which would tear it at its seams and hard edges.
  if (u_shape < 0) at = Patch(mesh_position, mesh_normal, mesh_tangent.xyz, grid, vec2(u_repeat), 0.0, 0.0);

  v_uv = at.place * at.tiles;
  v_most_probes = u_most_probes;
  // Each vertex reads the average over its quad.
  float height = textureLod(u_height, v_uv, log2(size.x * at.tiles.x / u_quads)).x;
  // The smallest mipmap is the mean height, at which seams can meet.
  height = mix(textureLod(u_height, vec2(0.5), 20.0).x, height, at.give);
  float lift = (height - 0.5) * u_relief * at.width / at.tiles.x;
  vec4 position = u_camera * vec4(at.position + lift * at.normal, 1.0);
  mat3 into_environment = mat3(u_into_environment);
  v_view = into_environment * -position.xyz;
  v_normal = into_environment * (mat3(u_camera) * at.normal);
  v_tangent = vec4(into_environment * (mat3(u_camera) * at.tangent), u_shape < 0 ? mesh_tangent.w : 1.0);
  v_lean_and_glow = vec4(u_lean, u_glow);
  gl_Position = u_projection * position;
}
