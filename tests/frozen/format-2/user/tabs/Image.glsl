void mainImage(out vec4 color, in vec2 pixel) {
  color = mix(fetched(iChannel0, pixel, iResolution.xy), fetched(iChannel1, pixel, iResolution.xy), 0.6);
}
