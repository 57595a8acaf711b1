#include <glm/geometric.hpp>

#include "fuzz.hpp"
#include "stage/obj_reader.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  const Mesh mesh = read_obj(file_holding(input));
  require(!mesh.indices.empty() && mesh.indices.size() % 3 == 0, "a mesh is whole triangles");
  for (const std::uint32_t index : mesh.indices) require(index < mesh.vertices.size(), "an index is in range");
  const auto is_unit = [](glm::vec3 vector) { return std::abs(glm::length(vector) - 1) < 0.01F; };
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    require(glm::length(vertex.position) < 1.01F, "it fits the ball");
    require(std::isfinite(vertex.uv.x) && std::isfinite(vertex.uv.y), "UVs are finite");
    require(is_unit(vertex.normal) && is_unit(vertex.tangent), "normals and tangents have length 1");
  }
}
