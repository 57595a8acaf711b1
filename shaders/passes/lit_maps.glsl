// Reads the maps where a fragment of a shape lies, filtered over its footprint.
//
// Seen at a slant, a pixel covers a streak of texels. Probes along the streak keep it sharp across (McCormack et al.,
// "Feline", 1999). A driver's own anisotropic filter is optional, and llvmpipe's makes the picture twice as slow.
#include "baked_maps.glsl"

in vec2 v_uv;
flat in float v_most_probes;

struct Maps {
  vec4 color;
  vec4 normal;
  vec4 emission;
  float opacity;
};

// Both choices are constants, so the samples that they leave out cost nothing.
Maps maps_here(bool with_emission, bool with_opacity) {
  vec2 size = vec2(textureSize(u_color, 0));
  vec2 across = dFdx(v_uv) * size;
  vec2 down = dFdy(v_uv) * size;
  vec2 streak = dot(across, across) > dot(down, down) ? across : down;
  float span = max(length(streak), 1.0);
  float breadth = max(abs(across.x * down.y - across.y * down.x) / span, 1.0);
  // A streak that is only a fifth longer than its probes cover needs no further one.
  float probes = clamp(ceil(span / breadth - 0.2), 1.0, v_most_probes);
  float level = log2(max(breadth, span / probes));

  Maps sum = Maps(vec4(0.0), vec4(0.0), vec4(0.0), 0.0);
  float probe = 0.5;
  do {
    vec2 uv = v_uv + (probe / probes - 0.5) * streak / size;
    sum.color += textureLod(u_color, uv, level);
    sum.normal += textureLod(u_normal, uv, level);
    if (with_emission) sum.emission += textureLod(u_emission, uv, level);
    if (with_opacity) sum.opacity += textureLod(u_opacity, uv, level).x;
  } while (++probe < probes);
  return Maps(sum.color / probes, sum.normal / probes, sum.emission / probes, with_opacity ? sum.opacity / probes : 1.0);
}
