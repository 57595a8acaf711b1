#include "base/platform.hpp"
#include "cli/arguments.hpp"
#include "editor/editor.hpp"

namespace cellsmith::cli {

void edit(const InputArguments& arguments) {
  editor::Editor(arguments.input, shader_folder(arguments.shaders), configuration_folder()).run();
}

}  // namespace cellsmith::cli
