#include "editor/panels/point_controls.hpp"

#include <algorithm>
#include <cmath>

#include "document/free_points.hpp"
#include "editor/panels/layer_picker.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

constexpr const char* point_tool_help = "Adds, moves and deletes points by hand, in the 2D view.\nShortcut: E";
constexpr ui::Button reset_points_button{"Reset edits", "Takes back all that was done to the points by hand."};
constexpr ui::Button clear_points_button{"Remove all", "Removes every point, so that you can place your own."};

/// A `width` of 0 fits each label.
void draw_reset_and_clear(const PointLayer& layer, float width) {
  const auto pressed = [&](ui::Button button, bool enabled) {
    button.width = width;
    ImGui::BeginDisabled(!enabled);
    const bool result = ui::button(button);
    ImGui::EndDisabled();
    return result;
  };
  if (pressed(reset_points_button, layer.edits() != PointEdits())) layer.edits() = {};
  ImGui::SameLine(0, px(4));
  if (pressed(clear_points_button, layer.count() > 0)) layer.remove_all();
}

bool has_density(const Settings& values) {
  return !std::get<std::string>(values.at("density_by")).empty() ||
         !std::get<std::string>(values.at("density_image")).empty();
}

void draw_point_message(const Area& viewport, const PointTool& tool, const PointLayer& layer) {
  const std::string& trouble = tool.obstacle().empty() ? tool.refusal : tool.obstacle();
  const std::string words = trouble.empty() ? layer.caveat() : trouble;
  if (words.empty()) return;
  ImFont* font = trouble.empty() ? ui::context().fonts.small() : nullptr;
  const glm::vec2 low = viewport.corner + px(8);
  const glm::vec2 size(std::min(ui::text_width(words, font) + px(16), viewport.size.x - px(16)), px(24));
  ui::canvas().AddRectFilled(low, low + size,
                             trouble.empty() ? ui::with_alpha(ui::color::well, 200) : ui::color::error_ground, px(4));
  ui::draw_text(words, low, low + size, trouble.empty() ? ui::color::text : ui::color::error, 0.5F, font);
}

}  // namespace

void draw_point_bar(OpenDocument& open, const Catalog& catalog) {
  const PointLayer layer(open.document, open.selected, catalog);
  if (ui::button({"Done", "Stops editing the points.\nShortcut: E", ui::Icon::check, ui::Look::primary}))
    open.point_tool.toggle();
  ImGui::SameLine(0, px(12));
  draw_reset_and_clear(layer, 0);
  ImGui::SameLine(0, px(8));
  ImGui::Dummy({std::max(ui::available().x, 1.0F), ImGui::GetFrameHeight()});
  ui::draw_text(layer.summary(), ui::item_min(), ui::item_max(), ui::color::label, 1);
}

void draw_point_corner(const Area& viewport, OpenDocument& open, const Catalog& catalog) {
  if (!has_free_points(open.document, open.selected, catalog)) return;
  PointTool& tool = open.point_tool;
  if (tool.on()) return draw_point_message(viewport, tool, {open.document, open.selected, catalog});
  const ui::Button way{"Edit points", point_tool_help, ui::Icon::points};
  // In a window of its own, it takes the pointer from the picture beneath.
  ui::move_cursor(viewport.corner + px(8));
  ImGui::BeginChild("points", {ui::button_width(way), ImGui::GetFrameHeight()});
  if (ui::button(way)) tool.toggle();
  ImGui::EndChild();
}

void draw_point_rows(OpenDocument& open, const Catalog& catalog) {
  const ui::Scope scope("points");
  const PointLayer layer(open.document, open.selected, catalog);
  const float width = ui::row_label("Points", point_tool_help);
  const ui::Look look = open.point_tool.on() ? ui::Look::primary : ui::Look::normal;
  if (ui::button({"Edit by hand", point_tool_help, ui::Icon::points, look, width})) open.point_tool.toggle();
  if (layer.edits() == PointEdits()) return;
  const std::string summary = layer.summary();
  ui::row_note("summary", summary, summary);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui::available().x - width);
  draw_reset_and_clear(layer, std::floor((width - px(4)) / 2));
}

void draw_point_settings(OpenDocument& open, NoiseRole role, const Catalog& catalog,
                         const std::function<void(const Parameter&)>& image_row) {
  Noise& noise = *noise_in(*open.selected_layer(), role);
  const Operator& source = catalog.source(noise.source);
  const Settings values = values_of(noise, source);
  const bool borrows = points_owner(open.document, open.selected, role, catalog) != open.selected;
  for (const Parameter& parameter : source.parameters) {
    const bool idle = (borrows && std::ranges::count(borrowed_keys, parameter.key) > 0) ||
                      (parameter.key == "contrast" && !has_density(values));
    if (idle || !parameter.applies.holds(values)) continue;
    Value value = values.at(parameter.key);
    if (parameter.form == Form::image) {
      image_row(parameter);
    } else if (parameter.form == Form::layer) {
      const auto set = [&](Layer& layer, const std::string& name) {
        noise_in(layer, role)->params[parameter.key] = name;
      };
      const auto suits = [&](const Layer& other) {
        return parameter.key != "points_by" || catalog.source(other.noise.source).free_points;
      };
      draw_layer_picker(open, catalog, {parameter, std::get<std::string>(value), set, suits});
    } else if (ui::parameter_row(parameter, value)) {
      noise.params[parameter.key] = value;
    }
  }
}

}  // namespace cellsmith::editor
