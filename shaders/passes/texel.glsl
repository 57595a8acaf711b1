// The texel that holds `place`, which is in texels, of a texture that is bound with no filter. It wraps round.
// llvmpipe takes twice as long over texelFetch.
vec4 texel_at(sampler2D held, vec2 place) { return textureLod(held, place * (1.0 / vec2(textureSize(held, 0))), 0.0); }
