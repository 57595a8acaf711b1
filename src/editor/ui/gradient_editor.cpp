#include "editor/ui/gradient_editor.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "cellsmith/document/limits.hpp"
#include "editor/ui/color_input.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/palettes.hpp"

namespace cellsmith::editor::ui {
namespace {

float x_of_stop(const Stop& stop, glm::vec2 low, glm::vec2 high) {
  return std::round(low.x + static_cast<float>(stop.position) * (high.x - low.x));
}

/// Keeps the stops in order, and returns where the moved one now is.
size_t move_stop(Gradient& gradient, size_t index, double position) {
  std::vector<Stop>& stops = gradient.stops;
  stops[index].position = position;
  for (; index > 0 && stops[index - 1].position > position; --index) std::swap(stops[index], stops[index - 1]);
  for (; index + 1 < stops.size() && stops[index + 1].position < position; ++index)
    std::swap(stops[index], stops[index + 1]);
  return index;
}

void remove_stop(Gradient& gradient, size_t index) {
  if (gradient.stops.size() > 1) gradient.stops.erase(gradient.stops.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Returns the stop that is chosen afterwards.
size_t steer_stops(const Keys& keys, Gradient& gradient, size_t selected) {
  std::vector<Stop>& stops = gradient.stops;
  const double position = stops[selected].position;
  const auto tidy = [](double at) { return std::round(1e6 * std::clamp(at, 0.0, 1.0)) / 1e6; };
  if (const double by = keys.end + keys.arrow.x * (keys.fine ? 0.001 : 0.01); by != 0)
    return move_stop(gradient, selected, tidy(position + by));
  if (keys.pressed && stops.size() < limits::gradient_stops) {
    const double beyond = position < 1 ? 1 : selected > 0 ? stops[selected - 1].position : 0;
    const double between = tidy((position + (selected + 1 < stops.size() ? stops[selected + 1].position : beyond)) / 2);
    stops.push_back({1, color_at(gradient, between)});
    return move_stop(gradient, stops.size() - 1, between);
  }
  if (keys.removed) remove_stop(gradient, selected);
  const auto next = static_cast<int>(selected) + keys.page + keys.arrow.y;
  return std::clamp(next, 0, static_cast<int>(stops.size()) - 1);
}

/// The bar with its handles. Returns the chosen stop.
size_t stop_bar(Gradient& gradient, size_t selected) {
  std::vector<Stop>& stops = gradient.stops;
  const Keys keys = hit_area("stops", {available().x, px(42)}, Role::canvas);
  const glm::vec2 low = item_min() + px(6, 0);
  const glm::vec2 high = item_max() - px(6, 18);
  const double pointed = std::round(1000 * std::clamp((mouse().x - low.x) / (high.x - low.x), 0.0F, 1.0F)) / 1000.0;

  const auto distance = [&](const Stop& stop) { return std::abs(x_of_stop(stop, low, high) - mouse().x); };
  const auto nearest = static_cast<size_t>(std::ranges::min_element(stops, {}, distance) - stops.begin());
  const bool on_stop = distance(stops[nearest]) <= px(7);
  if (ImGui::IsItemActivated()) {
    selected = nearest;
    if (!on_stop && stops.size() < limits::gradient_stops) {
      stops.push_back({1, color_at(gradient, pointed)});
      selected = move_stop(gradient, stops.size() - 1, pointed);
    }
  }
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && on_stop) remove_stop(gradient, nearest);
  selected = steer_stops(keys, gradient, std::min(selected, stops.size() - 1));
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2)))
    selected = move_stop(gradient, selected, pointed);

  draw_gradient(gradient, low, high);
  for (const Stop& stop : stops) draw_stop(stop, low, high, color::faint);
  draw_stop(stops[selected], low, high, color::accent);
  tooltip("The colours from 0 on the left to 1 on the right.",
          "Click to add a stop, drag to move it, and right-click to remove it. From the keyboard, Left and Right move "
          "it, Up and Down choose another, Enter adds and Delete removes.");
  return selected;
}

void palette_menu(Gradient& gradient) {
  if (icon_button("palettes", Icon::gallery, "Stock palettes.")) ImGui::OpenPopup("palettes");
  if (!ImGui::BeginPopup("palettes")) return;
  for (const Palette& palette : stock_palettes()) {
    const glm::vec2 corner = cursor();
    // The blank shortcut makes room for the swatch.
    if (menu_item(palette.name, std::string(32, ' '))) gradient.stops = palette.stops;
    draw_gradient({.stops = palette.stops}, corner + px(84, 1), {corner.x + available().x, corner.y + px(18)});
  }
  ImGui::Separator();
  if (SettingHost* host = SettingHost::current(); host != nullptr && menu_item("From the photo…"))
    host->ask_for_photo_gradient(host->key_of("stops"));
  if (menu_item("Reverse")) {
    std::ranges::reverse(gradient.stops);
    for (Stop& stop : gradient.stops) stop.position = std::round(1e6 * (1 - stop.position)) / 1e6;
  }
  ImGui::EndPopup();
}

/// The menu of the chosen stop's row, and a link to any control of the colours.
void colors_menu(Gradient& gradient, size_t selected, glm::vec2 low, glm::vec2 high) {
  SettingHost* host = SettingHost::current();
  if (host == nullptr) return;
  const std::array<SettingPart, 2> parts{
      {{"All colours", host->key_of("stops")}, {"This stop", host->key_of("stops." + std::to_string(selected))}}};
  const std::string tinter = host->driver_of(parts[0].key);
  const std::string painter = host->driver_of(parts[1].key);
  if (const std::string& control = tinter.empty() ? painter : tinter; !control.empty()) {
    control_link("colors", control, "", row_label(tinter.empty() ? "This stop" : "Tinted by", ""));
    high.y = item_max().y;
  }
  if (!begin_menu_of("colors", low, high)) return;
  {
    const Scope scope("menu");
    const std::optional<std::vector<Stop>> opened = host->opened_stops(parts[0].key);
    if (tinter.empty() && painter.empty()) {
      if (menu_item("Reset", {}, false, opened && opened != gradient.stops) && opened) gradient.stops = *opened;
      if (menu_item("Reset to default")) gradient.stops = Gradient().stops;
    }
    host->draw_menu(parts, !painter.empty() || (tinter.empty() && gradient.stops.size() == 1) ? 1 : 0);
  }
  ImGui::EndPopup();
}

}  // namespace

void draw_gradient(const Gradient& gradient, glm::vec2 low, glm::vec2 high) {
  const int columns = static_cast<int>(high.x - low.x);
  for (int column = 0; column < columns; column += 2) {
    const float x = low.x + static_cast<float>(column);
    canvas().AddRectFilled({x, low.y}, {std::min(x + 2, high.x), high.y},
                           packed(color_at(gradient, (column + 1.0) / columns)));
  }
}

void draw_stop(const Stop& stop, glm::vec2 low, glm::vec2 high, std::uint32_t rim) {
  const glm::vec2 tip(x_of_stop(stop, low, high), high.y);
  canvas().AddTriangleFilled(tip, tip + px(4, 5), tip + px(-4, 5), rim);
  canvas().AddRectFilled(tip + px(-6, 4), tip + px(6, 17), rim, px(3));
  canvas().AddRectFilled(tip + px(-4, 6), tip + px(4, 15), packed(stop.color), px(2));
}

void gradient_editor(Gradient& gradient) {
  const Scope scope("gradient");
  const ImGuiID id = ImGui::GetID("selected");
  size_t selected = stop_bar(gradient, static_cast<size_t>(ImGui::GetStateStorage()->GetInt(id)));
  Stop& stop = gradient.stops[selected];

  const float swatch = 1.5F * ImGui::GetFrameHeight() + px(4);
  const float half = std::floor((available().x - swatch - 2 * ImGui::GetFrameHeight() - 2 * px(4)) / 2);
  SettingHost* host = SettingHost::current();
  const auto take = [&](Color color) {
    if (host != nullptr) return host->recolor_stop(host->key_of("stops"), selected, color);
    stop.color = color;
  };
  // The hexadecimal has less room to spare than the position.
  const float lent = std::floor(0.7F * eyedropper_width());
  const glm::vec2 row = cursor();
  color_input("Picks the chosen stop's colour. Right-click to reset the colours, or to make a control of them.",
              stop.color, swatch + half + lent, take);
  ImGui::SameLine(0, px(4));
  double position = stop.position;
  if (number_input({.name = "position", .help = "The chosen stop's position.", .width = half - lent}, position))
    selected = move_stop(gradient, selected, position);
  ImGui::SameLine(0, px(4));
  if (icon_button("remove", Icon::trash, "Removes the chosen stop.")) remove_stop(gradient, selected);
  ImGui::SameLine(0, 0);
  palette_menu(gradient);
  colors_menu(gradient, selected, row, {row.x + available().x, row.y + ImGui::GetFrameHeight()});
  ImGui::GetStateStorage()->SetInt(id, static_cast<int>(selected));

  if (gradient.stops.size() > 1) field_rows(gradient, {"interpolation"});
  if (gradient.stops.size() > 1 && gradient.interpolation != Interpolation::stepped) field_rows(gradient, {"space"});
}

}  // namespace cellsmith::editor::ui
