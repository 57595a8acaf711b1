#include "editor/panels/overlays.hpp"

#include "cellsmith/base/error.hpp"
#include "document/free_points.hpp"
#include "document/placing.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/panels/point_marks.hpp"
#include "editor/ui/widgets.hpp"
#include "render/feature_points.hpp"

namespace cellsmith::editor {
namespace {

/// More would hide the picture, and overflow ImGui's buffers.
constexpr size_t most_marks = 20000;
constexpr double least_cell_pixels = 6;
constexpr ImU32 grid_color = IM_COL32(110, 220, 255, 150);

/// The cells of a source that has no points lie on the plain grid.
FeaturePoints plain_grid(glm::dvec2 counts, glm::dvec2 offset) {
  FeaturePoints grid{counts, {1, 1}};
  for (int y = 0; y < counts.y; ++y) {
    for (int x = 0; x < counts.x; ++x) grid.cell_corners.push_back(glm::dvec2(x, y) - glm::fract(offset));
  }
  return grid;
}

void draw_grid(const FeaturePoints& found, const Tiling& tiling) {
  const glm::vec2 cell = found.cell_size / found.period * tiling.tile;
  // A cell's sides may show while its corner does not.
  Tiling wider = tiling;
  wider.low -= cell;
  std::vector<glm::vec2> corners;
  for (const glm::dvec2& corner : found.cell_corners) wider.add_copies(corner / found.period, corners);
  for (const glm::vec2& corner : corners) {
    const glm::vec2 at = glm::round(corner);
    ui::canvas().AddRectFilled(at, at + glm::vec2(std::ceil(cell.x), 1), grid_color);
    ui::canvas().AddRectFilled(at + glm::vec2(0, 1), at + glm::vec2(1, std::ceil(cell.y)), grid_color);
  }
}

void draw_feature_points(const FeaturePoints& found, const Tiling& tiling) {
  std::vector<glm::vec2> outer;
  std::vector<glm::vec2> inner;
  for (const glm::dvec2& point : found.points) tiling.add_copies(point / found.period, outer);
  for (const glm::dvec2& point : found.inner_points) tiling.add_copies(point / found.period, inner);
  if (inner.size() <= most_dots) draw_dots(inner, 1, ui::color::accent);
  if (outer.size() <= most_marks) draw_dots(outer, dot_radius(tiling.spacing(outer.size())), ui::color::accent);
}

}  // namespace

void draw_overlays(const OpenDocument& open, const View& view, const Rendering& rendering) {
  const MapView& map_view = view.map_view;
  const Catalog& catalog = rendering.catalog();
  if ((!map_view.grid && !map_view.points) || open.document.layers.empty()) return;
  const Document document = running_part(open, open.document, catalog);
  const Layer layer = with_borrowed_points(document, open.selected, catalog);
  if (layer.group || !lies_plain(layer)) return;
  const Operator& source = catalog.source(layer.noise.source);
  // Free points belong to no grid, and the point tool draws them itself.
  if (source.free_points && (!map_view.points || open.point_tool.on())) return;
  const size_t most = source.free_points ? size_t{limits::free_points} : most_marks;
  const glm::dvec2 counts = cell_counts(document, layer, layer.noise, catalog);
  const Tiling tiling(view, document.size);
  const glm::dvec2 cell = tiling.tile / counts;
  if (counts.x * counts.y > static_cast<double>(most) || std::min(cell.x, cell.y) < least_cell_pixels) return;
  if (source.has_points && !rendering.can_list_points(document, open.selected)) return;

  FeaturePoints found;
  try {
    found = source.has_points
                ? read_feature_points(rendering.pipeline(), document, open.selected, view.playback.phase(), most)
                : plain_grid(counts, layer.offset);
  } catch (const Error&) {
    // The preview reports the same error.
    return;
  }
  ImGui::PushClipRect(tiling.low, tiling.high, true);
  if (map_view.grid) draw_grid(found, tiling);
  if (map_view.points) draw_feature_points(found, tiling);
  ImGui::PopClipRect();
}

}  // namespace cellsmith::editor
