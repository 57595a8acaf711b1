// Four vertices of a triangle strip that cover the viewport.
//
// The uniforms of tile.glsl travel as flat varyings. llvmpipe fetches a uniform anew for every
// fragment, at about the cost of a hash, and a flat varying for nothing.

layout(location = 0) in vec2 corner;

uniform vec2 u_origin;
uniform vec2 u_sample;
uniform vec2 u_pixel;
uniform vec2 u_moment;

flat out vec4 v_origin_and_sample;
flat out vec4 v_pixel_and_moment;

void emit_placement() {
  v_origin_and_sample = vec4(u_origin, u_sample);
  v_pixel_and_moment = vec4(u_pixel, u_moment);
}

void emit_corner() {
  emit_placement();
  gl_Position = vec4(corner, 0.0, 1.0);
}
