#include "export/file_plan.hpp"

#include <algorithm>
#include <functional>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/json_tree.hpp"
#include "export/material_text.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

/// What sets one set's file names apart from the others'. Either may be empty.
struct NameSuffixes {
  std::string seed;
  std::string frame;
};

FilePlan plan_sets(const Document& document, const Series& series, EncodingOptions encoding,
                   const std::function<std::vector<ImageFile>(const NameSuffixes&)>& images_for) {
  FilePlan plan{.frames = std::max(series.frames, 1), .grid = sheet_grid(series, document.size), .encoding = encoding};
  const bool numbered = series.frames > 0 && !series.flipbook;
  for (const int seed : series.seeds.empty() ? std::vector{document.seed} : series.seeds) {
    for (int frame = 0; frame < (numbered ? plan.frames : 1); ++frame) {
      const NameSuffixes suffixes{series.seeds.empty() ? "" : fmt::format("_seed{}", seed),
                                  numbered ? fmt::format("_{:04}", frame) : ""};
      plan.sets.push_back({seed, frame, images_for(suffixes)});
    }
  }
  return plan;
}

bool holds(Format format, const Packing& packing) {
  return std::ssize(packing.channels) <= facts_of(format).most_channels;
}

Format format_for(const Packing& packing, const MaterialRequest& request) {
  const Format wanted = packing.name == name_of(Map::height) ? request.height_format : request.format;
  return holds(wanted, packing) ? wanted : Format::png8;
}

}  // namespace

std::vector<fs::path> FilePlan::paths() const {
  std::vector<fs::path> all;
  for (const FileSet& set : sets) {
    if (set.material) all.push_back(set.material->path);
    for (const ImageFile& image : set.images) all.push_back(image.path);
  }
  return all;
}

FilePlan plan_files(const Document& document, const MapRequest& request, const Series& series,
                    EncodingOptions encoding) {
  Packing packing = packing_of(document, request.map);
  if (!holds(request.format, packing)) packing = plain_packing(request.map);
  if (!holds(request.format, packing)) {
    fail("a .{} file holds one channel, and the {} map has three", facts_of(request.format).extension, packing.name);
  }
  return plan_sets(document, series, encoding, [&](const NameSuffixes& suffixes) {
    fs::path path = request.path;
    path.replace_filename(path.stem().string() + suffixes.seed + suffixes.frame + path.extension().string());
    return std::vector<ImageFile>{{path, packing, request.format}};
  });
}

FilePlan plan_files(const Document& document, const MaterialRequest& request, const Series& series,
                    EncodingOptions encoding) {
  if (!accepts(request.target, request.format)) fail("glTF holds only PNG and JPEG images");
  const std::vector<Packing> packings = packings_of(document, request.target, request.maps);
  if (packings.empty()) fail("no map is chosen");
  std::vector<std::string> names;
  FilePlan plan = plan_sets(document, series, encoding, [&](const NameSuffixes& suffixes) {
    const std::string& name = names.emplace_back(file_name_from(request.name) + suffixes.seed);
    std::vector<ImageFile> images;
    for (const Packing& packing : packings) {
      const Format format = format_for(packing, request);
      const std::string file =
          fmt::format("{}_{}{}.{}", name, packing.name, suffixes.frame, facts_of(format).extension);
      images.push_back({request.folder / file, packing, format});
    }
    return images;
  });
  for (size_t i = 0; i < plan.sets.size(); ++i) {
    FileSet& set = plan.sets[i];
    if (set.first_frame > 0) continue;
    const EngineMaterial material{names[i], document, set.images, plan.grid};
    if (request.target == Target::gltf) set.material = {request.folder / (names[i] + ".gltf"), gltf_text(material)};
    if (request.target == Target::godot) set.material = {request.folder / (names[i] + ".tres"), godot_text(material)};
  }
  return plan;
}

bool accepts(Target target, Format format) {
  return target != Target::gltf || (format != Format::exr && format != Format::tga);
}

std::string file_name_from(std::string_view title) {
  // File systems stop at 255 bytes, and the ending needs room too.
  constexpr size_t longest = 160;
  // The JSON library drops what is not UTF-8, as the end of a title that was cut may not be.
  std::string name =
      Json::parse(Json(trim(title).substr(0, longest)).dump(-1, ' ', false, Json::error_handler_t::ignore));
  const auto unsafe = [](unsigned char byte) {
    return byte < ' ' || std::string_view("/\\:*?\"<>|\x7f").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  std::ranges::replace_if(name, unsafe, '_');
  if (name.starts_with('.')) name[0] = '_';
  return name.empty() ? "material" : name;
}

}  // namespace cellsmith
