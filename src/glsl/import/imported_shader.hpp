#pragma once

#include "glsl/import/user_source.hpp"

/// A user's file, rewritten to stand in one GLSL 330 program with Cellsmith's code and with other imports.
/// Imports are numbered from 0 in the order that they stand there.
namespace cellsmith {

/// What an import's variable is called in the program.
std::string imported_name(int number, std::string_view name);

/// The NAME under which an import offers NAME_noise and NAME_point, as a built-in source does.
/// Before calling a whole shader, set its variables `cellsmith_size` and `cellsmith_time`, and if it takes derivatives,
/// the `shader_span` of shaders/passes/whole_shader.glsl.
std::string imported_entry(int number);

/// How the program's target counts its rows: Cellsmith's passes do from the picture's top, and viewers from its bottom.
enum class Rows { from_top, from_bottom };

/// The names that the user wrote, by those that stand for them.
using OwnNames = std::map<std::string, std::string, std::less<>>;

struct ImportedShader {
  std::string text;
  Listing origins;  ///< For each line of the text, the user's line to blame.
  OwnNames own_names;
};

/// Names that the file declares and that are `taken` are changed. Throws ShaderError for a faulty file.
ImportedShader import_shader(const Operator& source, int number, const Names& taken, Rows rows);

}  // namespace cellsmith
