#include "plan/noise_planner.hpp"

#include "document/place.hpp"

namespace cellsmith {
namespace {

/// With no inputs yet.
Pass noise_pass(const Document& document, const Layer& layer, const Catalog& catalog) {
  Pass pass{.targets{catalog.source(layer.noise.source).plain ? 1 : 4},
            .follows_phase = layer.motion.has_value(),
            .follows_clock = reads_clock(layer, catalog)};
  const auto placed = [&](NoiseRole role) {
    const Noise& noise = *noise_in(layer, role);
    const Operator& source = catalog.source(noise.source);
    pass.derivatives = pass.derivatives || source.derivatives;
    return PlacedSource{source.name, values_of(noise, source), octaves_of(document, layer, role, catalog),
                        noise.fractal};
  };
  NoisePass work{.noise = placed(NoiseRole::layer),
                 .motion = layer.motion,
                 .periodic = repeats(document, layer),
                 .picture_size = document.size};
  if (layer.warp) work.warp = PlacedWarp{placed(NoiseRole::warp), layer.warp->amount, layer.warp->passes};
  pass.work = std::move(work);
  return pass;
}

Slot add_input(Pass& pass, size_t input) {
  pass.inputs.push_back(input);
  return pass.inputs.size() - 1;
}

}  // namespace

std::optional<size_t> shifter_of(const Document& document, const Layer& layer, const Catalog& catalog) {
  const std::optional<size_t> other = shifting_layer(document, layer);
  return other && has_cells(catalog.source(document.layers[*other].noise.source)) ? other : std::nullopt;
}

size_t NoisePlanner::add(size_t index, bool alone) {
  if (const auto known = added_.find(index); known != added_.end()) return known->second;
  const Layer& layer = document_.layers[index];
  Pass pass = noise_pass(document_, layer, catalog_);
  auto& work = std::get<NoisePass>(pass.work);
  if (const std::optional<size_t> shifter = shifter_of(document_, layer, catalog_))
    work.shift = add_input(pass, add(*shifter));

  const auto complete = [&](PlacedSource& noise, NoiseRole role, const Place& place) {
    // Validation reads no file, and so could not tell this of a user's source.
    (place / "cells").blame([&] { check_rows(noise.octaves.front().cells); });
    if (octaves_fade(noise.octaves, purpose_ == Purpose::standalone ? glm::ivec2(0) : plan_.resolution))
      noise.mean = add_input(pass, plan_.add(mean_of(layer, role)));
  };
  const Place place = Place() / "layers" / index;
  complete(work.noise, NoiseRole::layer, place);
  if (work.warp) complete(work.warp->noise, NoiseRole::warp, place / "warp");

  const bool simple = !work.noise.fractal && !work.warp && !work.shift && !pass.derivatives;
  pass.inlined = purpose_ == Purpose::standalone || (purpose_ == Purpose::file && alone && simple);
  pass.layers = {index};
  return added_[index] = plan_.add(std::move(pass));
}

/// Draws one plain octave so coarsely that every pixel is a fresh sample. Only numbers change, so the program is the
/// layer's own, and any source is measured rightly with no table of averages. These figures are part of the picture.
Pass NoisePlanner::mean_of(const Layer& layer, NoiseRole role) const {
  constexpr glm::ivec2 samples{47, 47};
  // Steps of these many cells, the golden and plastic ratios, land evenly all over a cell.
  constexpr glm::dvec2 stride{1.6180339887, 1.3247179572};
  Layer probe{.noise = layer.noise, .warp = layer.warp, .motion = layer.motion};
  Noise& noise = *noise_in(probe, role);
  noise.cells = {samples.x * stride.x, samples.y * stride.y};
  noise.fractal = Fractal{.kind = noise.fractal.value_or(Fractal()).kind};
  if (probe.warp) probe.warp->amount = 0;
  if (probe.motion) probe.motion->scroll = {0, 0};

  Plan plan{.hash = plan_.hash, .resolution = samples};
  Pass pass = noise_pass({.size = document_.size, .tile = false}, probe, catalog_);
  auto& work = std::get<NoisePass>(pass.work);
  work.shows_warp = role == NoiseRole::warp;
  if (shifter_of(document_, layer, catalog_))
    work.shift = add_input(pass, plan.add({.work = BlankPass(), .targets{4}}));
  plan.result = plan.add(std::move(pass));
  return {.work = MeanPass(), .own_plan = std::make_shared<const Plan>(std::move(plan))};
}

}  // namespace cellsmith
