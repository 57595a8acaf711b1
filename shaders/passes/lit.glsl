// A material's maps on a shape, lit.
#include "lit_maps.glsl"
#include "shading.glsl"

in vec3 v_view;
in vec3 v_normal;
in vec4 v_tangent;
flat in vec4 v_lean_and_glow;

// In sRGB, with its opacity.
vec4 lit_color(Maps maps) {
  vec3 bump = 2.0 * maps.normal.xyz - 1.0;
  vec3 data = vec3(maps.color.w, maps.normal.w, maps.emission.w);

  vec3 outward = normalize(v_normal);
  vec3 up = normalize(cross(outward, v_tangent.xyz));
  // A surface that is seen from behind is lit as its own other side.
  vec3 facing = gl_FrontFacing ? outward : -outward;
  vec3 normal = normalize(mat3(cross(up, outward), up * v_tangent.w, facing) * bump);
  vec3 light = reflected_light(maps.color.rgb, data, normal, normal_spread(bump, normal), facing, normalize(v_view), v_lean_and_glow.xyz);
  return vec4(displayed(light + v_lean_and_glow.w * maps.emission.rgb), maps.opacity);
}
