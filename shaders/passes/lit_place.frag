// Where in its tile each fragment of a shape lies. Blue tells it from the background.
in vec2 v_uv;

out vec4 result;

void main() { result = vec4(fract(v_uv), 1.0, 1.0); }
