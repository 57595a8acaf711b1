#include "editor/panels/view_legend.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

struct LegendRow {
  ImU32 swatch;  ///< As shaders/passes/marks.glsl has it.
  std::string words;
  std::string figure;
};

std::string as_percent(double share) {
  if (share == 0) return "none";
  return share < 0.001 ? "under 0.1%" : fmt::format("{:.1f}%", 100 * share);
}

LegendRow mask_legend(const OpenDocument& open) {
  const Layer& layer = open.document.layers[open.selected];
  const std::string name = layer.name.empty() ? "this layer" : in_quotes(layer.name);
  const std::optional<MaskWatch::Slot> slot = open.masks.tinted_in(layer);
  if (!slot) return {ui::color::control, "There is no mask on " + name};
  const std::string write = *slot ? fmt::format("the {} write of ", name_of(layer.writes[**slot].map)) : "";
  const bool sinks = layer.group && layer.group->meet == Meet::height;
  return {IM_COL32(255, 41, 107, 255),
          sinks ? fmt::format("How far the mask lifts {}, which shows where it is the higher", name)
                : fmt::format("Where the mask lets {}{} show", write, name)};
}

void add_color_legend(std::vector<LegendRow>& rows, const BakedMaterial* material) {
  const std::optional<glm::dvec3> shares = material == nullptr ? std::nullopt : material->flagged();
  // Only a flat picture is counted.
  const char* waiting = material != nullptr && material->volume() != nullptr ? "" : "…";
  const auto figure = [&](int kind) { return shares ? as_percent((*shares)[kind]) : waiting; };
  rows.push_back(
      {IM_COL32(51, 115, 255, 255), fmt::format("Too dark: under {} in sRGB", darkest_non_metal), figure(0)});
  rows.push_back({IM_COL32(255, 64, 26, 255), fmt::format("Too bright: over {}", brightest_non_metal), figure(1)});
  rows.push_back(
      {IM_COL32(255, 217, 26, 255), fmt::format("Too dark for a metal: under {}", darkest_metal), figure(2)});
}

}  // namespace

void draw_view_legend(const View& view, const OpenDocument& open, const Rendering& rendering) {
  std::vector<LegendRow> rows;
  if (open.masks.tinted && open.selected < open.document.layers.size()) rows.push_back(mask_legend(open));
  if (view.flags_colors) add_color_legend(rows, rendering.preview().material());
  if (rows.empty()) return;

  ImFont* font = ui::context().fonts.small();
  float width = 0;
  for (const LegendRow& row : rows)
    width = std::max(width, ui::text_width(row.words, font) + (row.figure.empty() ? 0 : px(76)));
  const glm::vec2 size(std::min(width + px(38), view.viewport.size.x - px(16)),
                       px(20) * static_cast<float>(rows.size()) + px(8));
  const glm::vec2 corner = view.viewport.corner + glm::vec2(px(8), view.viewport.size.y - size.y - px(36));
  ui::canvas().AddRectFilled(corner, corner + size, ui::with_alpha(ui::color::well, 220), px(4));
  glm::vec2 low = corner + px(10, 4);
  for (const LegendRow& row : rows) {
    const glm::vec2 high(corner.x + size.x - px(9), low.y + px(20));
    ui::canvas().AddRectFilled(low + px(0, 5), low + px(10, 15), row.swatch, px(2));
    ui::draw_text(row.words, low + px(18, 0), high, row.figure.empty() ? ui::color::text : ui::color::label, 0, font);
    ui::draw_text(row.figure, low, high, row.figure == "none" ? ui::color::faint : ui::color::text, 1, font);
    low.y = high.y;
  }
}

}  // namespace cellsmith::editor
