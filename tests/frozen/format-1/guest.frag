uniform vec3 tint;
uniform sampler2D iChannel0;

void mainImage(out vec4 color, vec2 pixel) {
  vec2 uv = pixel / iResolution.xy;
  color = vec4(tint * uv.y + 0.4 * texture(iChannel0, uv).rgb * (iTime + iMouse.x / iResolution.x), 1.0);
}
