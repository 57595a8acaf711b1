#include "fuzz.hpp"
#include "glsl/compose/expanded_shader.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  static const ExpandedShader shader({"#include \"lib/turn.glsl\"\n", {}, "void main() {}"}, ShaderLibrary());
  require(shader.explain(input).size() <= 6, "an explanation is a few messages long");
}
