#include "editor/panels/viewport.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "editor/panels/overlays.hpp"
#include "editor/panels/pixel_caption.hpp"
#include "editor/panels/placing_handles.hpp"
#include "editor/panels/point_controls.hpp"
#include "editor/panels/point_editing.hpp"
#include "editor/panels/preview_wait.hpp"
#include "editor/panels/view_legend.hpp"
#include "editor/ui/widgets.hpp"
#include "render/lit_camera.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

float zoom_steps(const ui::Keys& keys) {
  return (ImGui::IsItemHovered() ? ImGui::GetIO().MouseWheel : 0) - static_cast<float>(keys.page);
}

/// How far the camera may turn and rise from its usual view.
struct OrbitLimits {
  glm::vec2 low;
  glm::vec2 high;
};

OrbitLimits orbit_limits(const View& view) {
  constexpr float any = std::numeric_limits<float>::max();
  if (view.domain == Domain::plane) {
    // The plane is never seen from behind.
    const bool flat = view.lit_view.shape == Shape::plane && !view.stage.mesh;
    return flat ? OrbitLimits{{-82, -65}, {82, 105}} : OrbitLimits{{-any, -65}, {any, 65}};
  }
  const float usual = view.domain == Domain::volume ? volume_orbit.y : view.lit_view.from_inside ? 0 : globe_orbit.y;
  return {{-any, -90 - usual}, {any, 90 - usual}};
}

void steer_lit(LitView& view, const OrbitLimits& limits, const ui::Keys& keys) {
  const bool turns = ImGui::IsItemActive() || keys.steers();
  const glm::vec2 turn = keys.steers() ? 5.0F * glm::vec2(keys.arrow)
                                       : ui::mouse_delta() * (0.35F * ui::base_font_size / ImGui::GetFontSize());
  if (turns && (ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::GetIO().KeyShift)) {
    view.light = glm::clamp(view.light + glm::vec2(turn.x, -turn.y), {-150, -85}, {150, 85});
  } else if (turns) {
    // A sky follows the pointer.
    const float pace = view.from_inside ? -0.3F / view.zoom : 1;
    view.orbit = glm::clamp(view.orbit + pace * glm::vec2(-turn.x, turn.y), limits.low, limits.high);
  }
  view.zoom = std::clamp(view.zoom * std::pow(1.12F, zoom_steps(keys)), 0.4F, 12.0F);
}

void steer_map(MapView& view, const Area& viewport, glm::ivec2 size, const ui::Keys& keys) {
  const float before = view.scale(viewport, size);
  // The pointer's last step before a press is no part of the drag.
  if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) view.pan += ui::mouse_delta() / (before * glm::vec2(size));
  view.pan -= px(40) * glm::vec2(keys.arrow) / (before * glm::vec2(size));
  if (zoom_steps(keys) != 0) {
    const auto side = static_cast<float>(std::max(size.x, size.y));
    const float after = std::clamp(before * std::pow(1.25F, zoom_steps(keys)), 64 / side, std::max(64.0F, 4096 / side));
    // The place under the pointer stays there.
    if (keys.page == 0)
      view.pan += (ui::mouse() - viewport.corner - viewport.size / 2.0F) / glm::vec2(size) * (1 / after - 1 / before);
    view.zoom = after;
  }
  const glm::vec2 reach = view.tiles() / 2.0F;
  view.pan = glm::clamp(view.pan, -reach, reach);
}

void draw_caption(const View& view, const std::string& words, float align, ImU32 tint) {
  ui::draw_caption(view.uncovered().corner, view.uncovered().size, words, align, tint);
}

/// Gives the pointer's place to each shader that reads it, as a setting, so that exports show the same.
bool steer_shaders(Document& document, const View& view, const Catalog& catalog) {
  const Area tile = view.map_view.tile(view.viewport, document.size);
  const glm::dvec2 place = glm::clamp((ui::mouse() - tile.corner) / tile.size, 0.0F, 1.0F);
  bool steered = false;
  for (Layer& layer : document.layers) {
    const Operator& source = catalog.source(layer.noise.source);
    if (!source.whole_shader() || std::ranges::count(source.parameters, "mouse", &Parameter::key) == 0) continue;
    layer.noise.params["mouse"] = glm::round(1e4 * glm::dvec2(place.x, 1 - place.y)) / 1e4;
    steered = true;
  }
  return steered;
}

void draw_map_view(View& view, Map map, OpenDocument& open, const Rendering& rendering, bool hovered,
                   const ui::Keys& keys) {
  const glm::ivec2 size = view.picture_size(open.document);
  const PointTool& tool = open.point_tool;
  const bool pointing = !tool.on() && ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right) &&
                        steer_shaders(open.document, view, rendering.catalog());
  if (!pointing && !view.grab && !tool.gesture())
    steer_map(view.map_view, view.viewport, size, keys_beside(tool, keys));
  std::string caption;
  if (view.domain == Domain::plane) {
    draw_overlays(open, view, rendering);
    caption = tool.on() ? edit_points(view, open, rendering, keys) : draw_handles(view, open, rendering.catalog());
  }
  if (caption.empty() && hovered) caption = describe_pixel(view, open.document, rendering, map);
  if (!caption.empty()) draw_caption(view, caption, 0, ui::color::text);
  std::string zoom = fmt::format("{:.0f}%", 100 * view.map_view.scale(view.viewport, size));
  if (const glm::ivec2 shown = rendering.closeup().resolution().value_or(fit_within(size, largest_baked_side));
      shown != size)
    zoom = fmt::format("Shown at {} pixels until you zoom in    {}", std::max(shown.x, shown.y), zoom);
  draw_caption(view, zoom, 1, ui::color::label);
  draw_point_corner(view.viewport, open, rendering.catalog());
}

}  // namespace

void draw_viewport(View& view, OpenDocument& open, const Rendering& rendering) {
  view.viewport = {ui::cursor(), glm::max(ui::available() + glm::vec2(view.covered, 0), 1.0F)};
  ImGui::InvisibleButton(
      "picture", glm::max(view.uncovered().size, 1.0F),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  ui::landmark("picture");
  const ui::Keys keys = ui::tab_stop("picture", ui::Role::view, ui::item_min() + px(5), ui::item_max() - px(5));
  const bool hovered = ImGui::IsItemHovered() && !ImGui::IsItemActive();
  if (view.map) {
    draw_map_view(view, *view.map, open, rendering, hovered, keys);
  } else {
    steer_lit(view.lit_view, orbit_limits(view), keys);
    const char* hint = view.lit_view.from_inside ? "Drag to look round  ·  Scroll to zoom"
                                                 : "Drag to orbit  ·  Right-drag to move the light  ·  Scroll to zoom";
    if (hovered) draw_caption(view, hint, 0, ui::color::faint);
  }
  draw_view_legend(view, open, rendering);
  const bool waiting = draw_preview_wait(view, rendering);
  if (open.solo && !waiting) draw_caption(view, "Solo", 0.5F, ui::color::accent);
}

}  // namespace cellsmith::editor
