#include "editor/panels/layer_wires.hpp"

#include <cmath>

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

/// From a dot beside the layer that is read, along its lane, to an arrowhead at one that reads it.
void draw_branch(const RowLayout& layout, const Wire& wire, size_t reader, ImU32 tint) {
  using ui::px;
  // A row may both give and take, so the two meet it at different heights.
  const auto level = [&](size_t layer, float share) { return std::round(layout.top_of(layer) + share * layout.pitch); };
  const glm::vec2 from(layout.corner.x + layout.width + px(5), level(wire.source, 0.36F));
  const glm::vec2 to(from.x - px(3), level(reader, 0.6F));
  const float lane = from.x + px(7) + px(4) * static_cast<float>(wire.lane);
  const float bend = px(5);
  const float onward = to.y > from.y ? bend : -bend;
  // Lines of one pixel are sharp through the middles of pixels.
  const auto at = [](float x, float y) { return ImVec2(x + 0.5F, y + 0.5F); };
  ImDrawList& canvas = ui::canvas();
  canvas.PathLineTo(at(from.x, from.y));
  canvas.PathLineTo(at(lane - bend, from.y));
  canvas.PathBezierQuadraticCurveTo(at(lane, from.y), at(lane, from.y + onward), 5);
  canvas.PathLineTo(at(lane, to.y - onward));
  canvas.PathBezierQuadraticCurveTo(at(lane, to.y), at(lane - bend, to.y), 5);
  canvas.PathLineTo(at(to.x + px(3), to.y));
  ui::stroke_path(tint, px(1));
  canvas.AddCircleFilled(at(from.x, from.y), 0.5F * px(5), tint, 12);
  canvas.AddTriangleFilled(at(to.x, to.y), at(to.x + px(5), to.y - px(3)), at(to.x + px(5), to.y + px(3)), tint);
}

}  // namespace

void draw_wires(const RowLayout& layout, size_t selected) {
  for (const bool lit : {false, true}) {
    for (const Wire& wire : layout.wires) {
      for (const Wire::Reader& reader : wire.readers) {
        if (lit == (wire.source == selected || reader.layer == selected))
          draw_branch(layout, wire, reader.layer, lit ? ui::color::accent : ui::color::fill);
      }
    }
  }
}

}  // namespace cellsmith::editor
