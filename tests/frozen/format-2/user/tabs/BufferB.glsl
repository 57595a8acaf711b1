void mainImage(out vec4 color, in vec2 pixel) { color = fetched(iChannel1, pixel.yx, iResolution.xy).gbra; }
