// A sphere's maps on a globe, lit. Each fragment finds its own east and north, which turn quickly round a pole.
#include "shading.glsl"
#include "sphere_maps.glsl"

in vec3 v_direction;
in vec3 v_view;
flat in mat3 v_into_environment;
flat in vec4 v_lean_and_glow;

out vec4 result;

void main() {
  vec3 direction = normalize(v_direction);
  vec3 place = fragment_place(direction);
  vec4 base = equirect(u_color, place);
  vec4 finish = equirect(u_normal, place);
  vec4 emission = equirect(u_emission, place);
  vec3 bump = 2.0 * finish.xyz - 1.0;
  mat3 compass = v_into_environment * compass_at(direction);
  vec3 normal = normalize(compass * (bump * vec3(1.0, -1.0, 1.0)));
  vec3 light = reflected_light(base.rgb, vec3(base.w, finish.w, emission.w), normal, normal_spread(bump, normal), compass[2],
                               normalize(v_view), v_lean_and_glow.xyz);
  result = with_marks(vec4(displayed(light + v_lean_and_glow.w * emission.rgb), equirect(u_opacity, place).x), place);
}
