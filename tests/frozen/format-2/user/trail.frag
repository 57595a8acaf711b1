// A spot that leaves a trail in the last frame.
uniform sampler2D backbuffer;
uniform vec2 resolution;
uniform float time;

void main() {
  vec2 uv = gl_FragCoord.xy / resolution;
  float spot = 1.0 - smoothstep(0.05, 0.2, distance(uv, vec2(time, 0.5 + 0.3 * sin(6.0 * time))));
  gl_FragColor = vec4(max(vec3(spot), vec3(0.99, 0.95, 0.8) * texture2D(backbuffer, uv).rgb), 1.0);
}
