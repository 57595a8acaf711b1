#include "editor/model/export_plan.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "render/rect.hpp"

namespace cellsmith::editor {

std::string file_name_from(std::string_view title) {
  std::string name(trim(title));
  const auto unsafe = [](unsigned char byte) {
    return byte < ' ' || std::string_view("/\\:*?\"<>|").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  std::ranges::replace_if(name, unsafe, '_');
  if (name.starts_with('.')) name[0] = '_';
  return name.empty() ? "material" : name;
}

ExportPlan plan_export(const Document& document, const ExportSettings& settings, std::string_view name) {
  ExportPlan plan{document, {}, settings.directx ? NormalConvention::directx : NormalConvention::opengl};
  if (settings.width > 0) {
    const double height = std::round(static_cast<double>(settings.width) * document.size.y / document.size.x);
    plan.document.size = fit_within({settings.width, std::max(1, static_cast<int>(height))}, limits::image_side);
  }
  if (settings.samples > 0) plan.document.samples = settings.samples;
  for (const Map map : all_maps) {
    if (!settings.maps.contains(map)) continue;
    const bool deep = map == Map::height ? settings.deep_height : settings.deep_others;
    plan.outputs.push_back(
        {std::filesystem::path(settings.folder) / (file_name_from(name) + "_" + name_of(map) + ".png"), map,
         deep ? 16 : 8});
  }
  return plan;
}

bool uses_map(const Document& document, Map map) {
  return std::ranges::any_of(document.layers, [&](const Layer& layer) {
    return layer.visible && std::ranges::count(layer.writes, written_map(map), &Write::map) > 0;
  });
}

}  // namespace cellsmith::editor
