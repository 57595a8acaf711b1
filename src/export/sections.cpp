#include "export/sections.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "document/domains.hpp"
#include "document/export_fields.hpp"

namespace cellsmith {
namespace {

constexpr int cube_faces = 6;

void check_series(const Document& document, const Series& series, int sections) {
  if (!belongs(series.layout, document.domain)) {
    fail("the layout \"{}\" is for a {}, and this is a {}", layout_names().at(static_cast<size_t>(series.layout)),
         is_cube(series.layout) ? "sphere" : "volume", name_of(document.domain));
  }
  if (series.flipbook && sections > 1) {
    fail("a flipbook needs one flat picture for each frame, and {} has {}; write the frames as numbered files",
         is_cube(series.layout) ? "a cube map" : "this volume", sections);
  }
  const auto moments = std::max<std::ptrdiff_t>(std::ssize(series.seeds), 1) * std::max(series.frames, 1);
  if (is_apart(series.layout) && moments * sections > limits::pictures) {
    fail("{} seeds and frames of {} {} are more than the limit of {} pictures", moments, sections,
         is_cube(series.layout) ? "faces" : "slices", limits::pictures);
  }
}

}  // namespace

bool belongs(FileLayout layout, Domain domain) {
  return layout == FileLayout::whole || domain == (is_cube(layout) ? Domain::sphere : Domain::volume);
}

void set_layout(ExportSetup& setup, FileLayout layout) {
  if (is_cube(layout) != is_cube(setup.layout)) setup.width = setup.height = setup.columns = 0;
  setup.layout = layout;
}

Section slice_of(const Document& document, Axis axis, int index) {
  if (document.domain != Domain::volume) fail("only a volume has slices, and this is a {}", name_of(document.domain));
  const int slices = volume_size(document)[static_cast<int>(axis)];
  if (index < 0 || index >= slices) fail("there is no slice {}; they run from 0 to {}", index, slices - 1);
  return {axis, (index + 0.5) / slices};
}

std::vector<Section> sections_for(const Document& document, const Series& series) {
  std::vector<Section> sections;
  if (is_cube(series.layout)) {
    for (int face = 0; face < cube_faces; ++face) sections.push_back({.face = static_cast<CubeFace>(face)});
  } else if (document.domain == Domain::volume && !series.only) {
    for (int slice = 0; slice < volume_size(document).z; ++slice)
      sections.push_back(slice_of(document, Axis::z, slice));
  } else {
    sections.push_back(series.only.value_or(Section()));
  }
  check_series(document, series, static_cast<int>(sections.size()));
  return sections;
}

std::string_view name_of(CubeFace face) {
  constexpr std::array<std::string_view, cube_faces> names{"px", "nx", "py", "ny", "pz", "nz"};
  return names.at(static_cast<size_t>(face));
}

int usual_columns(glm::ivec3 voxels) {
  const auto longer_side = [&](int columns) { return std::max(columns * voxels.x, voxels.z / columns * voxels.y); };
  int best = 1;
  for (int columns = 2; columns <= voxels.z; ++columns) {
    if (voxels.z % columns == 0 && longer_side(columns) <= longer_side(best)) best = columns;
  }
  return best;
}

glm::ivec2 section_grid(const Document& document, int columns) {
  const bool cube = document.domain == Domain::sphere;
  const char* cells = cube ? "faces" : "slices";
  const int count = cube ? cube_faces : volume_size(document).z;
  if (columns == 0) columns = cube ? cube_faces : usual_columns(volume_size(document));
  if (count % columns != 0) fail("{} {} do not fill whole rows of {} columns", count, cells, columns);
  const glm::ivec2 grid(columns, count / columns);
  const glm::ivec2 sheet = grid * section_size(document, {.face = CubeFace::positive_x});
  if (std::max(sheet.x, sheet.y) > limits::image_side) {
    fail(
        "a sheet of {} x {} {} would be {} x {} pixels, past the limit of {}; use DDS, KTX2, a smaller size, or the "
        "layout \"{}\"",
        grid.x, grid.y, cells, sheet.x, sheet.y, limits::image_side, cells);
  }
  return grid;
}

}  // namespace cellsmith
