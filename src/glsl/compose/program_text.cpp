#include "glsl/compose/program_text.hpp"

namespace cellsmith {

std::vector<glm::vec4> block_rows(const Shader& shader) {
  std::vector<glm::vec4> rows = shader.numbers;
  rows.insert(rows.end(), shader.tables.begin(), shader.tables.end());
  // GLSL has no empty arrays.
  rows.emplace_back(0);
  return rows;
}

ProgramText program_text(const Shader& shader, NumberRoute route) {
  const size_t rows = block_rows(shader).size();
  const std::string block = fmt::format("layout(std140) uniform Numbers {{ vec4 u_rows[{}]; }};\n", rows);
  const auto row_at = [&](const auto& index) {
    if (!route.through_texture) return fmt::format("u_rows[{}]", index);
    return fmt::format("textureLod(u_row_texture, (float({}) + 0.5) * (1.0 / {}.0), 0.0)", index, rows);
  };
  const PatchVertex stage = shader.patch_vertex.value_or(PatchVertex{.main = "emit_corner();"});
  std::string vertex = block + "#include \"passes/quad.glsl\"\n";
  std::string fragment = route.through_texture ? "uniform sampler1D u_row_texture;\n" : block;
  std::string copies;
  for (size_t row = 0; row < shader.numbers.size(); ++row) {
    if (row + stage.varying_rows < route.varying_rows) {
      vertex += fmt::format("flat out vec4 number_{};\n", row);
      fragment += fmt::format("flat in vec4 number_{};\n", row);
      copies += fmt::format("number_{0} = u_rows[{0}];\n", row);
    } else {
      if (shader.patch_vertex) vertex += fmt::format("#define number_{0} u_rows[{0}]\n", row);
      fragment += fmt::format("#define number_{} {}\n", row, row_at(row));
    }
  }
  fragment +=
      fmt::format("vec4 table_row(int i) {{ return {}; }}\n", row_at(fmt::format("{} + i", shader.numbers.size())));
  return {
      {vertex + stage.text.head, {}, fmt::format("{}void main() {{\n{}{}\n}}\n", stage.text.body, copies, stage.main)},
      {fragment + shader.text.head, shader.text.imports, shader.text.body, shader.text.buffer}};
}

}  // namespace cellsmith
