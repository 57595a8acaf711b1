#include "editor/model/manual.hpp"

#include "base/disk.hpp"
#include "base/paths.hpp"

namespace cellsmith::editor {

std::optional<std::filesystem::path> find_manual(const std::filesystem::path& program_folder) {
  for (const char* page : {"docs/index.html", "README.md"}) {
    // As in a bundle or a build, in an installation, and in the source that holds a build.
    for (const char* way : {".", "../share/doc/cellsmith", ".."}) {
      const std::filesystem::path folder = path_from(program_folder, way);
      if (is_file(folder / page) && is_folder(folder / "docs")) return normal_path(folder / page);
    }
  }
  return std::nullopt;
}

}  // namespace cellsmith::editor
