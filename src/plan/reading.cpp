#include "plan/reading.hpp"

#include "document/groups.hpp"
#include "plan/cells.hpp"

namespace cellsmith {

StackPoint last_change(const Document& document, Map map, StackPoint point) {
  const size_t ground = ground_of(document, point.layer);
  for (size_t index = point.layer + 1; index-- > ground; index = first_of(document, index)) {
    const Layer& layer = document.layers[index];
    if (!changes_map(document, index, map)) continue;
    for (size_t write = layer.group ? 1 : layer.writes.size(); write-- > 0;) {
      if (StackPoint{index, write} < point && (layer.group || layer.writes[write].map == map))
        return {index, write + 1};
    }
  }
  return {0, 0};
}

Reading survey_at(const Document& document, StackPoint point, Read read, double radius, double angle) {
  return {Reading::Part::survey, last_change(document, Map::height, point), read, radius,
          read == Read::facing ? angle : 0};
}

std::pair<Reading, LayerInput> layer_reading(const Document& document, size_t index, Read read, bool toned,
                                             const Catalog& catalog) {
  using Part = Reading::Part;
  const Layer& layer = document.layers[index];
  const Operator& source = catalog.source(layer.noise.source);
  LayerInput input{has_cells(source), source.whole_shader(), Shaping{layer.range, layer.tone}};
  if (layer.filters.empty()) return {{Part::noise, {index}}, input};
  if (read == Read::flow) return {{Part::flow, {index}}, {.has_cells = false}};

  input.shaping = Shaping{.tone = layer.tone};
  if (source.whole_shader() && (read == Read::rgb || read == Read::alpha)) return {{Part::color, {index}}, input};
  if (input.has_cells && (read != Read::value || toned || !layer.tone.empty())) return {{Part::noise, {index}}, input};
  input.has_cells = false;
  input.whole_shader = false;
  return {{Part::value, {index}}, input};
}

}  // namespace cellsmith
