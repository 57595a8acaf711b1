#include "doctor/pictures.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <tuple>

#include "base/embedded.hpp"
#include "base/folders.hpp"
#include "base/paths.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/json_tree.hpp"
#include "glsl/library/user_files.hpp"
#include "image/decoded_image.hpp"
#include "render/job.hpp"

namespace cellsmith::doctor {
namespace {

constexpr double frozen_seconds = 0.9;

/// OpenGL leaves most precision to the driver. These allow for what Vulkan and Direct3D let the same hardware do.
Tolerance tolerance_called(const std::string& name) {
  static const std::map<std::string, Tolerance> tolerances{
      // Two steps of a 16-bit picture. The hashes round nothing.
      {"exact", {0.01, 0}},
      // A sine may be off by 2^-11, and a multiplication may be fused with an addition.
      {"fine", {0.5, 0.005}},
      // The same for a picture of 8 bits, whose own rounding adds half a level.
      {"rounded", {1, 0.005}},
      // Slopes and occlusion magnify those errors, and those of a texture that weighs its texels in steps of 1/256.
      {"magnified", {3, 0.01}},
      // Each driver has its own places for samples, and its own way to make mipmaps and derivatives.
      {"lit", {8, 0.05}}};
  return tolerances.at(name);
}

/// Nothing if there is no such file.
std::optional<Image> frozen_image(const FrozenPicture& picture, const std::string& kind, int channels) {
  const std::string path = picture.files + "." + kind + ".png";
  const std::string_view bytes = embedded_file(path);
  if (bytes.empty()) return std::nullopt;
  const DecodedImage decoded(bytes, path, limits::sampled_side);
  Image image(decoded.size(), channels);
  auto next = image.values.begin();
  for (int y = 0; y < image.size.y; ++y) {
    for (const glm::vec4& pixel : decoded.row(y)) next = std::copy_n(&pixel.x, channels, next);
  }
  return image;
}

Difference compare_maps(Pipeline& pipeline, Document document, const FrozenPicture& picture) {
  std::vector<Map> maps;
  std::vector<Image> frozen;
  for (const Map map : all_maps) {
    if (std::optional<Image> image = frozen_image(picture, name_of(map), channel_count(map))) {
      maps.push_back(map);
      frozen.push_back(std::move(*image));
    }
  }
  document.size = frozen.at(0).size;
  Job job(pipeline, document, maps, {.moment = moment_at(document, frozen_seconds)});
  job.evaluate({.size = document.size});
  std::vector<Difference> differences;
  for (size_t i = 0; i < maps.size(); ++i) {
    Image drawn(document.size, frozen[i].channels);
    job.read(maps[i], drawn, {0, 0});
    differences.push_back(difference_between(drawn, frozen[i], picture.tolerance));
    differences.back().map = name_of(maps[i]);
  }
  return std::ranges::max(differences, {},
                          [](const Difference& each) { return std::tuple(each.share_off, each.worst); });
}

}  // namespace

const std::vector<FrozenPicture>& frozen_pictures() {
  static const std::vector<FrozenPicture> pictures = [] {
    std::vector<FrozenPicture> listed;
    for (const Json& entry : parse_json(embedded_file("assets/doctor/pictures.json"))) {
      const auto text = [&](const char* key) { return entry.at(key).get<std::string>(); };
      listed.push_back({text("name"), text("tests"), tolerance_called(text("tolerance")), text("files")});
    }
    return listed;
  }();
  return pictures;
}

Document frozen_document(const std::string& files, const ShaderLibrary& library) {
  // A user's shader has a whole path. This one is a draft, so nothing need be there.
  const std::string place = full_path(executable_folder() / "built-in" / files).string();
  if (const std::string_view shader = embedded_file(files + ".frag"); !shader.empty())
    library.user_files().set_draft(place + ".frag", std::string(shader));
  return parse_document_of(place + ".cellsmith", embedded_file(files + ".cellsmith"), library.catalog());
}

Difference difference_between(const Image& drawn, const Image& frozen, const Tolerance& tolerance) {
  assert(drawn.values.size() == frozen.values.size());
  Difference difference;
  for (size_t i = 0; i < drawn.values.size(); ++i) {
    const double error = std::abs(static_cast<double>(drawn.values[i]) - frozen.values[i]);
    const double levels = 255 * (error <= 1 ? error : 1);
    difference.mean += levels;
    difference.worst = std::max(difference.worst, levels);
    if (levels > tolerance.levels) ++difference.share_off;
  }
  difference.mean /= static_cast<double>(drawn.values.size());
  difference.share_off /= static_cast<double>(drawn.values.size());
  return difference;
}

Difference draw_and_compare(Renderer& renderer, const FrozenPicture& picture) {
  const Document document = frozen_document(picture.files, renderer.pipeline().library());
  const std::optional<Image> lit = frozen_image(picture, "lit", 3);
  if (!lit) return compare_maps(renderer.pipeline(), document, picture);
  Difference difference =
      difference_between(renderer.render_lit(document, {}, lit->size, frozen_seconds), *lit, picture.tolerance);
  difference.map = "lit";
  return difference;
}

}  // namespace cellsmith::doctor
