// Metallic-roughness shading, as glTF and the game engines define it, in the camera's space.
#include "../lib/color.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec3 v_tangent;
in vec2 v_uv;

uniform sampler2D u_color;
uniform sampler2D u_normal;
uniform sampler2D u_packed;  // Occlusion, roughness, metallic and opacity.
uniform sampler2D u_emission;
uniform vec3 u_light;
uniform float u_glow;

out vec4 result;

// What a white surface that faces the key light sends back. With the sky it comes to about 1,
// so that a lit colour is the colour in the map.
const vec3 KEY_LIGHT = vec3(1.0, 0.95, 0.87) * 0.95;

// GGX (Walter et al., 2007) with the height-correlated Smith term (Heitz, 2014), times pi.
float specular_lobe(vec3 normal, vec3 view, vec3 light, float alpha) {
  float a2 = alpha * alpha;
  float nh = max(dot(normal, normalize(view + light)), 0.0);
  float nv = max(dot(normal, view), 0.02);
  float nl = max(dot(normal, light), 0.0);
  float spread = 1.0 + nh * nh * (a2 - 1.0);
  float shadowing = nl * sqrt(a2 + nv * nv * (1.0 - a2)) + nv * sqrt(a2 + nl * nl * (1.0 - a2));
  return 0.5 * a2 / (spread * spread * shadowing);
}

// Schlick's approximation (1994).
vec3 fresnel(vec3 head_on, vec3 grazing, float cosine) {
  float x = 1.0 - clamp(cosine, 0.0, 1.0);
  return mix(head_on, grazing, x * x * x * x * x);
}

// A soft box, which widens and dims as it is blurred.
float soft_box(vec3 towards, vec3 box, float blur) {
  float width = 0.035 + 0.5 * blur * blur;
  float falloff = 1.0 / (1.0 + (1.0 - dot(towards, box)) / width);
  return falloff * falloff * falloff * 0.035 / width;
}

// A warm floor, a cool sky and two soft boxes, seen through a blur from 0 (a mirror) to 1 (matt).
vec3 environment(vec3 towards, float blur) {
  float horizon = 0.15 + blur;
  vec3 sky = mix(vec3(0.11, 0.095, 0.085), vec3(0.36, 0.40, 0.47), smoothstep(-horizon, horizon, towards.y));
  return sky + vec3(5.0, 4.8, 4.5) * soft_box(towards, u_light, blur) +
         vec3(3.0, 3.5, 4.3) * soft_box(towards, normalize(vec3(0.85, 0.25, -0.45)), blur);
}

// Leaves all but highlights as they are. Those are eased below 1, and pale as they are.
vec3 tone_map(vec3 light) {
  const float KNEE = 0.7;
  float peak = max(light.r, max(light.g, light.b));
  float excess = max(peak - KNEE, 0.0);
  float eased = min(peak, KNEE) + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE);
  return mix(light * eased / max(peak, 1e-6), vec3(eased), (peak - eased) / (peak - eased + 8.0));
}

void main() {
  vec3 base = texture(u_color, v_uv).rgb;
  vec4 data = texture(u_packed, v_uv);
  vec3 bump = 2.0 * texture(u_normal, v_uv).xyz - 1.0;

  vec3 facing = normalize(v_normal);
  vec3 up = normalize(cross(facing, v_tangent));
  vec3 normal = normalize(mat3(cross(up, facing), up, facing) * bump);
  vec3 view = normalize(-v_position);

  // Filtered normals are short where they disagree. That spread becomes roughness (Toksvig, 2005),
  // so distant bumps do not sparkle. 0.99 forgives the rounding of 8-bit normals.
  float spread = max(0.99 / max(length(bump), 0.1) - 1.0, 0.0);
  float alpha = sqrt(min(pow(max(data.y, 0.12), 4.0) + spread, 1.0));
  float roughness = sqrt(alpha);
  vec3 diffuse = base * (1.0 - data.z);
  vec3 head_on = mix(vec3(0.04), base, data.z);

  // With no shadow map, the shape's own turn from the light and the occlusion stand in for shadows.
  float shade = smoothstep(-0.25, 0.2, dot(facing, u_light)) * mix(data.x, 1.0, 0.35);
  vec3 highlight = fresnel(head_on, vec3(1.0), dot(view, normalize(view + u_light))) * specular_lobe(normal, view, u_light, alpha);
  vec3 direct = (diffuse + highlight) * KEY_LIGHT * max(dot(normal, u_light), 0.0) * shade;

  vec3 mirrored = fresnel(head_on, max(vec3(0.8 * (1.0 - roughness)), head_on), dot(normal, view));
  vec3 ambient = diffuse * environment(normal, 1.0) * 0.75 + mirrored * environment(reflect(-view, normal), roughness);

  vec3 light = direct + ambient * data.x + u_glow * texture(u_emission, v_uv).rgb;
  result = vec4(srgb_encode(tone_map(light)), data.w);
}
