#include "editor/panels/photo_tools.hpp"

#include <GLFW/glfw3.h>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <utility>

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

constexpr ImU32 mark_shadow = IM_COL32(0, 0, 0, 150);

void draw_aim(glm::vec2 spot) {
  for (const auto& [tint, thickness] : {std::pair(mark_shadow, 3.5F), {ui::color::text, 1.5F}})
    ui::canvas().AddCircle(spot, px(6), tint, 24, px(1) * thickness);
}

/// The pixels round one, enlarged, with those that count outlined. Beneath are the old colour and the new.
void draw_loupe(const ReferencePhoto::Level& level, glm::ivec2 pixel, glm::vec2 spot, Color before, Color after) {
  constexpr int reach = 6;
  const float cell = px(8);
  const float side = (2 * reach + 1) * cell;
  const glm::bvec2 far_side = glm::greaterThan(spot + px(150, 200), glm::vec2(ImGui::GetIO().DisplaySize));
  ImGui::SetNextWindowPos(spot + px(18) * (1.0F - 2.0F * glm::vec2(far_side)), ImGuiCond_Always, glm::vec2(far_side));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(5, 5));
  ImGui::BeginTooltip();
  ImGui::Dummy({side, side + px(48)});
  ui::landmark("loupe");
  const glm::vec2 corner = ui::item_min();
  const auto corner_of = [&](int x, int y) { return corner + cell * glm::vec2(glm::ivec2(x, y) + reach); };
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x)
      ui::canvas().AddRectFilled(corner_of(x, y), corner_of(x + 1, y + 1),
                                 ui::packed(level.at(pixel + glm::ivec2(x, y))));
  }
  constexpr int counted = ReferencePhoto::eyedropper_reach;
  const glm::vec2 low = corner_of(-counted, -counted);
  const glm::vec2 high = corner_of(counted + 1, counted + 1);
  ui::draw_outline(low - px(1), high + px(1), mark_shadow, 0, px(1));
  ui::draw_outline(low, high, ui::color::text, 0, px(1));
  const glm::vec2 swatch = corner + glm::vec2(0, side + px(4));
  ui::canvas().AddRectFilled(swatch, swatch + glm::vec2(side, px(24)), ui::packed(after));
  ui::canvas().AddRectFilled(swatch, swatch + glm::vec2(4 * cell, px(24)), ui::packed(before));
  ui::draw_text(to_hex(after), swatch + px(0, 26), ui::item_max(), ui::color::text, 0.5F);
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

void draw_region(const PhotoRegion& region, const Area& extent) {
  ImDrawList& canvas = ui::canvas();
  const glm::vec2 from = glm::round(extent.corner + region.from * extent.size);
  const glm::vec2 to = glm::round(extent.corner + region.to * extent.size);
  if (region.shape == PhotoRegion::Shape::line) {
    canvas.AddLine(from, to, mark_shadow, px(4));
    canvas.AddLine(from, to, ui::color::accent, px(2));
  } else {
    const glm::vec2 low = glm::min(from, to);
    const glm::vec2 high = glm::max(from, to);
    const glm::vec2 first = glm::round(extent.corner);
    const glm::vec2 last = glm::round(extent.corner + extent.size);
    constexpr ImU32 veil = ui::with_alpha(ui::color::well, 120);
    canvas.AddRectFilled(first, {last.x, low.y}, veil);
    canvas.AddRectFilled({first.x, low.y}, {low.x, high.y}, veil);
    canvas.AddRectFilled({high.x, low.y}, {last.x, high.y}, veil);
    canvas.AddRectFilled({first.x, high.y}, last, veil);
    ui::draw_outline(low, high, ui::color::accent, 0, px(3) / 2);
  }
  for (const glm::vec2 end : {from, to}) {
    canvas.AddCircleFilled(end, px(7), mark_shadow, 20);
    canvas.AddCircleFilled(end, px(5), ui::color::accent, 20);
  }
}

std::string marking_hint(const Reference::Opened& opened, bool by_keys) {
  if (opened.region_before) return by_keys ? "Enter ends it  ·  Esc cancels" : "Esc cancels";
  if (by_keys) return "Arrows aim  ·  Enter starts it";
  return opened.region.shape == PhotoRegion::Shape::line ? "Drag a line  ·  Right-drag to pan"
                                                         : "Drag a box  ·  Right-drag to pan";
}

}  // namespace

std::string pick_color(const ReferencePhoto::Level& level, const Area& extent, const PhotoPointer& pointer) {
  std::optional<ui::Eyedropper::Request>& request = ui::context().eyedropper.request;
  const glm::ivec2 pixel = level.pixel_of((pointer.spot - extent.corner) / extent.size);
  if (pointer.over && request) {
    const Color color = level.color_round(pixel);
    draw_aim(pointer.spot);
    draw_loupe(level, pixel, pointer.spot, request->before, color);
    if (pointer.pressed) {
      request->taken = color;
      // The input takes it in the next frame, before anything else can happen.
      ui::context().events.hold(1);
    }
  }
  return pointer.by_keys ? "Arrows aim  ·  Enter takes the colour  ·  Esc cancels" : "Click a colour  ·  Esc cancels";
}

std::string mark_region(Reference::Opened& opened, const Area& extent, const PhotoPointer& pointer) {
  PhotoRegion& region = opened.region;
  std::optional<PhotoRegion>& before = opened.region_before;
  const glm::vec2 place = glm::clamp((pointer.spot - extent.corner) / extent.size, 0.0F, 1.0F);
  const auto pixels_between = [&](glm::vec2 a, glm::vec2 b) { return glm::length((a - b) * extent.size); };
  const auto at_end = [&](glm::vec2 end) { return !pointer.by_keys && pixels_between(end, place) < px(10); };
  const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (ImGui::IsItemHovered() && (at_end(region.from) || at_end(region.to)))
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  if (before) {
    region.to = place;
    // Escape also takes the focus away.
    const bool cancelled = std::erase(ui::context().chords, ui::Chord{GLFW_KEY_ESCAPE}) > 0 ||
                           (!pointer.by_keys && !held && !ImGui::IsItemDeactivated());
    const bool ended = pointer.by_keys ? pointer.pressed : !held;
    if (cancelled || (ended && pixels_between(region.from, region.to) < px(4))) region = *before;
    if (cancelled || ended) before.reset();
  } else if (pointer.by_keys ? pointer.pressed : held && ImGui::IsItemActivated()) {
    before = region;
    if (at_end(region.from)) std::swap(region.from, region.to);
    if (!at_end(region.to)) region.from = region.to = place;
  }

  draw_region(region, extent);
  if (pointer.by_keys) draw_aim(pointer.spot);
  return marking_hint(opened, pointer.by_keys);
}

}  // namespace cellsmith::editor
