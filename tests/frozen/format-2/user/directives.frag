// VS Code's directives, and Cellsmith's own.
#pragma cellsmith loop_budget 200
#iChannel0 "file://../images/paletted.png"
#iChannel0::MagFilter "Nearest"
#iChannel0::MinFilter "Nearest"
#iChannel0::WrapMode "Mirror"
#iUniform float bands = 3.0 in { 1.0, 9.0 }
#iUniform color3 ink = color3(0.9, 0.3, 0.1)
#include "ripple.glsl"

void mainImage(out vec4 color, in vec2 pixel) {
  vec2 uv = pixel / iResolution.xy;
  float sum;
  for (int i = 1; i <= 4; ++i) sum += ripple(uv - iMouse.xy / iResolution.xy, bands * float(i), iTime) / 4.0;
  color = vec4(mix(texture(iChannel0, 1.5 * uv + 0.003).rgb, ink, sum), 1.0);
}
