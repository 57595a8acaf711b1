#include "editor/panels/reference_pane.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "editor/panels/command_widgets.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

void settle_eyedropper(Reference& reference) {
  ui::Context& context = ui::context();
  ui::Eyedropper& eyedropper = context.eyedropper;
  if (!eyedropper.request) return;
  ui::Eyedropper::Request& request = *eyedropper.request;
  if (std::exchange(request.fresh, false)) {
    reference.shown = true;
    request.drawn = true;
    if (!request.way_back.empty()) context.focus.seek("photo/picture");
  }
  if (std::erase(context.chords, ui::Chord{GLFW_KEY_ESCAPE}) > 0) return eyedropper.end();
  if (!std::exchange(request.drawn, false) || !reference.shown || !ui::in_front()) eyedropper.request.reset();
}

/// With no label where there is little room.
void draw_tray_button(Reference& reference, Tray tray, ui::Button button, bool roomy) {
  const bool lit = reference.tray == tray;
  button.look = lit ? ui::Look::selected : ui::Look::normal;
  if (roomy ? ui::button(button) : ui::icon_button(button.label, button.icon, button.help, lit))
    reference.tray = lit ? Tray::none : tray;
}

void draw_photo_name(const Commands& commands, const ReferencePhoto& photo, float room) {
  const float side = ImGui::GetFrameHeight();
  if (room < px(56)) return ImGui::Dummy({0, side});
  const std::string name = photo.file.filename().string();
  const std::string facts = fmt::format("{} × {}", photo.size.x, photo.size.y);
  ImFont* small = ui::context().fonts.small();
  const float named = ui::text_width(name) + px(38);
  const float width = std::min(named + ui::text_width(facts, small) + px(8), room);
  if (ui::hit_area("file", {width, side}).pressed) commands.run(CommandId::open_photo);
  if (ImGui::IsItemHovered()) ui::draw_ground(ui::color::control);
  ui::draw_icon(ui::Icon::folder, ui::item_min() + glm::vec2(px(14), side / 2), ui::color::label);
  ui::draw_text(name, ui::item_min() + px(30, 0), ui::item_max(), ui::color::text);
  if (width > named + px(24))
    ui::draw_text(facts, ui::item_min() + glm::vec2(named, 0), ui::item_max(), ui::color::faint, 0, small);
  ui::tooltip(photo.file.string(), "Click to open another photo, or drop one on this.");
}

}  // namespace

void settle_reference(const ReferencePane& pane, InspectorState& inspector) {
  settle_eyedropper(pane.reference);
  if (const std::optional<size_t> write = std::exchange(inspector.photo_gradient_for, std::nullopt)) {
    pane.reference.write = *write;
    pane.actions.show_tray(Tray::gradient);
  }
}

void draw_reference_bar(const ReferencePane& pane, const ReferencePhoto& photo) {
  Reference& reference = pane.reference;
  const ui::Button gradient{"Gradient", "Makes a gradient of the photo's colours.", ui::Icon::gradient};
  const ui::Button match{"Match", "Finds a material that looks like the photo, or fits yours to it.",
                         ui::Icon::sparkle};
  const float side = ImGui::GetFrameHeight();
  const bool roomy = ui::available().x > px(400);
  const float tools = 4 * side + px(24) + (roomy ? ui::button_width(gradient) + ui::button_width(match) : 2 * side);

  draw_photo_name(pane.commands, photo, ui::available().x - tools - px(8));
  ui::align_right(tools);
  draw_tray_button(reference, Tray::gradient, gradient, roomy);
  ImGui::SameLine(0, px(4));
  draw_tray_button(reference, Tray::match, match, roomy);
  ImGui::SameLine(0, px(12));
  if (ui::icon_button("side by side", ui::Icon::side_by_side, "Shows the photo beside the preview.\nShortcut: W",
                      !reference.wipes))
    reference.wipes = false;
  ImGui::SameLine(0, 0);
  if (ui::icon_button("wipe", ui::Icon::wipe, "Lays the photo over the preview, with an edge to drag.\nShortcut: W",
                      reference.wipes))
    reference.wipes = true;
  ImGui::SameLine(0, px(8));
  if (ui::icon_button("fit", ui::Icon::fit, "Fits the photo to the pane.") && reference.opened)
    reference.opened->view = {};
  ImGui::SameLine(0, 0);
  command_button(pane.commands, CommandId::toggle_reference, ui::Icon::close);
}

void draw_region_choice(PhotoRegion& region, bool with_line) {
  const std::array<Choice, 3> shapes{{{"Whole", "All of the photo."},
                                      {"Box", "A box that you drag on the photo."},
                                      {"Line", "A line that you drag on the photo."}}};
  int chosen = !with_line && region.shape == PhotoRegion::Shape::line ? 0 : static_cast<int>(region.shape);
  ui::segments(std::span(shapes).first(with_line ? 3 : 2), chosen);
  region.shape = static_cast<PhotoRegion::Shape>(chosen);
}

void draw_tray_closer(Reference& reference) {
  ui::align_right(ImGui::GetFrameHeight());
  if (ui::icon_button("close", ui::Icon::close, "Puts this away.")) reference.tray = Tray::none;
}

}  // namespace cellsmith::editor
