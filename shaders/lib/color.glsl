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

// Oklab (Ottosson, 2020) is a linear map of the cube roots of three cone responses, so mixing
// those roots is mixing in Oklab. This is the way back from them.
vec3 light_from_cone_roots(vec3 roots) {
  vec3 cones = roots * roots * roots;
  return clamp(vec3(dot(cones, vec3(4.0767416621, -3.3077115913, 0.2309699292)),
                    dot(cones, vec3(-1.2684380046, 2.6097574011, -0.3413193965)),
                    dot(cones, vec3(-0.0041960863, -0.7034186147, 1.7076147010))),
               0.0, 1.0);
}
