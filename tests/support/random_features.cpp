#include "support/random_features.hpp"

#include "plan/planner.hpp"
#include "support/rendering.hpp"

namespace cellsmith::test {
namespace {

bool closes_group(const StackPass& stack) {
  const auto closes = [](const Step& step) { return std::holds_alternative<CloseStep>(step.action); };
  return std::ranges::any_of(stack.runs, [&](const auto& run) { return std::ranges::any_of(run, closes); });
}

bool is_work_for(Feature feature, const Pass& pass, const Document& document) {
  const auto* noise = std::get_if<NoisePass>(&pass.work);
  const auto* stack = std::get_if<StackPass>(&pass.work);
  switch (feature) {
    case Feature::group: return stack != nullptr && closes_group(*stack);
    case Feature::control:
      return std::ranges::any_of(pass.layers, [&](size_t layer) { return !document.layers[layer].drives.empty(); });
    case Feature::filter: return std::holds_alternative<FilterPass>(pass.work);
    case Feature::inside: return noise != nullptr && noise->placing.inside;
    case Feature::at: return noise != nullptr && noise->placing.at;
    case Feature::rotation: return noise != nullptr && noise->placing.turn[0].x * noise->placing.turn[0].y != 0;
    case Feature::surface_read: return std::holds_alternative<SurveyPass>(pass.work);
    case Feature::below: return noise != nullptr && noise->noise.below;
    case Feature::image: return noise != nullptr && catalog().source(noise->noise.source).image;
    case Feature::free_points: return std::holds_alternative<PointsPass>(pass.work);
  }
  return false;
}

bool has_work_for(Feature feature, const Plan& plan, const Document& document) {
  return std::ranges::any_of(plan.passes, [&](const Pass& pass) {
    return is_work_for(feature, pass, document) || (pass.own_plan && has_work_for(feature, *pass.own_plan, document));
  });
}

}  // namespace

Map first_map(const Document& document) { return document.layers.front().writes.front().map; }

bool shows(const Document& document, Feature feature) {
  return has_work_for(feature, plan_maps(document, std::array{first_map(document)}, catalog()), document);
}

}  // namespace cellsmith::test
