// The occlusion map of a material that has none.

out vec4 result;

void main() { result = vec4(1.0); }
