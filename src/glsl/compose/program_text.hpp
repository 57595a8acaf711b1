#pragma once

#include "glsl/compose/shader_builder.hpp"

namespace cellsmith {

/// The two stages of a program.
struct ProgramText {
  ShaderText vertex;
  ShaderText fragment;
};

/// The contents of the uniform block that `program_text` declares.
std::vector<glm::vec4> block_rows(const Shader& shader);

/// How a shader's numbers reach its fragment stage. docs/performance.md says what each way costs in llvmpipe.
struct NumberRoute {
  size_t varying_rows = 0;       ///< As many rows as this go as flat varyings,
  bool through_texture = false;  ///< and the rest and the tables through `u_row_texture`, or else the block itself.
};

/// Declares a shader's numbers and tables in one uniform block.
ProgramText program_text(const Shader& shader, NumberRoute route = {});

}  // namespace cellsmith
