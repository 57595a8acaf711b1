#include "editor/actions/range_fitting.hpp"

#include "cellsmith/base/error.hpp"
#include "editor/model/following_range.hpp"
#include "editor/model/new_layer_fit.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/model/readings.hpp"
#include "editor/model/survey_range.hpp"
#include "editor/view/value_samples.hpp"

namespace cellsmith::editor {
namespace {

void fit_ranges_of(const OpenDocument& open, Document& edited, const Catalog& catalog, const MeasureLayer& of_layer,
                   const MeasureMap& of_map) {
  const Document& before = open.history().current();
  const auto measure = [&](const Document& document, size_t layer) {
    // The range stays as it is, rather than follow what takes that shader's place.
    if (is_paused(open, document.layers[layer].noise)) throw Error("its shader is paused");
    return of_layer(running_part(open, document, catalog), layer);
  };
  follow_range(before, edited, catalog, measure);
  fit_added_pattern(before, edited, catalog, measure);
  fit_new_survey(before, edited,
                 [&](const Document& document, Map map) { return of_map(running_part(open, document, catalog), map); });
}

}  // namespace

void fit_ranges(OpenDocument& open, Pipeline& pipeline) {
  fit_ranges_of(open, open.document, pipeline.catalog(), std::bind_front(measure_layer, std::ref(pipeline)),
                std::bind_front(measure_map, std::ref(pipeline)));
}

std::vector<Plan> plans_for_ranges(const OpenDocument& open, const Catalog& catalog) {
  std::vector<Plan> plans;
  if (open.document == open.history().current()) return plans;
  const auto note = [&](Plan plan) {
    plans.push_back(std::move(plan));
    return ValueSpread({0, 1});
  };
  Document trial = open.document;
  follow_map_below(open.history().current(), trial);
  fit_ranges_of(
      open, trial, catalog,
      [&](const Document& document, size_t layer) { return note(plan_layer_samples(document, layer, catalog)); },
      [&](const Document& document, Map map) { return note(plan_map_samples(document, map, catalog)); });
  return plans;
}

}  // namespace cellsmith::editor
