#pragma once

#include <span>
#include <string_view>

namespace cellsmith {

struct EmbeddedFile {
  std::string_view path;  ///< From the top of the source tree, as in "shaders/lib/grid.glsl".
  std::string_view bytes;
};

/// The shaders and assets built into the program, in order of path.
std::span<const EmbeddedFile> embedded_files();

/// The bytes of one of them. Empty if there is none at that path.
std::string_view embedded_file(std::string_view path);

}  // namespace cellsmith
