#include "editor/layout.hpp"

#include <algorithm>
#include <cmath>

#include "editor/app.hpp"
#include "editor/panels/banners.hpp"
#include "editor/panels/code.hpp"
#include "editor/panels/gradient_tray.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/layer_list.hpp"
#include "editor/panels/match_tray.hpp"
#include "editor/panels/menu_bar.hpp"
#include "editor/panels/photo_invitation.hpp"
#include "editor/panels/photo_picture.hpp"
#include "editor/panels/point_controls.hpp"
#include "editor/panels/point_editing.hpp"
#include "editor/panels/reference_pane.hpp"
#include "editor/panels/status_line.hpp"
#include "editor/panels/timeline.hpp"
#include "editor/panels/view_bar.hpp"
#include "editor/panels/viewport.hpp"
#include "editor/panels/volume_bar.hpp"
#include "editor/panels/wipe_handle.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

constexpr Interval left_widths{200, 480};
constexpr Interval right_widths{300, 640};
constexpr float least_middle = 440;

/// Panes draw no ground: the window is cleared to theirs, which in software is far cheaper.
void pane(const char* name, glm::vec2 low, glm::vec2 high, glm::vec2 padding, const std::function<void()>& draw) {
  ImGui::SetCursorScreenPos(low);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ui::begin_padded_child(name, high - low, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  {
    const ui::Scope scope(name);
    draw();
  }
  ImGui::EndChild();
}

/// A line to drag. Returns where the pointer holds it, while it does.
std::optional<float> splitter(const char* name, float x, float top, float bottom, float side) {
  ImGui::SetCursorScreenPos({side < 0 ? x - px(5) : x, top});
  ImGui::InvisibleButton(name, {px(5), bottom - top});
  ui::landmark(name);
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  const float thickness = side * px(hot ? 2 : 1);
  ui::canvas().AddRectFilled({std::min(x, x + thickness), top}, {std::max(x, x + thickness), bottom},
                             hot ? ui::color::accent : ui::color::well);
  return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) ? std::optional(ui::mouse().x)
                                                                                   : std::nullopt;
}

float fitted(float width, Interval allowed, float room) {
  return std::max(std::min({width, static_cast<float>(allowed.high), room}), static_cast<float>(allowed.low));
}

/// The part of the pictures' room that the photo has. Side by side, it is beneath where that makes both larger.
Area photo_area(const Reference& reference, const Area& room) {
  const float margin = px(14);
  glm::vec2 before(std::round(room.size.x / 2), 0);
  if (reference.wiping()) {
    before.x = std::max(std::min(std::round(reference.wipe * room.size.x), room.size.x - margin), margin);
  } else if (room.size.y > room.size.x) {
    before = {0, std::round(room.size.y / 2)};
  }
  return {room.corner + before, room.size - before};
}

/// The preview, and the reference photo beside it or over it.
void draw_pictures(App& app, const ReferencePane& parts, const Area& room) {
  Reference& reference = app.reference;
  const bool shown = reference.shown;
  const bool wiping = reference.wiping();
  const Area photo = reference.area = photo_area(reference, room);
  const glm::vec2 high = room.corner + room.size;
  const glm::vec2 preview_high = !shown                            ? high
                                 : photo.corner.y == room.corner.y ? glm::vec2(photo.corner.x, high.y)
                                                                   : glm::vec2(high.x, photo.corner.y);
  app.view.covered = wiping ? photo.size.x : 0;
  pane("viewport", room.corner, preview_high, {0, 0}, [&] {
    draw_viewport(app.view, app.open, app.rendering);
    draw_banners(app.view.uncovered(),
                 {app.open, app.rendering, app.sources, app.commands, app.dialogs, app.reset_report});
  });
  if (!shown) return;
  pane("photo", photo.corner, high, {0, 0}, [&] {
    reference.opened ? draw_photo(reference, *reference.opened, wiping ? room : photo) : draw_photo_invitation(parts);
    if (!wiping) ui::canvas().AddRectFilled(photo.corner, preview_high + px(1), ui::color::panel);
  });
  if (wiping)
    pane("wipe", photo.corner - px(14, 0), preview_high + px(14, 0), {0, 0},
         [&] { draw_wipe_handle(reference, room); });
}

/// Those, between the reference pane's bar and its tray.
void draw_middle(App& app, glm::vec2 low, glm::vec2 high) {
  Reference& reference = app.reference;
  const ReferencePane parts{reference, app.photos, app.matches, app.commands, app.open, app.rendering.catalog()};
  settle_reference(parts, app.inspector);
  if (reference.shown && reference.opened) {
    const std::shared_ptr<const ReferencePhoto> photo = reference.opened->photo;
    pane("reference", low, {high.x, low.y + px(32)}, px(8, 0), [&] { draw_reference_bar(parts, *photo); });
    low.y += px(32);
  }
  const bool matching = reference.shows(Tray::match);
  const float tray = matching                          ? match_tray_height(high - low)
                     : reference.shows(Tray::gradient) ? px(gradient_tray_height)
                                                       : 0;
  draw_pictures(app, parts, {low, glm::max(high - low - glm::vec2(0, tray), 2.0F)});
  if (tray == 0) return;
  pane(matching ? "match" : "gradient", {low.x, high.y - tray}, high, px(12, 10), [&] {
    if (reference.opened) (matching ? draw_match_tray : draw_gradient_tray)(parts, *reference.opened);
  });
  ui::canvas().AddRectFilled({low.x, high.y - 1}, high, ui::color::well);
}

}  // namespace

void draw_layout(App& app) {
  const glm::vec2 size = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("window", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();

  const Catalog& catalog = app.rendering.catalog();
  Preferences& preferences = app.preferences;
  const float unit = px(1000) / 1000;
  const float room = size.x / unit - least_middle;
  const float right_pane = fitted(preferences.right_pane, right_widths, room - static_cast<float>(left_widths.low));
  const float left = px(fitted(preferences.left_pane, left_widths, room - right_pane));
  const float right = size.x - px(right_pane);
  const float top = px(42);
  const float bottom = size.y - px(28);
  const float bar = px(40);

  pane("menu", {0, 0}, {size.x, top}, px(10, 9), [&] { draw_menu_bar(app.commands, app.documents, app.code.shown); });
  pane("layers", {0, top}, {left - px(5), bottom}, px(8, 8), [&] {
    draw_layer_list({app.open, catalog, app.layers, app.add_menu, app.commands, app.rendering.thumbnails()});
  });
  ui::context().eyedropper.offered = app.reference.opened.has_value();
  ui::context().eyedropper.subject = app.open.selected;
  app.open.masks.on_screen.clear();
  app.open.masks.histograms = app.rendering.mask_histograms().of(app.open.selected);
  pane("inspector", {right + px(5), top}, {size.x, bottom}, px(0, 8), [&] {
    draw_inspector({app.open, catalog, app.inspector, app.sources, app.rendering.thumbnails(), app.opened, app.notice});
  });
  // The panel's switch may be thrown partway through the frame.
  const bool with_code = app.code.shown;
  const float divide = with_code ? left + std::round(app.code.share * (right - left)) : left;
  if (with_code) {
    pane("code", {left, top}, {divide - px(5), bottom}, {0, 0}, [&] {
      draw_code({app.open, app.rendering.library(), app.rendering.faults(), app.code, app.code_editor, app.documents,
                 app.sources});
    });
  }
  if (app.view.domain != app.open.document.domain) app.view.start_over(app.open.document.domain);
  settle_point_tool(app.view, app.open, catalog);
  const float picture_top = top + bar + (app.view.domain == Domain::volume || app.open.point_tool.on() ? px(32) : 0);
  pane("view", {divide, top}, {right, top + bar}, px(8, 8),
       [&] { draw_view_bar(app.view, app.stage, app.commands, app.reference.shown); });
  if (app.view.domain == Domain::volume)
    pane("volume", {divide, top + bar}, {right, picture_top}, px(8, 0),
         [&] { draw_volume_bar(app.view, app.open.document); });
  if (app.open.point_tool.on())
    pane("points", {divide, top + bar}, {right, picture_top}, px(8, 0), [&] { draw_point_bar(app.open, catalog); });
  draw_middle(app, {divide, picture_top}, {right, bottom - bar});
  pane("timeline", {divide, bottom - bar}, {right, bottom}, px(8, 8),
       [&] { draw_timeline(app.view, app.open.document, catalog, app.commands); });
  pane("status", {0, bottom}, size, px(12, 2),
       [&] { draw_status_line(app.open.document, app.rendering, app.notice, app.exports); });

  for (const float y : {top - 1, bottom}) ui::canvas().AddRectFilled({0, y}, {size.x, y + 1}, ui::color::well);
  if (const auto x = splitter("left splitter", left, top, bottom, -1))
    preferences.left_pane = fitted(*x / unit, left_widths, room);
  if (const auto x = splitter("right splitter", right, top, bottom, 1))
    preferences.right_pane = fitted((size.x - *x) / unit, right_widths, room);
  if (const auto x = with_code ? splitter("code splitter", divide, top, bottom, -1) : std::nullopt)
    app.code.share = std::clamp((*x - left) / (right - left), 0.25F, 0.75F);
  ImGui::End();
}

}  // namespace cellsmith::editor
