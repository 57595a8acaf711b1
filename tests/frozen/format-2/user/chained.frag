// Another file as a buffer, and its own last frame.
#iChannel0 "file://ramp.frag"
#iChannel1 "self"

void mainImage(out vec4 color, in vec2 pixel) {
  vec2 uv = pixel / iResolution.xy;
  color = mix(texture(iChannel1, uv), 0.25 * texture(iChannel0, uv.yx), 0.03);
}
