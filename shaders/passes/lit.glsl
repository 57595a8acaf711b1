// A material's maps on a shape, lit.
#include "baked_maps.glsl"
#include "shading.glsl"

in vec3 v_view;
in vec3 v_normal;
in vec4 v_tangent;
in vec2 v_uv;
flat in vec2 v_corner_uv;
flat in vec4 v_lean_and_glow;

// Beside a triangle that is seen edge on, the uv runs on without bound. llvmpipe's anisotropic filter visits every texel
// between one pixel's and the next, which then takes minutes.
vec2 surface_uv() { return clamp(v_uv, v_corner_uv - 256.0, v_corner_uv + 256.0); }

vec4 emission_and_metallic() { return texture(u_emission, surface_uv()); }
float opacity() { return texture(u_opacity, surface_uv()).x; }

// In sRGB.
vec3 lit_color(vec4 emission) {
  vec4 base = texture(u_color, surface_uv());
  vec4 finish = texture(u_normal, surface_uv());
  vec3 bump = 2.0 * finish.xyz - 1.0;
  vec3 data = vec3(base.w, finish.w, emission.w);

  vec3 outward = normalize(v_normal);
  vec3 up = normalize(cross(outward, v_tangent.xyz));
  // A surface that is seen from behind is lit as its own other side.
  vec3 facing = gl_FrontFacing ? outward : -outward;
  vec3 normal = normalize(mat3(cross(up, outward), up * v_tangent.w, facing) * bump);
  vec3 light = reflected_light(base.rgb, data, normal, normal_spread(bump, normal), facing, normalize(v_view), v_lean_and_glow.xyz);
  return displayed(light + v_lean_and_glow.w * emission.rgb);
}
