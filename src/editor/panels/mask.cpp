#include "document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace {

/// From the top of the stack down, as the layer list shows them.
std::vector<Choice> readable_layers(const Work& work, bool of_layer) {
  std::vector<Choice> choices;
  for (size_t i = work.document.layers.size(); i-- > 0;) {
    if (!of_layer || may_mask(work.document, work.selected, i)) choices.push_back({work.document.layers[i].name, ""});
  }
  return choices;
}

}  // namespace

Mask fresh_mask(const App& app, bool of_layer) {
  const Work& work = app.work;
  if (!of_layer) return {.layer = work.document.layers[work.selected].name};
  // The nearest below, or else the nearest from the top down.
  const size_t count = work.document.layers.size();
  for (size_t steps = 1; steps < count; ++steps) {
    const size_t i = (work.selected + count - steps) % count;
    if (may_mask(work.document, work.selected, i)) return {.layer = work.document.layers[i].name};
  }
  return {.read = Read::height};
}

void draw_mask(App& app, Mask& mask, bool of_layer) {
  const ui::Scope scope("mask");
  const std::vector<Choice> layers = readable_layers(app.work, of_layer);
  if (!layers.empty()) ui::field_rows(mask, {"read"});
  if (mask.read != Read::height && !layers.empty()) {
    const std::string& help = parameter_of<Mask>("layer").help;
    auto chosen = static_cast<int>(std::ranges::find(layers, mask.layer, &Choice::name) - layers.begin());
    if (chosen == std::ssize(layers)) chosen = 0;
    ui::dropdown("layer", help, layers, chosen, ui::row_label("Layer", help));
    mask.layer = layers[chosen].name;
  }
  ui::field_rows(mask, {"variant", "range"});
}

}  // namespace cellsmith::editor
