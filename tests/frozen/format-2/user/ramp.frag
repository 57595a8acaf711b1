// It passes 1, which a buffer keeps.
void mainImage(out vec4 color, in vec2 pixel) { color = vec4(4.0 * pixel / iResolution.xy, float(iFrame) / 20.0, 4.0); }
