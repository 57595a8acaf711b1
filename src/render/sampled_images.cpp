#include "render/sampled_images.hpp"

#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"
#include "gl/driver.hpp"

namespace cellsmith {

gl::Texture texture_from_image(std::string_view bytes, std::string_view path) {
  constexpr int channels = 4;
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  glm::ivec2 size{0, 0};
  if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0) fail("{} is not a PNG or JPEG image", path);
  if (const int limit = std::min(limits::sampled_side, gl::limit(GL_MAX_TEXTURE_SIZE));
      std::max(size.x, size.y) > limit)
    fail("{} is larger than the limit of {} pixels a side", path, limit);
  const std::unique_ptr<stbi_us, decltype(&stbi_image_free)> pixels(
      stbi_load_16_from_memory(data, length, &size.x, &size.y, nullptr, channels), stbi_image_free);
  if (!pixels) fail("{} is damaged, and cannot be read as an image", path);

  gl::Texture texture(size, GL_RGBA16);
  for (int row = 0; row < size.y; ++row) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, size.y - 1 - row, size.x, 1, GL_RGBA, GL_UNSIGNED_SHORT,
                    pixels.get() + static_cast<size_t>(row) * size.x * channels);
  }
  texture.build_mipmaps(0);
  return texture;
}

}  // namespace cellsmith
