#include "gl/texture.hpp"

namespace cellsmith::gl {

Texture::Texture(glm::ivec2 size, GLenum format, const void* pixels) : size_(size), format_(format) {
  bind(0, Filter::linear);
  glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void Texture::bind(int unit, Filter filter) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, id());
  const GLint within_level = filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, within_level);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  filter == Filter::mipmapped ? GL_LINEAR_MIPMAP_LINEAR : within_level);
}

void Texture::build_mipmaps(int unit) const {
  bind(unit, Filter::mipmapped);
  glGenerateMipmap(GL_TEXTURE_2D);
}

size_t Texture::bytes() const {
  return static_cast<size_t>(size_.x) * size_.y *
         (format_ == GL_RGBA32F                         ? 16
          : format_ == GL_RGBA16 || format_ == GL_RG32F ? 8
                                                        : 4);
}

}  // namespace cellsmith::gl
