// Colours are linear light everywhere, until srgb_encode writes them out.

// The transfer function of IEC 61966-2-1.
vec3 srgb_encode(vec3 light) {
  vec3 curved = 1.055 * pow(max(light, 0.0031308), vec3(1.0 / 2.4)) - 0.055;
  return mix(12.92 * light, curved, step(0.0031308, light));
}

vec3 srgb_decode(vec3 code) {
  vec3 curved = pow((max(code, 0.04045) + 0.055) / 1.055, vec3(2.4));
  return mix(code / 12.92, curved, step(0.04045, code));
}

// The same two from 0 to 1, within 2e-6 in sRGB. They are minimax polynomials in a root, and take half as long as a
// power in software.
vec3 quick_encode(vec3 light) {
  vec3 s = sqrt(sqrt(max(light, 0.0)));
  vec3 curved = ((((0.06820959 * s - 0.31842371) * s + 0.65720254) * s - 0.85297057) * s + 1.36592742) * (s * s) +
                (0.13960259 * s - 0.05954646);
  return mix(12.92 * light, curved, step(0.0031308, light));
}

vec3 quick_decode(vec3 code) {
  vec3 u = max(code, 0.0) * (1.0 / 1.055) + 0.055 / 1.055;
  vec3 s = sqrt(u);
  vec3 root = (((0.08311182 * s - 0.35621992) * s + 0.65737073) * s - 0.74049675) * u + (1.31852373 * s + 0.03771335);
  return mix(code * (1.0 / 12.92), u * u * root, step(0.04045, code));
}

// Oklab (Ottosson, 2020) is a linear map of the cube roots of three cone responses, so mixing
// those roots is mixing in Oklab. This is the way back from them.
vec3 light_from_cone_roots(vec3 roots) {
  vec3 cones = roots * roots * roots;
  return clamp(vec3(dot(cones, vec3(4.0767416621, -3.3077115913, 0.2309699292)),
                    dot(cones, vec3(-1.2684380046, 2.6097574011, -0.3413193965)),
                    dot(cones, vec3(-0.0041960863, -0.7034186147, 1.7076147010))),
               0.0, 1.0);
}
