#include "editor/panels/placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "document/placing.hpp"
#include "editor/panels/layer_picker.hpp"
#include "editor/ui/form.hpp"
#include "plan/cells.hpp"

namespace cellsmith::editor {
namespace {

void draw_angle_taken(const Document& document, const Layer& layer, const Catalog& catalog) {
  const double taken = turn_of(document, layer, catalog).degrees;
  if (std::abs(std::remainder(taken - layer.rotate, 360)) < 0.01) return;
  ui::row_note("turn", fmt::format("Tiles at {}°", ui::format_number(std::round(100 * taken) / 100)),
               "The nearest angle at which these cells still tile. With more cells there are more such angles.");
}

/// One row serves `inside` and `at`, since a layer takes only one of them.
void draw_in_cells_of(OpenDocument& open, const Catalog& catalog, const std::function<bool(const Layer&)>& suits) {
  static const Parameter parameter{.key = "in_cells_of",
                                   .help =
                                       "A layer whose cells this one follows: drawn anew inside each, as "
                                       "grain follows a board, or taken at each one's point, as in a mosaic.",
                                   .initial = std::string()};
  Layer& layer = *open.selected_layer();
  const auto set = [](Layer& follower, const std::string& name) {
    (follower.at.empty() ? follower.inside : follower.at) = name;
  };
  draw_layer_picker(open, catalog, {parameter, layer.inside + layer.at, set, suits});
  if (layer.inside.empty() && layer.at.empty()) return;
  const std::array<Choice, 2> ways{
      {{"Inside", parameter_of<Layer>("inside").help}, {"At the point", parameter_of<Layer>("at").help}}};
  int way = layer.at.empty() ? 0 : 1;
  if (ui::segments(ways, way, ui::row_label("", ""))) std::swap(layer.inside, layer.at);
}

/// A picture is a single cell, so the usual slider would move it by leaps.
const Field<Layer>& offset_field(const Operator& source) {
  static const Field<Layer>& in_cells =
      *std::ranges::find(fields<Layer>(), "offset", [](const Field<Layer>& field) { return field.parameter.key; });
  static const Field<Layer> in_pictures = [] {
    Field<Layer> field = in_cells;
    field.parameter.slider = {-0.5, 0.5};
    return field;
  }();
  return source.whole_shader() ? in_pictures : in_cells;
}

}  // namespace

void draw_placing(OpenDocument& open, const Catalog& catalog) {
  const char* help = open.document.domain == Domain::plane
                         ? "How the layer lies on the picture. Over a map, its handles move, turn and size it."
                         : "Where the layer lies, and how it is turned.";
  if (!ui::section("Placing", help)) return;
  Layer& layer = *open.selected_layer();
  ui::field_row(layer, offset_field(catalog.source(layer.noise.source)), true);
  ui::field_rows(layer, {"rotate"});
  draw_angle_taken(open.document, layer, catalog);
  ui::field_rows(layer, {"mapping", "mirrors"});

  const auto suits = [&](const Layer& other) {
    return &other != &layer && has_cells(catalog.source(other.noise.source));
  };
  const bool any = std::ranges::any_of(open.document.layers, suits);
  if (ui::offered(parameter_of<Layer>("inside")) && (any || !layer.inside.empty() || !layer.at.empty()))
    draw_in_cells_of(open, catalog, suits);
  if (any || !layer.shift_by.empty()) {
    const auto set = [](Layer& shifted, const std::string& name) { shifted.shift_by = name; };
    draw_layer_picker(open, catalog, {parameter_of<Layer>("shift_by"), layer.shift_by, set, suits});
  }
}

}  // namespace cellsmith::editor
