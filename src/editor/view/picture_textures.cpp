#include "editor/view/picture_textures.hpp"

#include <glm/ext/vector_uint4_sized.hpp>
#include <stb_image.h>

#include <algorithm>
#include <cmath>

namespace cellsmith::editor {

std::shared_ptr<gl::Texture> texture_of(const Image& image) {
  std::vector<glm::u8vec4> pixels(image.values.size() / image.channels, glm::u8vec4(255));
  for (size_t i = 0; i < pixels.size(); ++i) {
    for (int channel = 0; channel < std::max(image.channels, 3); ++channel) {
      const float value = image.values[i * image.channels + std::min(channel, image.channels - 1)];
      pixels[i][channel] = static_cast<glm::uint8>(std::lround(255 * std::clamp(value, 0.0F, 1.0F)));
    }
  }
  return std::make_shared<gl::Texture>(image.size, GL_RGBA8, pixels.data());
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
