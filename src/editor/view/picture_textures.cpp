#include "editor/view/picture_textures.hpp"

#include <stb_image.h>

#include <algorithm>

#include "editor/model/texture_bytes.hpp"

namespace cellsmith::editor {

std::shared_ptr<gl::Texture> texture_of(const Image& image) {
  return std::make_shared<gl::Texture>(image.size, GL_RGBA8, texture_bytes(image).data());
}

std::shared_ptr<gl::Texture> mipmapped_texture_of(const Image& image) {
  std::shared_ptr<gl::Texture> texture = texture_of(image);
  texture->build_mipmaps(0);
  return texture;
}

std::shared_ptr<gl::Texture> decode_thumbnail(std::string_view file) {
  constexpr int longest_thumbnail_side = 1024;
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const auto count = static_cast<int>(file.size());
  glm::ivec2 size(0);
  if (stbi_info_from_memory(bytes, count, &size.x, &size.y, nullptr) == 0) return nullptr;
  if (std::max(size.x, size.y) > longest_thumbnail_side) return nullptr;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes, count, &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!pixels) return nullptr;
  auto picture = std::make_shared<gl::Texture>(size, GL_RGBA8, pixels.get());
  picture->build_mipmaps(0);
  return picture;
}

}  // namespace cellsmith::editor
