#pragma once

#include <glad/gl.h>

#include <utility>

namespace cellsmith::gl {

/// The sole owner of a GL object. `Create` and `Delete` are the loader's function pointers, such
/// as glGenBuffers and glDeleteBuffers. The context must outlive it.
template <auto& Create, auto& Delete>
class Object {
 public:
  Object() { Create(1, &id_); }
  ~Object() { Delete(1, &id_); }
  Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Query = Object<glGenQueries, glDeleteQueries>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

}  // namespace cellsmith::gl
