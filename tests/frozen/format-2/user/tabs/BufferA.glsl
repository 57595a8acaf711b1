// A pattern that is drawn once, and then slides.
void mainImage(out vec4 color, in vec2 pixel) {
  color = iFrame == 0 ? vec4(pixel / iResolution.xy, 0.5 + 0.5 * sin(0.4 * pixel.x), 1.0)
                      : fetched(iChannel0, pixel + vec2(1.0, 0.0), iResolution.xy);
}
