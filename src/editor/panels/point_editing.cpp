#include "editor/panels/point_editing.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <utility>

#include "cellsmith/document/limits.hpp"
#include "editor/model/handles.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/panels/point_keys.hpp"
#include "editor/panels/point_marks.hpp"
#include "editor/ui/widgets.hpp"
#include "render/feature_points.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;
using Gesture = PointTool::Gesture;

constexpr ImU32 selection_color = IM_COL32(80, 190, 255, 255);

float brush_radius() { return px(16); }

/// A hand that clicks is never quite still.
bool has_dragged(ImGuiMouseButton button) { return ImGui::GetIO().MouseDragMaxDistanceSqr[button] > px(3) * px(3); }

/// Where the points in sight are in the window. Each is in one list.
struct PointSpots {
  std::vector<glm::vec2> made;
  std::vector<glm::vec2> by_hand;
  std::vector<glm::vec2> selected;

  PointSpots(const PointTool& tool, const Tiling& tiling) {
    for (const PointTool::Point& point : tool.points())
      tiling.add_copies(point.place, point.selected ? selected : point.by_hand ? by_hand : made);
  }

  size_t count() const { return made.size() + by_hand.size() + selected.size(); }
  bool crowded() const { return count() > most_dots; }
};

void press_at(glm::dvec2 place, std::optional<size_t> hot, PointTool& tool, const PointLayer& layer,
              const Tiling& tiling) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) return;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Right) || io.KeyCtrl) {
    // Until it drags, it takes only the point that is marked.
    const glm::dvec2 start = hot ? nearest_copy(tool.points()[*hot].place, place) : place;
    tool.begin(Gesture::rub, layer, start);
    tool.drag(layer, start, 1e-3 / tiling.tile);
  } else if (io.KeyShift) {
    if (hot) tool.select(*hot, !tool.points()[*hot].selected);
    tool.begin(hot ? Gesture::spent : Gesture::box, layer, place);
  } else if (hot) {
    if (!tool.points()[*hot].selected) tool.select_all(false);
    tool.select(*hot, true);
    tool.begin(Gesture::move, layer, place);
  }
}

/// Only a move goes on past the picture's edge.
glm::vec2 pointer_for(const PointTool& tool, const Tiling& tiling) {
  return tool.gesture() == Gesture::move ? ui::mouse() : glm::clamp(ui::mouse(), tiling.low, tiling.high);
}

bool drags_now() {
  return ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3)) || ImGui::IsMouseDragging(ImGuiMouseButton_Right, px(3));
}

void follow_mouse(std::optional<size_t> hot, bool on_picture, PointTool& tool, const PointLayer& layer,
                  const Tiling& tiling) {
  const glm::dvec2 place = tiling.place_at(pointer_for(tool, tiling));
  if (ImGui::IsItemActivated()) {
    press_at(place, hot, tool, layer, tiling);
  } else if (tool.gesture() && !ImGui::IsItemActive()) {
    tool.finish(layer);
  } else if (tool.gesture() && drags_now()) {
    tool.drag(layer, place, static_cast<double>(brush_radius()) / tiling.tile);
  } else if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
             !has_dragged(ImGuiMouseButton_Left)) {
    on_picture ? tool.add(layer, place) : tool.select_all(false);
  }
}

void draw_ring(glm::vec2 spot, float radius, ImU32 color) {
  ui::canvas().AddCircle(spot, radius, IM_COL32(0, 0, 0, 150), 32, px(1) * 3.5F);
  ui::canvas().AddCircle(spot, radius, color, 32, px(1) * 1.5F);
}

void draw_points(const PointSpots& spots, const Tiling& tiling) {
  const float radius = dot_radius(tiling.spacing(spots.count()));
  ImGui::PushClipRect(tiling.low, tiling.high, true);
  if (!spots.crowded()) draw_dots(spots.made, radius, ui::color::text);
  // A few stand out even in a crowd.
  for (const auto& [list, color] : {std::pair(&spots.by_hand, ui::color::accent), {&spots.selected, selection_color}}) {
    const float own = list->size() < 100 ? std::max(radius, px(2)) : radius;
    if (list->size() <= most_dots)
      draw_dots(*list, own * (color == selection_color ? 2 : 1.7F), color, DotShape::diamond);
  }
  ImGui::PopClipRect();
  if (spots.selected.size() == 1) ui::landmark("point", spots.selected[0] - px(4), spots.selected[0] + px(4));
}

void draw_gesture(const PointTool& tool, const Tiling& tiling) {
  const glm::vec2 pointer = pointer_for(tool, tiling);
  if (!drags_now()) return;
  if (tool.gesture() == Gesture::rub) draw_ring(pointer, brush_radius(), ui::color::error);
  if (tool.gesture() == Gesture::move) draw_ring(pointer, px(10), selection_color);
  if (tool.gesture() != Gesture::box) return;
  const glm::vec2 low = glm::min(pointer, tiling.spot_of(tool.anchor()));
  const glm::vec2 high = glm::max(pointer, tiling.spot_of(tool.anchor()));
  ui::canvas().AddRectFilled(low, high, ui::with_alpha(selection_color, 40));
  ui::draw_outline(low, high, selection_color, 0, px(1));
}

/// Shows where a click or Enter would add a point.
void draw_plus(glm::vec2 spot) {
  ui::canvas().AddCircleFilled(spot, px(8), IM_COL32(0, 0, 0, 170), 20);
  ui::draw_icon(ui::Icon::add, spot, ui::color::accent);
}

std::string gesture_hint(const PointTool& tool) {
  if (tool.gesture() == Gesture::spent) return {};
  if (tool.gesture() == Gesture::box) return fmt::format("{} selected  ·  Esc cancels", tool.selected());
  const bool waits = tool.points().size() > PointTool::most_followed;
  const char* doing = waits                             ? "The picture follows when you let go"
                      : tool.gesture() == Gesture::move ? "Past an edge, a point comes in at the other"
                                                        : "Drag on to rub out more";
  return fmt::format("{}  ·  Esc cancels", doing);
}

std::string resting_hint(const PointTool& tool, bool hot, bool crowded, bool by_keys) {
  if (hot) return "Drag to move  ·  Right-click to delete  ·  Shift-click to select more";
  if (crowded) return "Too many points to show  ·  Scroll to zoom in";
  if (by_keys) return "Enter adds a point  ·  Shift+Enter selects the nearest  ·  Arrows move  ·  Delete removes";
  if (const size_t count = tool.selected(); count > 1)
    return fmt::format("{} selected  ·  Drag one to move them all  ·  Delete removes them  ·  Esc deselects", count);
  return "Click to add  ·  Drag to pan  ·  Shift-drag to select  ·  Right-drag to rub out";
}

}  // namespace

void settle_point_tool(View& view, OpenDocument& open, const Catalog& catalog) {
  PointTool& tool = open.point_tool;
  if (std::exchange(tool.asks_for_map, false) && !view.map) view.map = Map::color;
  if (tool.on() && (!view.map || !has_free_points(open.document, open.selected, catalog))) tool.toggle();
}

ui::Keys keys_beside(const PointTool& tool, ui::Keys keys) {
  if (tool.selected() > 0) keys.arrow = {0, 0};
  return keys;
}

std::string edit_points(const View& view, OpenDocument& open, const Rendering& rendering, const ui::Keys& keys) {
  PointTool& tool = open.point_tool;
  const Catalog& catalog = rendering.catalog();
  const auto list = [&](const Document& still) {
    return read_feature_points(rendering.pipeline(), running_part(open, still, catalog), open.selected, 0,
                               limits::free_points);
  };
  const bool ready = rendering.can_list_points(running_part(open, open.document, catalog), open.selected);
  if (ready) tool.follow(open.document, open.selected, catalog, rendering.pipeline().revision(), list);
  const PointLayer layer(open.document, open.selected, catalog);
  const Tiling tiling(view, open.document.size, layer.scrolled(view.playback.phase()));
  const bool usable = (ready && tool.obstacle().empty()) || tool.gesture();
  take_point_keys(tool, usable ? &layer : nullptr, tiling, keys);
  if (!usable || !tool.on()) return {};

  PointSpots spots(tool, tiling);
  const bool on_picture = ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(tiling.low, tiling.high);
  const bool pointing = !ImGui::IsItemActive() || ImGui::IsItemActivated();
  // Among close points the reach shrinks, which leaves room between them to add and to pan.
  const double reach = std::clamp(0.35F * tiling.spacing(spots.count()), px(3), px(10));
  const glm::dvec2 place = tiling.place_at(ui::mouse());
  const bool picks = ImGui::IsItemHovered() && pointing && !spots.crowded() &&
                     ImGui::IsMouseHoveringRect(tiling.low - tiling.margin, tiling.high + tiling.margin);
  const std::optional<size_t> hot = picks ? tool.point_at(place, reach / tiling.tile) : std::nullopt;
  const glm::vec2 hot_spot = tiling.spot_of(hot ? nearest_copy(tool.points()[*hot].place, place) : place);
  if (ImGui::IsItemActive() || ImGui::IsItemDeactivated() || tool.gesture()) {
    follow_mouse(hot, on_picture, tool, layer, tiling);
    spots = PointSpots(tool, tiling);
  }

  draw_points(spots, tiling);
  if (tool.gesture()) {
    draw_gesture(tool, tiling);
    return gesture_hint(tool);
  }
  if (hot) {
    draw_ring(hot_spot, px(10), ui::color::text);
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  } else if (keys.focused && spots.selected.empty()) {
    draw_plus((tiling.low + tiling.high) / 2.0F);
  } else if (on_picture && pointing) {
    draw_plus(ui::mouse() + px(18, 20));
  }
  return resting_hint(tool, hot.has_value(), spots.crowded(), keys.focused);
}

}  // namespace cellsmith::editor
