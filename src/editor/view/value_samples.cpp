#include "editor/view/value_samples.hpp"

#include <array>
#include <utility>

#include "plan/planner.hpp"

namespace cellsmith::editor {

Plan plan_layer_samples(const Document& document, size_t layer, const Catalog& catalog) {
  return plan_noise(document, layer, catalog, glm::ivec2(151, 149));
}

Plan plan_map_samples(Document document, Map map, const Catalog& catalog) {
  document.samples = 1;
  // Fine enough for the usual radius of a survey, and in the document's proportions.
  return plan_maps(document, std::array{map}, catalog, {Purpose::preview, fit_within(document.size, 255)});
}

ValueSpread spread_drawn_by(PassRunner& runner, int channel) {
  const Image image = runner.read({.size = runner.plan().resolution}, channel + 1);
  std::vector<float> values;
  for (size_t i = channel; i < image.values.size(); i += image.channels) values.push_back(image.values[i]);
  return ValueSpread(std::move(values));
}

ValueSpread measure_layer(Pipeline& pipeline, const Document& document, size_t layer) {
  PassRunner runner(pipeline, plan_layer_samples(document, layer, pipeline.catalog()), Keeping::for_preview);
  return spread_drawn_by(runner);
}

ValueSpread measure_map(Pipeline& pipeline, const Document& document, Map map) {
  PassRunner runner(pipeline, plan_map_samples(document, map, pipeline.catalog()), Keeping::for_preview);
  return spread_drawn_by(runner, place_of(map).channel);
}

}  // namespace cellsmith::editor
