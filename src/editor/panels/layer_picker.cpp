#include "editor/panels/layer_picker.hpp"

#include "document/groups.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor {
namespace {

constexpr const char* no_layer = "nothing";

/// From the top of the stack down, as the layer list shows them.
std::vector<Choice> linkable_layers(const OpenDocument& open, const Catalog& catalog, const LayerPicker& picker) {
  std::vector<Choice> choices;
  if (picker.optional) choices.push_back({no_layer, ""});
  for (size_t i = open.document.layers.size(); i-- > 0;) {
    const Layer& other = open.document.layers[i];
    const bool suits = !picker.suits || picker.suits(other) || other.name == picker.current;
    if (suits && may_link(open.document, open.selected, picker.set, i, catalog)) choices.push_back({other.name, ""});
  }
  return choices;
}

}  // namespace

void draw_layer_picker(OpenDocument& open, const Catalog& catalog, const LayerPicker& picker) {
  const Parameter& parameter = picker.parameter;
  const bool cut = picker.optional && picker.current.empty();
  const ui::Row row = ui::setting_row(parameter, picker.current, [&](const Value& value) {
    const auto& name = std::get<std::string>(value);
    return name.empty() ? picker.optional : linked_layer(open.document, name, open.selected).has_value();
  });
  const std::optional<ui::Picked> picked =
      ui::dropdown(parameter.key, parameter.help, {cut ? no_layer : picker.current, ""}, row.width, [&] {
        return std::vector<ui::ChoiceGroup>{{"", linkable_layers(open, catalog, picker)}};
      });
  if (row.reset) {
    picker.set(*open.selected_layer(), std::get<std::string>(*row.reset));
  } else if (picker.optional && picked && picked->index == 0) {
    picker.set(*open.selected_layer(), "");
  } else if (picked) {
    picker.set(*open.selected_layer(), picked->name);
  }
}

void draw_linked_settings(OpenDocument& open, const Catalog& catalog, const Operator& described, const Settings& shown,
                          const std::function<Settings&(Layer&)>& settings_in) {
  ui::settings_rows(described, shown, settings_in(*open.selected_layer()), [&](const Parameter& parameter) {
    const auto set = [&](Layer& layer, const std::string& name) { settings_in(layer)[parameter.key] = name; };
    draw_layer_picker(open, catalog, {parameter, std::get<std::string>(shown.at(parameter.key)), set});
  });
}

}  // namespace cellsmith::editor
