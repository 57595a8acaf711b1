#include "base/folders.hpp"

#include "base/paths.hpp"
#include "base/words.hpp"

namespace cellsmith {

std::filesystem::path expand_home(std::string_view typed) {
  typed = unquoted_path(trim(typed));
  if (!typed.starts_with('~')) return typed;
  if (typed.size() == 1) return home_folder();
  const bool separated = std::filesystem::path(typed.substr(1, 1)).has_root_directory();
  return separated ? home_folder() / typed.substr(2) : typed;
}

}  // namespace cellsmith
