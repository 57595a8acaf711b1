#include "editor/panels/mask.hpp"

#include <algorithm>

#include "document/edits.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace {

/// From the top of the stack down, as the layer list shows them.
std::vector<Choice> readable_layers(const OpenDocument& open, MaskOf owner) {
  std::vector<Choice> choices;
  for (size_t i = open.document.layers.size(); i-- > 0;) {
    if (owner == MaskOf::write || may_mask(open.document, open.selected, i))
      choices.push_back({open.document.layers[i].name, ""});
  }
  return choices;
}

}  // namespace

Mask fresh_mask(const OpenDocument& open, MaskOf owner) {
  if (owner == MaskOf::write) return {.layer = open.document.layers[open.selected].name};
  // The nearest below, or else the nearest from the top down.
  const size_t count = open.document.layers.size();
  for (size_t steps = 1; steps < count; ++steps) {
    const size_t i = (open.selected + count - steps) % count;
    if (may_mask(open.document, open.selected, i)) return {.layer = open.document.layers[i].name};
  }
  return {.read = Read::height};
}

void draw_mask(const OpenDocument& open, Mask& mask, MaskOf owner) {
  const ui::Scope scope("mask");
  const std::vector<Choice> layers = readable_layers(open, owner);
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
