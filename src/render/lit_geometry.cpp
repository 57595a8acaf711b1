#include "render/lit_geometry.hpp"

#include <cstddef>
#include <span>
#include <vector>

#include "stage/mesh.hpp"

namespace cellsmith {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer so.
const void* as_pointer(size_t offset) { return reinterpret_cast<const void*>(offset); }

}  // namespace

template <class Vertices, class Indices>
void LitGeometry::upload(const Vertices& vertices, const Indices& indices) {
  index_count_ = static_cast<GLsizei>(indices.size());
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(vertices).size_bytes()), vertices.data(),
               GL_STATIC_DRAW);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()), indices.data(),
               GL_STATIC_DRAW);
}

LitGeometry::LitGeometry(glm::ivec2 quads) {
  const auto side = static_cast<GLuint>(quads.x + 1);
  std::vector<glm::vec2> points;
  std::vector<GLuint> corners;
  for (GLuint y = 0; y <= static_cast<GLuint>(quads.y); ++y) {
    for (GLuint x = 0; x < side; ++x) {
      const GLuint here = y * side + x;
      points.push_back(glm::vec2(x, y) / glm::vec2(quads));
      if (x > 0 && y > 0)
        corners.insert(corners.end(), {here - side - 1, here - side, here - 1, here - 1, here - side, here});
    }
  }
  upload(points, corners);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
}

LitGeometry::LitGeometry(const Mesh& mesh) {
  using Vertex = Mesh::Vertex;
  upload(mesh.vertices, std::vector(mesh.indices.rbegin(), mesh.indices.rend()));
  const auto describe = [](GLuint location, GLint floats, size_t offset) {
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), as_pointer(offset));
    glEnableVertexAttribArray(location);
  };
  describe(0, 2, offsetof(Vertex, uv));
  describe(1, 3, offsetof(Vertex, position));
  describe(2, 3, offsetof(Vertex, normal));
  describe(3, 4, offsetof(Vertex, tangent));
}

void LitGeometry::draw(int first, int count) const {
  glBindVertexArray(layout_.id());
  glDrawElements(GL_TRIANGLES, 3 * count, GL_UNSIGNED_INT, as_pointer(3 * sizeof(GLuint) * first));
}

}  // namespace cellsmith
