#include "document/json_tree.hpp"
#include "export/file_plan.hpp"

namespace cellsmith {

std::string manifest_of(const FilePlan& plan, const Document& document, const RenderOptions& options) {
  const glm::ivec2 size = document.size * plan.grid;
  Json files = Json::array();
  for (const Take& take : plan.takes) {
    if (take.material)
      files.push_back({{"path", take.material->path.string()}, {"holds", "material"}, {"seed", take.seed}});
    for (const ImageFile& image : take.images) {
      files.push_back({{"path", image.path.string()},
                       {"holds", image.packing.name},
                       {"seed", take.seed},
                       {"frame", take.first_frame},
                       {"time", options.time + plan.delay_of(take.first_frame, document)},
                       {"channels", image.packing.channels.size()},
                       {"depth", facts_of(image.format).depth},
                       {"srgb", image.packing.holds_color() && image.format != Format::exr}});
    }
  }
  return format_json({{"size", {size.x, size.y}},
                      {"grid", {plan.grid.x, plan.grid.y}},
                      {"frames", plan.frames},
                      {"loop", document.loop},
                      {"normal", options.normal == NormalConvention::opengl ? "opengl" : "directx"},
                      {"files", files}});
}

}  // namespace cellsmith
