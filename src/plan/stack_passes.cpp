#include <algorithm>
#include <cmath>

#include "plan/pass_planner.hpp"
#include "plan/stack_parts.hpp"

namespace cellsmith {
namespace {

/// Along its radius, occlusion looks over as many texels as the occlusion map does by default.
constexpr double horizon_texels = 24;

Targets targets_for(const StackPass& stack) {
  if (stack.maps.empty()) return {4, 4, 4};
  if (stack.lone) return {is_color(stack.maps.front()) ? 4 : 1};
  if (stack.maps == std::vector{Map::height}) return {1};
  Targets targets{};
  for (const Map map : stack.maps) targets[place_of(map).target] = 4;
  return targets;
}

/// Every tone step is given the phase.
void note_tone(Pass& pass, const Tone& tone, const Catalog& catalog) {
  for (const ToneStep& step : tone) {
    pass.follows_phase = true;
    pass.derivatives = pass.derivatives || catalog.tone(step.type).derivatives;
  }
}

void note_tones(Pass& pass, const StackPass& stack, const Catalog& catalog) {
  for (const LayerInput& layer : stack.layers) {
    if (layer.shaping) note_tone(pass, layer.shaping->tone, catalog);
  }
  for (const std::vector<Step>& run : stack.runs) {
    for (const Step& step : run) {
      if (const auto* writing = std::get_if<WriteStep>(&step.action)) note_tone(pass, writing->write.tone, catalog);
    }
  }
}

/// The layer of the first step that reads a slot.
size_t reader_of(const Stack& stack, Slot slot) {
  const auto reads = [&](const std::vector<Step>& run) {
    return std::ranges::count(run, std::optional(slot), &Step::layer) > 0;
  };
  return stack.writers[std::ranges::find_if(stack.work.runs, reads) - stack.work.runs.begin()];
}

}  // namespace

size_t PassPlanner::add_stack(const Stack& stack, std::vector<Key>* inputs) {
  const bool standalone = planning_.purpose == Purpose::standalone;
  std::vector<Stack> parts = standalone ? std::vector{stack} : parts_of(stack, catalog_);
  // What is the same everywhere costs less to work out again for each reader than to store.
  const auto alone = [&](const Reading& reading) {
    if (parts.size() > 1 || stack.work.lone) return false;
    return stack.read.size() == 1 || (reading.part == Reading::Part::noise &&
                                      catalog_.source(document_.layers[reading.from.layer].noise.source).uniform);
  };
  parts.back().work.lone = stack.work.lone;

  std::vector<size_t> drawn;
  for (Stack& part : parts) {
    Pass pass{.targets = targets_for(part.work), .inlined = standalone && stack.work.lone, .layers = part.writers};
    for (Slot slot = 0; slot < part.read.size(); ++slot) {
      if (part.read[slot].read == Read::occlusion) refuse_in_shader(reader_of(part, slot), "reads occlusion");
      const size_t input = add_reading(part.read[slot], alone(part.read[slot]));
      const LayerInput& whole = stack.work.layers[std::ranges::find(stack.read, part.read[slot]) - stack.read.begin()];
      pass.inputs.push_back(whole.shaping && !part.work.layers[slot].shaping ? add_shaped(input, whole) : input);
    }
    if (!drawn.empty()) part.work.below = add_input(pass, drawn.back());
    if (part.aside) part.work.aside = add_input(pass, drawn[*part.aside]);
    part.work.tailored = planning_.tailored;
    note_tones(pass, part.work, catalog_);
    pass.work = std::move(part.work);
    drawn.push_back(plan_.add(std::move(pass)));
  }
  if (inputs != nullptr) {
    for (const Reading& reading : stack.read) inputs->push_back(plan_.passes[add_reading(reading, alone(reading))].key);
  }
  return drawn.back();
}

size_t PassPlanner::add_reading(const Reading& reading, bool alone) {
  using Part = Reading::Part;
  if (reading.part == Part::survey)
    return once(key_of(std::string("survey"), reading), [&] { return add_survey(reading); });
  const size_t index = reading.from.layer;
  if (reading.part == Part::coverage) {
    return once(key_of(std::string("coverage"), index),
                [&] { return add_stack(stack_of_coverage(document_, index, catalog_)); });
  }
  const Layer& layer = document_.layers[index];
  if (layer.filters.empty()) return add_noise(index, Yield::noise, alone);

  size_t count = layer.filters.size();
  while (reading.part == Part::flow && !catalog_.filter(layer.filters[count - 1].type).needs.flow) --count;
  const Channels channels = reading.part == Part::color   ? Channels::color
                            : reading.part == Part::alpha ? Channels::alpha
                                                          : Channels::value;
  const size_t filtered = add_chain({index, count, channels});
  if (reading.part != Part::noise && reading.part != Part::color) return filtered;
  Pass pass{.inputs{filtered}, .targets{4}};
  JoinPass work;
  if (reading.part == Part::noise) work.noise = add_input(pass, add_noise(index));
  pass.work = work;
  return plan_.add(std::move(pass));
}

size_t PassPlanner::add_shaped(size_t input, const LayerInput& shaping) {
  Pass pass{.work = ValuePass{shaping}, .inputs{input}, .targets = plan_.passes[input].targets};
  if (shaping.shaping) note_tone(pass, shaping.shaping->tone, catalog_);
  return plan_.add(std::move(pass));
}

/// After its range, filters and tone, in the first channel.
size_t PassPlanner::add_value(size_t layer) {
  const auto [reading, input] = layer_reading(document_, layer, Read::value, false, catalog_);
  Pass pass{.work = ValuePass{input}, .inputs{add_reading(reading)}, .targets{1}};
  note_tone(pass, document_.layers[layer].tone, catalog_);
  return plan_.add(std::move(pass));
}

size_t PassPlanner::add_map_so_far(Map map, StackPoint point) {
  return once(key_of(std::string("map"), map, point), [&] {
    Stack stack = stack_of(document_, std::array{map}, catalog_, planning_.purpose == Purpose::standalone, point);
    stack.work.lone = true;
    return add_stack(stack);
  });
}

size_t PassPlanner::add_survey(const Reading& reading) {
  const bool horizon = reading.read == Read::occlusion;
  const bool on_sphere = document_.domain == Domain::sphere;
  const Demand demand{.reach = reading.radius, .texels = horizon ? horizon_texels : 0, .widest_apron = 32};
  const auto add_height = [&](PassPlanner& planner) { return planner.add_map_so_far(Map::height, reading.from); };
  Pass pass{.work = SurveyPass{reading.read, reading.radius, reading.angle, document_.material.depth,
                               aspect_of(document_.size), on_sphere},
            .inputs{add_height(*this)},
            .targets{1},
            .inlined = planning_.purpose == Purpose::standalone};
  if (pass.inlined || (!horizon && !on_sphere && planning_.grids.with_tiles(demand, plan_.resolution))) {
    pass.reach = 1 + planning_.grids.pixels(plan_.resolution).texels_along(reading.radius);
    add_input(pass, pass.inputs.front());
  } else {
    // A survey takes single pixels, as a generated shader does.
    FilterGrid grid = planning_.grids.whole(demand);
    grid.pixels = horizon ? std::min(grid.pixels, 2) : 1;
    add_input(pass, add_gathered(key_of(std::string("map"), Map::height, reading.from), grid, 1, add_height));
  }
  return plan_.add(std::move(pass));
}

}  // namespace cellsmith
