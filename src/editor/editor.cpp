#include "editor/editor.hpp"

#include "gl/window.hpp"

namespace cellsmith::editor {

void run(const std::string& /*input*/, const std::filesystem::path& /*shader_folder*/) {
  const gl::Window window({1600, 900});
}

}  // namespace cellsmith::editor
