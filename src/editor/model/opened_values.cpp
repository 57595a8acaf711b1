#include "editor/model/opened_values.hpp"

#include <algorithm>
#include <cmath>

#include "cellsmith/base/error.hpp"
#include "document/drives.hpp"
#include "editor/model/item_pairing.hpp"
#include "editor/model/layer_pairing.hpp"

namespace cellsmith::editor {
namespace {

/// Gives `first`, which goes with `last`, the order of `now`.
template <class Item>
std::vector<std::optional<size_t>> realign(std::vector<Item>& first, const std::vector<Item>& last,
                                           const std::vector<Item>& now) {
  std::vector<std::optional<size_t>> places = pair_items(last, now);
  std::vector<Item> aligned;
  aligned.reserve(now.size());
  for (const std::optional<size_t> place : places) aligned.push_back(place ? first[*place] : now[aligned.size()]);
  first = std::move(aligned);
  return places;
}

Layer realigned(Layer first, const Layer& last, const Layer& now) {
  realign(first.filters, last.filters, now.filters);
  realign(first.tone, last.tone, now.tone);
  const auto places = realign(first.writes, last.writes, now.writes);
  for (size_t i = 0; i < places.size(); ++i) {
    if (const std::optional<size_t> place = places[i])
      realign(first.writes[i].tone, last.writes[*place].tone, now.writes[i].tone);
  }
  return first;
}

}  // namespace

/// A layer that undo brings back is the one that was opened.
Layer OpenedValues::first_state(const Layer& layer) const {
  const auto same = std::ranges::find_if(opened_.layers, [&](const Layer& other) {
    return other.name == layer.name && other.depth == layer.depth && other.noise.source == layer.noise.source;
  });
  const bool returns = same != opened_.layers.end() && !find_layer(last_, layer.name);
  return returns ? realigned(*same, *same, layer) : layer;
}

std::optional<size_t> OpenedValues::follow(const Document& document) {
  if (document == last_) return std::nullopt;
  std::vector<Layer> layers;
  for (const std::optional<size_t> place : pair_layers(last_.layers, document.layers)) {
    const Layer& layer = document.layers[layers.size()];
    layers.push_back(place ? realigned(first_.layers[*place], last_.layers[*place], layer) : first_state(layer));
  }
  std::optional<size_t> come;
  std::vector<Control> controls;
  for (const Control& control : document.controls) {
    std::optional<size_t> place = find_control(last_, control.name);
    // One that has a new name has its old place.
    if (!place && last_.controls.size() == document.controls.size()) place = controls.size();
    if (!place && !come && layers.size() > last_.layers.size()) come = controls.size();
    controls.push_back(place ? first_.controls[*place] : control);
    controls.back().name = control.name;
  }
  first_.layers = std::move(layers);
  first_.controls = std::move(controls);
  last_ = document;
  return come;
}

std::optional<DrivenSetting> OpenedValues::setting(Holder holder, std::string_view key, const Catalog& catalog) try {
  if (holder && *holder >= first_.layers.size()) return std::nullopt;
  return any_setting(first_, holder, key, catalog);
} catch (const Error&) {
  return std::nullopt;
}

ControlValue OpenedValues::value_of(const Control& control) const {
  const std::optional<size_t> index = find_control(first_, control.name);
  if (!index || first_.controls[*index].value.index() != control.value.index()) return control.value;
  const Control& first = first_.controls[*index];
  if (!std::holds_alternative<double>(first.value)) return first.value;
  const double value = first.range == control.range
                           ? std::get<double>(first.value)
                           : std::get<double>(value_along({control.range.low, control.range.high}, progress_of(first)));
  return control.whole ? std::round(value) : value;
}

bool OpenedValues::controls_moved(const Document& document) const {
  return std::ranges::any_of(document.controls,
                             [&](const Control& control) { return control.value != value_of(control); });
}

void OpenedValues::reset_controls(Document& document, const Catalog& catalog) const {
  Document reset = document;
  for (const Control& control : document.controls) {
    if (const ControlValue value = value_of(control); value != control.value)
      set_control(reset, control.name, value, catalog);
  }
  document = std::move(reset);
}

}  // namespace cellsmith::editor
