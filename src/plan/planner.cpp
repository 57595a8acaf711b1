#include "plan/planner.hpp"

#include <algorithm>
#include <cmath>

#include "cellsmith/document/validate.hpp"
#include "plan/noise_planner.hpp"
#include "plan/stack_parts.hpp"

namespace cellsmith {
namespace {

Targets targets_for(const std::vector<Map>& maps) {
  if (maps.empty()) return {4, 4, 4};
  if (maps == std::vector{Map::height}) return {1};
  Targets targets{};
  for (const Map map : maps) targets[place_of(map).target] = 4;
  return targets;
}

/// Square pixels, unless the picture is so tall that they would be too many.
glm::ivec2 relief_resolution(glm::ivec2 picture, int width) {
  const double rows = std::round(static_cast<double>(width) * picture.y / picture.x);
  return {width, static_cast<int>(glm::clamp(rows, 1.0, 4.0 * width))};
}

class Planner {
 public:
  Planner(const Document& document, const Catalog& catalog, const PlanOptions& options, int samples)
      : document_(document),
        catalog_(catalog),
        options_(options),
        plan_{.hash = document.hash, .resolution = options.resolution.value_or(document.size), .samples = samples} {}

  void add_stack(std::span<const Map> maps) {
    const bool standalone = options_.purpose == Purpose::standalone;
    const Stack whole = stack_of(document_, maps, catalog_, standalone);
    std::vector<Stack> parts = standalone ? std::vector{whole} : parts_of(whole, catalog_);
    const bool alone = whole.read.size() == 1 && parts.size() == 1;

    NoisePlanner noises(plan_, document_, catalog_, options_.purpose);
    std::optional<size_t> below;
    for (Stack& part : parts) {
      Pass pass{.targets = targets_for(part.work.maps), .layers = part.writers};
      for (Slot slot = 0; slot < part.read.size(); ++slot) {
        const size_t noise = noises.add(part.read[slot], alone);
        const LayerInput& input = part.work.layers[slot];
        pass.inputs.push_back(input.shaping ? noise : add_value(noise, part.read[slot], input));
      }
      if (below) {
        part.work.below = pass.inputs.size();
        pass.inputs.push_back(*below);
      }
      note_tones(pass, part.work);
      pass.work = std::move(part.work);
      below = plan_.result = plan_.add(std::move(pass));
    }

    std::vector<Key> inputs(whole.read.size());
    std::ranges::transform(whole.read, inputs.begin(),
                           [&](size_t layer) { return plan_.passes[noises.add(layer)].key; });
    map_keys_ = map_keys(whole.work, inputs);
  }

  void add_map(Map map) {
    const Material& material = document_.material;
    Pass pass{.inputs{plan_.result}};
    MapPass work{.map = map, .depth = map == written_map(map) ? 0 : material.depth};
    Key relief_key = 0;
    if (map == Map::normal) {
      work.green_down = options_.green_down;
      pass.reach = 1;
    } else if (map == Map::ao) {
      work.occlusion = material.occlusion;
      work.occlusion_radius =
          material.occlusion_radius / glm::dvec2(1, static_cast<double>(document_.size.y) / document_.size.x);
      work.relief = pass.inputs.size();
      pass.inputs.push_back(add_relief());
      relief_key = plan_.passes[pass.inputs.back()].key;
    }
    pass.work = work;
    // The stack's own key changes with any of the maps that it draws.
    const size_t index = plan_.add(std::move(pass));
    plan_.passes[index].key = key_of(work, map_keys_[written_map(map)], relief_key, plan_.samples);
  }

  Plan finish() { return std::move(plan_); }

 private:
  size_t add_value(size_t noise, size_t index, LayerInput input) {
    const Layer& layer = document_.layers[index];
    input.shaping = {layer.range, layer.tone};
    Pass pass{.work = ValuePass{input}, .inputs{noise}, .targets = plan_.passes[noise].targets};
    note_tone(pass, layer.tone);
    return plan_.add(std::move(pass));
  }

  size_t add_relief() {
    const int width = options_.relief_width;
    const glm::ivec2 resolution = relief_resolution(document_.size, width);
    const int margin =
        document_.tile ? 0 : 1 + static_cast<int>(std::ceil(document_.material.occlusion_radius * width));
    Planner height(document_, catalog_, {options_.purpose, resolution}, 1);
    height.add_stack(std::array{Map::height});
    const auto own = std::make_shared<const Plan>(height.finish());
    return plan_.add({.work = ReliefPass{Rect{.size = resolution}.grown(margin)},
                      .own_plan = own,
                      .follows_phase = own->passes[own->result].follows_phase,
                      .follows_clock = own->passes[own->result].follows_clock});
  }

  /// Every tone step is given the phase.
  void note_tone(Pass& pass, const Tone& tone) const {
    for (const ToneStep& step : tone) {
      pass.follows_phase = true;
      pass.derivatives = pass.derivatives || catalog_.tone(step.type).derivatives;
    }
  }

  void note_tones(Pass& pass, const StackPass& stack) const {
    for (const LayerInput& layer : stack.layers) {
      if (layer.shaping) note_tone(pass, layer.shaping->tone);
    }
    for (const std::vector<Step>& run : stack.runs) {
      for (const Step& step : run) {
        if (const auto* writing = std::get_if<WriteStep>(&step.action)) note_tone(pass, writing->write.tone);
      }
    }
  }

  const Document& document_;
  const Catalog& catalog_;
  PlanOptions options_;
  Plan plan_;
  std::map<Map, Key> map_keys_;
};

}  // namespace

Plan plan_maps(const Document& document, std::span<const Map> maps, const Catalog& catalog,
               const PlanOptions& options) {
  validate(document, catalog);
  Planner planner(document, catalog, options, document.samples);
  planner.add_stack(maps);
  for (const Map map : maps) planner.add_map(map);
  return planner.finish();
}

Plan plan_noise(const Document& document, size_t layer, const Catalog& catalog, std::optional<glm::ivec2> resolution) {
  validate(document, catalog);
  Plan plan{.hash = document.hash, .resolution = resolution.value_or(document.size)};
  plan.result = NoisePlanner(plan, document, catalog, Purpose::preview).add(layer);
  return plan;
}

}  // namespace cellsmith
