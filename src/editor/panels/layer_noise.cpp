#include "editor/panels/layer_noise.hpp"

#include <algorithm>

#include "document/edits.hpp"
#include "editor/panels/source.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace {

constexpr const char* fractal_help = "Sums ever finer copies of the source, for natural detail.";
constexpr Fractal fresh_fractal{.octaves = 4};

void draw_name(OpenDocument& open, bool renaming) {
  constexpr const char* help = "What the layer is called. Masks that read it follow a new name.";
  const float width = ui::row_label("Name", help);
  std::string name = open.selected_layer()->name;
  if (renaming) ui::focus_next_input();
  if (ui::text_input("name", help, name, width)) rename_layer(open.document, open.selected, name);
}

/// Shifts do not chain, so a layer that shifts others is not offered one.
void draw_shift(Layer& layer, const std::vector<Layer>& layers, const Catalog& catalog) {
  std::vector<Choice> choices{{"nothing", ""}};
  for (const Layer& other : layers) {
    const bool has_cells = !catalog.source(other.noise.source).plain;
    if (&other != &layer && other.shift_by.empty() && (has_cells || other.name == layer.shift_by))
      choices.push_back({other.name, ""});
  }
  if (choices.size() == 1 || std::ranges::count(layers, layer.name, &Layer::shift_by) > 0) return;
  const std::string& help = parameter_of<Layer>("shift_by").help;
  auto chosen =
      layer.shift_by.empty()
          ? 0
          : static_cast<int>(std::ranges::find(choices.begin() + 1, choices.end(), layer.shift_by, &Choice::name) -
                             choices.begin());
  if (ui::dropdown("shift_by", help, choices, chosen, ui::row_label("Shift by", help)))
    layer.shift_by = chosen == 0 ? "" : choices[chosen].name;
}

void draw_fractal(Fractal& fractal) {
  const ui::Scope scope("fractal");
  ui::field_rows(fractal, {"kind", "octaves"});
  if (fractal.octaves > 1) ui::field_rows(fractal, {"lacunarity", "gain"});
}

void draw_warp(Warp& warp, OpenDocument& open, const Catalog& catalog, const SourceActions& sources) {
  const ui::Scope scope("warp");
  ui::field_rows(warp);
  draw_source(open, NoiseRole::warp, catalog, sources);
  if (Fractal* fractal = ui::optional_row("Fractal", fractal_help, warp.noise.fractal, fresh_fractal)) {
    const ui::Nested nested;
    draw_fractal(*fractal);
  }
}

void draw_motion(const Layer& layer, Motion& motion) {
  const ui::Scope scope("motion");
  ui::field_rows(motion, {"amount"});
  if (layer.warp) ui::field_rows(motion, {"warp"});
  ui::field_rows(motion, {"speed", "scroll"});
}

/// Everything that makes the layer's raw noise out of its source.
void draw_shaping(OpenDocument& open, const Catalog& catalog, const SourceActions& sources) {
  Layer& layer = *open.selected_layer();
  ui::field_rows(layer, {"offset"});
  draw_shift(layer, open.document.layers, catalog);
  if (Fractal* fractal = ui::optional_section("Fractal", fractal_help, layer.noise.fractal, fresh_fractal))
    draw_fractal(*fractal);
  Warp fresh_warp{.amount = 0.3};
  set_source(fresh_warp.noise, catalog.source(fresh_warp.noise.source));
  if (Warp* warp = ui::optional_section("Warp", "Pushes the layer about with another noise.", layer.warp, fresh_warp))
    draw_warp(*warp, open, catalog, sources);
}

}  // namespace

void draw_layer_noise(OpenDocument& open, const Catalog& catalog, const SourceActions& sources, bool renaming) {
  Layer& layer = *open.selected_layer();
  draw_name(open, renaming);
  const bool uniform = catalog.source(layer.noise.source).uniform;
  draw_source(open, NoiseRole::layer, catalog, sources);
  if (!uniform) draw_shaping(open, catalog, sources);
  if (Motion* motion = ui::optional_section("Motion", "Makes the layer move, and return to its start each loop.",
                                            layer.motion, Motion{.amount = 0.5})) {
    draw_motion(layer, *motion);
  }
}

}  // namespace cellsmith::editor
