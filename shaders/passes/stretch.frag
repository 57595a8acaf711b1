// The first channel of a texture, stretched over the whole picture.
#include "tile.glsl"

uniform sampler2D u_picture;

out vec4 result;

void main() { result = textureLod(u_picture, picture_uv(), 0.0).xxxx; }
