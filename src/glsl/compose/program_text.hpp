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

/// Declares a shader's numbers and tables in one uniform block. As many numbers as fit in
/// `varying_rows` reach the fragment stage as flat varyings, for the reason in shaders/passes/quad.glsl.
ProgramText program_text(const Shader& shader, size_t varying_rows);

}  // namespace cellsmith
