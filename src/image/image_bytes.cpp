#include "image/image_bytes.hpp"

#include "base/built_in_images.hpp"
#include "base/files.hpp"
#include "cellsmith/document/limits.hpp"

namespace cellsmith {

std::string read_image_bytes(const std::filesystem::path& path) {
  if (names_built_in_image(path)) return built_in_image(path.string());
  return read_ordinary_file(path, limits::sampled_bytes);
}

}  // namespace cellsmith
