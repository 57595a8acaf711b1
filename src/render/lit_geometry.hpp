#pragma once

#include <glm/vec2.hpp>

#include "gl/object.hpp"

namespace cellsmith {

struct Mesh;

/// Triangles on the GPU, with the inputs of shaders/passes/lit.vert. From outside they run clockwise, since the
/// picture is drawn upside down.
class LitGeometry {
 public:
  /// A unit square cut into quads, which the vertex shader bends into each shape.
  explicit LitGeometry(glm::ivec2 quads);
  explicit LitGeometry(const Mesh& mesh);

  int triangles() const { return index_count_ / 3; }

  /// So many of those, from the `first` on.
  void draw(int first, int count) const;

 private:
  template <class Vertices, class Indices>
  void upload(const Vertices& vertices, const Indices& indices);

  gl::VertexArray layout_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
  GLsizei index_count_ = 0;
};

}  // namespace cellsmith
