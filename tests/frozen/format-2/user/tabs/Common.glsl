vec4 fetched(sampler2D from, vec2 pixel, vec2 size) { return texelFetch(from, ivec2(mod(pixel, size)), 0); }
