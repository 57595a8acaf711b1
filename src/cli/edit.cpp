#include "base/folders.hpp"
#include "cli/arguments.hpp"
#include "editor/run.hpp"

namespace cellsmith::cli {

void edit(const InputArguments& arguments) {
  editor::run_editor(arguments.input, shader_folder(arguments.shaders), configuration_folder());
}

}  // namespace cellsmith::cli
