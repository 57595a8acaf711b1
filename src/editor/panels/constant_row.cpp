#include "editor/panels/constant_row.hpp"

#include <array>

#include "editor/model/constant_writes.hpp"
#include "editor/ui/color_input.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor {
namespace {

/// The name of a control that drives any of the settings which make the constant, or nothing.
std::string constant_driver(ui::SettingHost* host) {
  for (const char* key : {"gradient.stops", "gradient.stops.0", "levels", "levels.0", "levels.1"}) {
    if (std::string control = host != nullptr ? host->driver_of(host->key_of(key)) : ""; !control.empty())
      return control;
  }
  return {};
}

/// The write with the levels and the colours that it was opened with, if it had any.
Write as_opened(Write write, ui::SettingHost& host) {
  if (const std::optional<Value> levels = host.opened_value(host.key_of("levels")))
    write.levels = std::get<glm::dvec2>(*levels);
  const std::optional<std::vector<Stop>> stops = host.opened_stops(host.key_of("gradient.stops"));
  if (write.gradient && stops) write.gradient->stops = *stops;
  return write;
}

}  // namespace

void draw_constant_row(Write& write) {
  const bool colored = is_color(write.map);
  const char* help = colored ? "The colour that is written, wherever the masks allow."
                             : "The number that is written, wherever the masks allow.";
  const glm::vec2 low = ui::cursor();
  const glm::vec2 high = low + glm::vec2(ui::available().x, ImGui::GetFrameHeight());
  const float width = ui::row_label(colored ? "Color" : "Value", help);
  ui::SettingHost* host = ui::SettingHost::current();
  const std::string driver = constant_driver(host);
  if (!driver.empty()) {
    ui::control_link("value", driver, colored ? to_hex(constant_color(write)) : ui::format_number(write.levels.y),
                     width);
  } else if (colored) {
    if (Color color = constant_color(write); ui::color_input(help, color, width)) set_constant(write, color);
  } else {
    const Parameter& levels = parameter_of<Write>("levels");
    if (double level = write.levels.y;
        ui::number_input({"value", help, levels.range, levels.slider, false, width}, level))
      set_constant(write, level);
  }
  if (host == nullptr || !ui::begin_menu_of("value", low, high)) return;
  const Write opened = as_opened(write, *host);
  const char* key = write.gradient ? "gradient.stops.0" : write.levels.x == write.levels.y ? "levels" : "levels.1";
  const std::array parts{ui::SettingPart{"Value", host->key_of(key)}};
  {
    const ui::Scope scope("menu");
    if (driver.empty() && ui::menu_item("Reset", {}, false, opened != write)) write = opened;
    host->draw_menu(parts, 0);
  }
  ImGui::EndPopup();
}

}  // namespace cellsmith::editor
