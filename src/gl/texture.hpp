#pragma once

#include <glm/vec2.hpp>

#include "gl/object.hpp"

namespace cellsmith::gl {

enum class Filter { nearest, linear, mipmapped };

/// A 2D texture that repeats. Row 0 holds the top of the picture.
class Texture {
 public:
  /// `format` is a sized format such as GL_RGBA32F. `pixels`, if given, are RGBA bytes.
  Texture(glm::ivec2 size, GLenum format, const void* pixels = nullptr);

  /// The last two filters need `build_mipmaps` to have been called since the last change.
  void bind(int unit, Filter filter = Filter::nearest) const;
  void build_mipmaps(int unit) const;

  GLuint id() const { return object_.id(); }
  glm::ivec2 size() const { return size_; }
  GLenum format() const { return format_; }
  size_t bytes() const;

 private:
  Object<glGenTextures, glDeleteTextures> object_;
  glm::ivec2 size_;
  GLenum format_;
};

}  // namespace cellsmith::gl
