// glslViewer's buffers: a small one of stripes, and a double one in which they drift and fade.
uniform sampler2D u_buffer0;  // 16x16
// @wrap repeat
uniform sampler2D u_doubleBuffer0;  // 0.5
uniform vec2 u_resolution;
uniform float u_time;
#pragma cellsmith first_frame 6

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
#if defined(BUFFER_0)
  gl_FragColor = vec4(0.5 + 0.5 * sin(9.0 * uv + u_time), uv.x, 1.0);
#elif defined(DOUBLE_BUFFER_0)
  vec4 before = texture2D(u_doubleBuffer0, uv + vec2(1.0, 0.0) / u_resolution);
  gl_FragColor = mix(before, texture2D(u_buffer0, uv), 0.2);
#else
  gl_FragColor = vec4(texture2D(u_doubleBuffer0, uv).rgb, 1.0);
#endif
}
