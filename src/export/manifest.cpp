#include "document/json_tree.hpp"
#include "export/file_plan.hpp"

namespace cellsmith {

std::string manifest_of(const FilePlan& file_plan, const Document& document, const RenderOptions& options) {
  const glm::ivec2 size = document.size * file_plan.grid;
  Json files = Json::array();
  for (const FileSet& set : file_plan.sets) {
    if (set.material)
      files.push_back({{"path", set.material->path.string()}, {"holds", "material"}, {"seed", set.seed}});
    for (const ImageFile& image : set.images) {
      files.push_back({{"path", image.path.string()},
                       {"holds", image.packing.name},
                       {"seed", set.seed},
                       {"frame", set.first_frame},
                       {"time", options.time + file_plan.delay_of(set.first_frame, document)},
                       {"channels", image.packing.channels.size()},
                       {"depth", facts_of(image.format).depth},
                       {"srgb", image.packing.holds_color() && image.format != Format::exr}});
    }
  }
  return format_json({{"size", {size.x, size.y}},
                      {"grid", {file_plan.grid.x, file_plan.grid.y}},
                      {"frames", file_plan.frames},
                      {"loop", document.loop},
                      {"normal", options.normal == NormalConvention::opengl ? "opengl" : "directx"},
                      {"files", files}});
}

}  // namespace cellsmith
