#include "export/export_plan.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/rect.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/export_fields.hpp"

namespace cellsmith {
namespace fs = std::filesystem;

ExportPlan plan_export(const Document& document, const ExportSetup& setup, std::string_view title) {
  if (trim(setup.folder).empty()) fail("no folder is chosen");
  ExportPlan plan{.document = sized_for(document, setup), .normal = export_normal(setup)};
  plan.document.exported = packing_alone(setup);
  plan.document.exported->directx = plan.normal == NormalConvention::directx;
  check_export_setup(*plan.document.exported, Place());
  ExportSetup named = setup;
  if (trim(setup.name).empty()) named.name = title;
  plan.outputs = plan_files(plan.document, named);
  return plan;
}

glm::ivec2 export_size(const Document& document, const ExportSetup& setup) {
  if (setup.width == 0) return document.size;
  if (is_cube(setup.layout)) return {4 * setup.width, 2 * setup.width};
  if (setup.height > 0) return {setup.width, setup.height};
  const double height = std::round(static_cast<double>(setup.width) * document.size.y / document.size.x);
  return fit_within({setup.width, std::max(1, static_cast<int>(height))},
                    largest_export_side(document.domain, setup.layout));
}

glm::ivec3 export_voxels(const Document& document, const ExportSetup& setup) {
  const glm::ivec2 size = export_size(document, setup);
  if (document.domain != Domain::volume) return {size, 0};
  const double kept = std::round(static_cast<double>(volume_size(document).z) * size.x / document.size.x);
  return {size, setup.slices > 0 ? setup.slices : std::clamp(static_cast<int>(kept), 1, limits::volume_side)};
}

int largest_export_side(Domain domain, FileLayout layout) {
  if (domain == Domain::volume) return limits::volume_side;
  return is_cube(layout) ? limits::image_side / 4 : limits::image_side;
}

Document sized_for(Document document, const ExportSetup& setup) {
  const bool volume = document.domain == Domain::volume;
  const int largest = largest_export_side(document.domain, setup.layout);
  if ((volume || is_cube(setup.layout)) && std::max({setup.width, setup.height, setup.slices}) > largest)
    fail("{} has up to {} {} a side", volume ? "a volume" : "a cube's face", largest, volume ? "voxels" : "pixels");
  const glm::ivec3 voxels = export_voxels(document, setup);
  document.size = voxels;
  if (volume && volume_size(document) != voxels) document.slices = voxels.z;
  if (setup.samples > 0) document.samples = setup.samples;
  return document;
}

NameParts name_parts(const Document& document, const ExportSetup& setup, std::string_view title,
                     const Packing& packing) {
  const glm::ivec3 voxels = export_voxels(document, setup);
  return {.name = file_name_from(trim(setup.name).empty() ? title : setup.name),
          .map = packing.name,
          .size = is_cube(setup.layout) ? glm::ivec2(std::max(voxels.x / 4, 1)) : glm::ivec2(voxels),
          .seed = document.seed,
          .slices = voxels.z,
          .slice = setup.layout == FileLayout::slices ? "0000" : "",
          .face = std::string(setup.layout == FileLayout::faces ? name_of(CubeFace::positive_x) : "")};
}

NormalConvention export_normal(const ExportSetup& setup) {
  return facts_of(setup.target).normal.value_or(setup.directx ? NormalConvention::directx : NormalConvention::opengl);
}

bool lies_beside(const fs::path& path, const fs::path& file) {
  if (file.empty()) return false;
  std::error_code error;
  const fs::path home = real_path(file, error).parent_path();
  const auto is_inside = [&](const fs::path& place) {
    const fs::path way = relative_path(place, home);
    const auto strays = [](const fs::path& step) { return step != "." && step.string().starts_with('.'); };
    return !way.empty() && std::ranges::none_of(way, strays);
  };
  // The disk is asked only about a path that seems inside, since another may name a stranger's server.
  return !error && is_inside(full_path(path)) && is_inside(follow_links(path, error)) && !error;
}

}  // namespace cellsmith
