#include "cli/arguments.hpp"
#include "editor/editor.hpp"

namespace cellsmith::cli {

void edit(const InputArguments& arguments) { editor::run(arguments.input, shader_folder(arguments.shaders)); }

}  // namespace cellsmith::cli
