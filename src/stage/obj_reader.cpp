#include "stage/obj_reader.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <sstream>
#include <utility>

#include "base/byte_order_mark.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"

// It is compiled here under a name of its own, so a program that uses this library needs no tinyobjloader, and may
// have another.
#define TINYOBJLOADER_IMPLEMENTATION
#define tinyobj cellsmith_tinyobj  // NOLINT(readability-identifier-naming)
#include <tiny_obj_loader.h>

namespace cellsmith {
namespace {

/// Without the byte order mark, the comments and the breaks in continued lines, which the parser would take for data.
std::string plain_obj_text(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string plain;
  while (!text.empty()) {
    const auto end =
        static_cast<size_t>(std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }) - text.begin());
    std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    line = line.substr(0, line.find('#'));
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    const bool continued = line.ends_with('\\');
    plain.append(line.substr(0, line.size() - (continued ? 1 : 0))).push_back(continued ? ' ' : '\n');
  }
  return plain;
}

/// Takes what the parser finds, and refuses a file as soon as it goes wrong.
struct ObjListener {
  std::string path;
  Polygons polygons;
  size_t triangles = 0;

  template <class Vector>
  void add(std::vector<Vector>& list, Vector value, std::string_view kind) {
    if (list.size() == 3 * most_mesh_triangles)
      fail("{} has more than the limit of {} {} entries", path, list.size(), kind);
    for (int i = 0; i < Vector::length(); ++i) {
      if (!std::isfinite(value[i])) fail("{}: {} {} is not a finite number", path, kind, list.size() + 1);
    }
    list.push_back(value);
  }

  /// A file counts from 1, or back from the last so far if the number is negative.
  std::uint32_t index_of(std::int64_t number, size_t count, std::string_view kind) const {
    const std::int64_t index = number < 0 ? static_cast<std::int64_t>(count) + number : number - 1;
    if (index < 0 || std::cmp_greater_equal(index, count))
      fail("{}: face {} uses {} {}, but {} come before it", path, polygons.faces.size() + 1, kind, number, count);
    return static_cast<std::uint32_t>(index);
  }

  void add_face(std::span<const tinyobj::index_t> corners) {
    if (corners.size() < 3 || corners.size() > most_face_corners) {
      fail("{}: face {} has {} corners, and may have from 3 to {}", path, polygons.faces.size() + 1, corners.size(),
           most_face_corners);
    }
    triangles += corners.size() - 2;
    if (triangles > most_mesh_triangles) fail("{} has more than the limit of {} triangles", path, most_mesh_triangles);
    std::vector<Polygons::Corner> face;
    for (const tinyobj::index_t& given : corners) {
      Polygons::Corner corner{index_of(given.vertex_index, polygons.positions.size(), "vertex")};
      if (given.texcoord_index != 0) corner.uv = index_of(given.texcoord_index, polygons.uvs.size(), "UV");
      if (given.normal_index != 0) corner.normal = index_of(given.normal_index, polygons.normals.size(), "normal");
      face.push_back(corner);
    }
    polygons.faces.push_back(std::move(face));
  }
};

tinyobj::callback_t obj_callbacks() {
  tinyobj::callback_t callbacks;
  callbacks.vertex_cb = [](void* to, float x, float y, float z, float /*w*/) {
    auto& listener = *static_cast<ObjListener*>(to);
    listener.add(listener.polygons.positions, {x, y, z}, "vertex");
  };
  callbacks.normal_cb = [](void* to, float x, float y, float z) {
    auto& listener = *static_cast<ObjListener*>(to);
    listener.add(listener.polygons.normals, {x, y, z}, "normal");
  };
  callbacks.texcoord_cb = [](void* to, float u, float v, float /*w*/) {
    auto& listener = *static_cast<ObjListener*>(to);
    listener.add(listener.polygons.uvs, {u, v}, "UV");
  };
  callbacks.index_cb = [](void* to, tinyobj::index_t* corners, int count) {
    static_cast<ObjListener*>(to)->add_face({corners, static_cast<size_t>(count)});
  };
  return callbacks;
}

}  // namespace

Mesh read_obj(const std::filesystem::path& path) {
  ObjListener listener{path.string()};
  const std::string bytes = read_ordinary_file(path, most_mesh_bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    fail("{} is saved as UTF-16; save it as UTF-8", listener.path);
  if (bytes.find('\0') != std::string::npos) fail("{} is not text, as a Wavefront OBJ mesh is", listener.path);
  std::istringstream text(plain_obj_text(bytes));
  tinyobj::LoadObjWithCallback(text, obj_callbacks(), &listener);
  if (listener.polygons.faces.empty()) fail("{} has no faces, or is not a Wavefront OBJ mesh", listener.path);
  return build_mesh(std::move(listener.polygons), listener.path);
}

std::optional<std::string> mesh_warning(const Mesh& mesh, const std::filesystem::path& path) {
  if (mesh.projected_faces == 0) return std::nullopt;
  return fmt::format("{} has no UVs on {} of its faces, so the material is projected on them from six sides",
                     path.filename().string(), mesh.projected_faces);
}

}  // namespace cellsmith
