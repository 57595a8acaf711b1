#include "export/manifest.hpp"

#include "base/paths.hpp"
#include "document/domains.hpp"
#include "document/export_fields.hpp"
#include "document/json_tree.hpp"
#include "image/mipmaps.hpp"

namespace cellsmith {
namespace {

Json image_entry(const FilePlan& plan, const FileSet& set, const ImageFile& image, const Document& document,
                 double time) {
  Json entry{{"path", portable_text(image.path)},
             {"holds", image.packing.name},
             {"seed", set.seed},
             {"frame", set.first_frame},
             {"time", time + plan.delay_of(set.first_frame, document)},
             {"channels", image.stored_channels().size()},
             {"depth", facts_of(image.format).depth},
             {"srgb", image.packing.holds_color() && !stores_light(image.format)}};
  if (plan.animated) entry["frames"] = image.timing.frames;
  if (image.bottom_first) entry["bottom_first"] = true;
  if (image.format == Format::exr && image.packing.translucent) entry["premultiplied"] = image.is_premultiplied();
  if (plan.layout == FileLayout::slices) entry["slice"] = set.first_section;
  if (plan.layout == FileLayout::faces) entry["face"] = name_of(static_cast<CubeFace>(set.first_section));
  if (plan.joins_sections()) entry["sheet"] = !set.stacked;
  if (is_texture(image.format)) {
    const int slices = set.stacked && document.domain == Domain::volume ? volume_size(document).z : 1;
    entry["levels"] =
        mipmap_sizes(glm::ivec3(plan.picture_size(document) * (set.stacked ? glm::ivec2(1) : plan.grid), slices))
            .size();
  }
  return entry;
}

/// What each engine's importer asks about a sheet of slices.
Json import_numbers(glm::ivec2 grid, glm::ivec2 slice) {
  return {{"unity", {{"columns", grid.x}, {"rows", grid.y}}},
          {"unreal", {{"tile_size_x", slice.x}, {"tile_size_y", slice.y}}},
          {"godot", {{"horizontal", grid.x}, {"vertical", grid.y}}}};
}

}  // namespace

std::string manifest_of(const FilePlan& file_plan, const Document& document, const RenderOptions& options,
                        std::string_view gpu) {
  Json files = Json::array();
  for (const FileSet& set : file_plan.sets) {
    const auto add_text = [&](const TextFile& file, const char* holds) {
      files.push_back({{"path", portable_text(file.path)}, {"holds", holds}, {"seed", set.seed}});
    };
    if (set.material) add_text(*set.material, "material");
    for (const ImageFile& image : set.images)
      files.push_back(image_entry(file_plan, set, image, document, options.time));
    for (const TextFile& settings : set.import_settings) add_text(settings, "import");
  }
  const glm::ivec2 size = file_plan.picture_size(document) * file_plan.grid;
  Json manifest{{"size", {size.x, size.y}},
                {"grid", {file_plan.grid.x, file_plan.grid.y}},
                {"frames", file_plan.frames},
                {"loop", document.loop},
                {"normal", options.normal == NormalConvention::opengl ? "opengl" : "directx"}};
  if (document.domain != Domain::plane) {
    manifest["domain"] = name_of(document.domain);
    manifest["layout"] = layout_names().at(static_cast<size_t>(file_plan.layout));
  }
  if (document.domain == Domain::volume) {
    const glm::ivec3 voxels = volume_size(document);
    manifest["voxels"] = {voxels.x, voxels.y, voxels.z};
    if (file_plan.has_sheet_of_sections()) manifest["import"] = import_numbers(file_plan.grid, document.size);
  }
  if (!gpu.empty()) manifest["gpu"] = gpu;
  manifest["files"] = files;
  return format_json(manifest);
}

}  // namespace cellsmith
