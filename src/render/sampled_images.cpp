#include "render/sampled_images.hpp"

#include <algorithm>

#include "cellsmith/document/limits.hpp"
#include "gl/driver.hpp"
#include "render/decoded_image.hpp"

namespace cellsmith {

gl::Texture texture_from_image(std::string_view bytes, std::string_view path) {
  const DecodedImage image(bytes, path, std::min(limits::sampled_side, gl::limit(GL_MAX_TEXTURE_SIZE)));
  const glm::ivec2 size = image.size();
  gl::Texture texture(size, GL_RGBA16);
  for (int y = 0; y < size.y; ++y)
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, size.y - 1 - y, size.x, 1, GL_RGBA, GL_UNSIGNED_SHORT, image.row(y).data());
  texture.build_mipmaps(0);
  return texture;
}

}  // namespace cellsmith
