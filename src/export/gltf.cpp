#include <fmt/format.h>

#include <bit>
#include <cstdint>

#include "base/base64.hpp"
#include "document/json_tree.hpp"
#include "export/material_text.hpp"

namespace cellsmith {
namespace {

// glTF takes these numbers from OpenGL.
constexpr int unsigned_short = 5123;
constexpr int single_float = 5126;
constexpr int linear = 9729;
constexpr int linear_with_mipmaps = 9987;
constexpr int repeat = 10497;
constexpr int clamp_to_edge = 33071;
constexpr int vertex_buffer = 34962;
constexpr int index_buffer = 34963;

static_assert(std::endian::native == std::endian::little, "glTF buffers are little-endian");

struct Vertex {
  std::array<float, 3> position;
  std::array<float, 3> normal;
  std::array<float, 4> tangent;
  std::array<float, 2> uv;
};

struct Panel {
  std::array<Vertex, 4> vertices;
  std::array<std::uint16_t, 6> indices{0, 2, 1, 1, 2, 3};
};

/// It faces +Z. V runs down the picture, while the bitangent, like green, points up it.
Panel panel_of(const EngineMaterial& material) {
  const glm::ivec2 size = material.document.size;
  const glm::vec2 metres = glm::vec2(size) / static_cast<float>(std::max(size.x, size.y));
  Panel panel{};
  for (int i = 0; i < 4; ++i) {
    const glm::vec2 corner(i % 2, i / 2);
    const glm::vec2 place = (corner - 0.5F) * metres;
    const glm::vec2 uv = corner / glm::vec2(material.grid);
    panel.vertices.at(i) = {{place.x, -place.y, 0}, {0, 0, 1}, {1, 0, 0, 1}, {uv.x, uv.y}};
  }
  return panel;
}

std::string data_uri(const Panel& panel) {
  const auto bytes = std::bit_cast<std::array<char, sizeof panel>>(panel);
  return "data:application/octet-stream;base64," + base64({bytes.data(), bytes.size()});
}

std::string uri_of(const std::filesystem::path& file) {
  constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~";
  std::string uri;
  for (const char byte : file.filename().string()) {
    uri += plain.find(byte) == std::string_view::npos ? fmt::format("%{:02X}", static_cast<std::uint8_t>(byte))
                                                      : std::string(1, byte);
  }
  return uri;
}

void add_mesh(Json& gltf, const EngineMaterial& material) {
  const Panel panel = panel_of(material);
  gltf["buffers"].push_back({{"byteLength", sizeof panel}, {"uri", data_uri(panel)}});
  gltf["bufferViews"] = {
      {{"buffer", 0}, {"byteLength", sizeof panel.vertices}, {"byteStride", sizeof(Vertex)}, {"target", vertex_buffer}},
      {{"buffer", 0},
       {"byteOffset", offsetof(Panel, indices)},
       {"byteLength", sizeof panel.indices},
       {"target", index_buffer}}};
  const auto accessor = [&](int view, size_t offset, int component, size_t count, const char* type) {
    gltf["accessors"].push_back(
        {{"bufferView", view}, {"byteOffset", offset}, {"componentType", component}, {"count", count}, {"type", type}});
    return gltf["accessors"].size() - 1;
  };
  const auto attribute = [&](size_t offset, const char* type) {
    return accessor(0, offset, single_float, panel.vertices.size(), type);
  };
  const Json primitive{{"attributes",
                        {{"POSITION", attribute(offsetof(Vertex, position), "VEC3")},
                         {"NORMAL", attribute(offsetof(Vertex, normal), "VEC3")},
                         {"TANGENT", attribute(offsetof(Vertex, tangent), "VEC4")},
                         {"TEXCOORD_0", attribute(offsetof(Vertex, uv), "VEC2")}}},
                       {"indices", accessor(1, 0, unsigned_short, panel.indices.size(), "SCALAR")},
                       {"material", 0}};
  gltf["accessors"][0]["min"] = panel.vertices[2].position;
  gltf["accessors"][0]["max"] = panel.vertices[1].position;
  gltf["meshes"].push_back({{"name", material.name}, {"primitives", Json::array({primitive})}});
}

void add_material(Json& gltf, const EngineMaterial& material) {
  const auto texture = [&](std::string_view packing) {
    const size_t index = gltf["images"].size();
    gltf["images"].push_back({{"uri", uri_of(material.image(packing)->path)}});
    gltf["textures"].push_back({{"source", index}, {"sampler", 0}});
    return Json{{"index", index}};
  };
  const Json orm = texture("orm");
  Json surface{{"name", material.name},
               {"pbrMetallicRoughness", {{"baseColorTexture", texture("color")}, {"metallicRoughnessTexture", orm}}},
               {"normalTexture", texture("normal")},
               {"occlusionTexture", orm},
               {"alphaMode", material.translucent() ? "BLEND" : "OPAQUE"}};
  if (material.image("emission") != nullptr) {
    const double glow = material.document.material.glow;
    surface["emissiveTexture"] = texture("emission");
    surface["emissiveFactor"] = std::vector(3, std::min(glow, 1.0));
    if (glow > 1) {
      constexpr const char* extension = "KHR_materials_emissive_strength";
      surface["extensions"][extension]["emissiveStrength"] = glow;
      gltf["extensionsUsed"].push_back(extension);
    }
  }
  gltf["materials"].push_back(surface);
  const int wrap = material.repeats() ? repeat : clamp_to_edge;
  gltf["samplers"].push_back(
      {{"magFilter", linear}, {"minFilter", linear_with_mipmaps}, {"wrapS", wrap}, {"wrapT", wrap}});
}

}  // namespace

std::string gltf_text(const EngineMaterial& material) {
  Json gltf{{"asset", {{"version", "2.0"}, {"generator", "Cellsmith"}}}, {"scene", 0}};
  gltf["scenes"].push_back(Json{{"nodes", Json::array({0})}});
  gltf["nodes"].push_back({{"name", material.name}, {"mesh", 0}});
  add_material(gltf, material);
  add_mesh(gltf, material);
  return format_json(gltf);
}

}  // namespace cellsmith
