#include "glsl/library/include_path.hpp"

#include <cstdlib>
#include <sstream>

#include "base/folders.hpp"
#include "base/paths.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path>& added_folders() {
  static std::vector<fs::path> folders;
  return folders;
}

}  // namespace

std::vector<fs::path> include_path() {
  // As in PATH.
  constexpr char separator = on_windows ? ';' : ':';
  std::vector<fs::path> folders = added_folders();
  const char* listed = std::getenv("CELLSMITH_INCLUDE_PATH");
  std::istringstream list(listed != nullptr ? listed : "");
  for (std::string folder; std::getline(list, folder, separator);) {
    if (!folder.empty()) folders.push_back(absolute_path(expand_home(folder)));
  }
  return folders;
}

void add_to_include_path(const fs::path& folder) { added_folders().push_back(absolute_path(folder)); }

}  // namespace cellsmith
