#include "base/built_in_images.hpp"

#include <vector>

#include "base/embedded.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"

namespace cellsmith {

std::string built_in_image(const std::string& name) {
  constexpr std::string_view folder = "assets/images/";
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.path.starts_with(folder)) continue;
    names.push_back(std::string(built_in_image_prefix).append(file.path.substr(folder.size())));
    if (names.back() == name) return std::string(file.bytes);
  }
  throw Error(unknown_word("image", name, names));
}

}  // namespace cellsmith
