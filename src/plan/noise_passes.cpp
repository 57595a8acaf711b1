#include <algorithm>

#include "base/words.hpp"
#include "document/domains.hpp"
#include "document/free_points.hpp"
#include "document/groups.hpp"
#include "document/linking.hpp"
#include "document/placing.hpp"
#include "document/reads.hpp"
#include "plan/cells.hpp"
#include "plan/pass_planner.hpp"

namespace cellsmith {
namespace {

/// A layer that a source asks about is drawn this wide, so that it gives the same answers in a picture of any size.
constexpr int asked_width = 512;

/// With no inputs yet.
Placing placing_of(const Document& document, const Layer& layer, const Catalog& catalog) {
  const Turn turn = turn_of(document, layer, catalog);
  const bool in_tile = document.tile && layer.inside.empty();
  const bool single = is_single(layer, catalog);
  Placing placing{.mapping = layer.mapping,
                  .in_tile = in_tile && layer.mapping != Mapping::plain,
                  // Along the picture's axes, a scroll would not come round in a layer that is freely turned.
                  .scrolls_first = single || !tiles_by_placing(layer),
                  .turn = turn.matrix,
                  .thinning = turn.thinning};
  if (layer.mapping == Mapping::kaleidoscope) placing.mirrors = layer.mirrors + (in_tile ? layer.mirrors % 2 : 0);
  if (single) placing.middle = 0.5 - layer.offset;
  placing.stretched =
      !layer.inside.empty() && (layer.noise.cells.down || catalog.source(layer.noise.source).whole_shader());
  return placing;
}

/// Likewise.
Pass noise_pass(const Document& document, const Layer& layer, const Catalog& catalog, std::optional<Space> space) {
  Pass pass{.targets{catalog.source(layer.noise.source).plain ? 1 : 4},
            .follows_phase = layer.motion.has_value(),
            .follows_clock = reads_clock(layer, catalog),
            .follows_section = space.has_value()};
  const auto placed = [&](NoiseRole role) {
    const Noise& noise = *noise_in(layer, role);
    const Operator& source = catalog.source(noise.source);
    pass.derivatives = pass.derivatives || source.derivatives;
    Settings values = values_of(noise, source);
    for (const Parameter& parameter : source.parameters) {
      if (parameter.form == Form::layer) values[parameter.key] = std::string();
    }
    return PlacedSource{source.name, std::move(values), octaves_of(document, layer, role, catalog), noise.fractal};
  };
  NoisePass work{.noise = placed(NoiseRole::layer),
                 .motion = layer.motion,
                 .periodic = repeats(document, layer),
                 .picture_size = document.size,
                 .placing = placing_of(document, layer, catalog),
                 .space = space};
  if (layer.warp) work.warp = PlacedWarp{placed(NoiseRole::warp), layer.warp->amount, layer.warp->passes};
  pass.work = std::move(work);
  return pass;
}

/// Whether each pixel of the layer is its source at that very pixel.
bool stays_put(const Layer& layer) {
  return lies_plain(layer) && layer.offset == glm::dvec2(0) && layer.shift_by.empty() && !layer.warp && !layer.motion &&
         !layer.noise.fractal;
}

/// What the `below` source is with these values.
Reading reading_below(const Document& document, size_t layer, const Settings& values) {
  const Read read = read_below(values);
  if (const std::optional<Map> map = map_read_by(read))
    return {.from = last_change(document, *map, {layer, 0}), .read = read};
  return survey_at(document, {layer, 0}, read, std::get<double>(values.at("radius")),
                   std::get<double>(values.at("angle")));
}

/// `inside` and `at` do nothing when they name a layer with no cells.
Layer without_idle_links(const Document& document, size_t index, const Catalog& catalog) {
  Layer layer = with_borrowed_points(document, index, catalog);
  for (std::string* name : {&layer.inside, &layer.at, &layer.shift_by}) {
    if (!layer_with_cells(document, *name, index, catalog)) name->clear();
  }
  return layer;
}

}  // namespace

size_t PassPlanner::add_noise(size_t index, Yield yields, bool alone) {
  return once(key_of(std::string("noise"), index, yields, alone), [&] {
    const Layer layer = without_idle_links(document_, index, catalog_);
    const bool standalone = planning_.purpose == Purpose::standalone;
    const Document bare{.size = document_.size,
                        .tile = document_.tile,
                        .seed = seed_for(document_, points_owner(document_, index, NoiseRole::layer, catalog_)),
                        .domain = document_.domain,
                        .slices = document_.slices};
    Pass pass = noise_pass(bare, layer, catalog_, space_);
    auto& work = std::get<NoisePass>(pass.work);
    add_source_inputs(pass, work.noise, index, NoiseRole::layer);
    if (work.warp) add_source_inputs(pass, work.warp->noise, index, NoiseRole::warp);
    work.sampled = pass.inputs.size();

    const auto link = [&](const std::string& name, Yield taken) -> std::optional<Slot> {
      const std::optional<size_t> other = layer_with_cells(document_, name, index, catalog_);
      return other ? std::optional(add_input(pass, add_noise(*other, taken))) : std::nullopt;
    };
    work.shift = link(layer.shift_by, Yield::noise);
    work.placing.inside = link(layer.inside, Yield::frame);
    work.placing.at = link(layer.at, Yield::point);

    // In a shader, a cell or a disc there is no telling how large a pixel is.
    const bool any_size = standalone || work.placing.inside || layer.mapping == Mapping::polar;
    const glm::dvec3 pixels =
        (space_ ? 1.0 / space_->voxel : glm::dvec3(plan_.resolution, 1)) * glm::dvec3(work.placing.thinning, 1);
    const auto complete = [&](PlacedSource& noise, NoiseRole role, const Place& place) {
      // Validation reads no file, and so could not tell this of a user's source.
      check_belongs(catalog_.source(noise.source), document_.domain, place);
      (place / "cells").blame([&] { check_rows(noise.octaves.front().cells); });
      add_points(pass, noise, layer, index, role);
      if (planning_.tailored && noise.fractal && !any_size && is_light(catalog_.source(noise.source)))
        noise.unrolled = octaves_showing(noise.octaves, pixels);
      if (octaves_fade(noise.octaves, any_size ? glm::dvec3(0) : pixels))
        noise.mean = add_input(pass, plan_.add(mean_of(layer, role)));
    };
    const Place place = place_of(document_, index);
    complete(work.noise, NoiseRole::layer, place);
    if (work.warp) complete(work.warp->noise, NoiseRole::warp, place / "warp");

    work.yields = yields;
    // A user's shader is drawn by itself, so that its loops can be watched.
    const bool simple = !names_shader(work.noise.source) && !work.noise.fractal && !work.warp && pass.inputs.empty() &&
                        !pass.derivatives;
    pass.inlined = standalone || (planning_.purpose == Purpose::file && alone && simple);
    pass.layers = {index};
    return plan_.add(std::move(pass));
  });
}

void PassPlanner::add_source_inputs(Pass& pass, PlacedSource& placed, size_t index, NoiseRole role) {
  const Layer& layer = document_.layers[index];
  const Operator& source = catalog_.source(placed.source);
  const Settings values = values_of(*noise_in(layer, role), source);
  if (source.free_points) return;
  if (source.image) refuse_in_shader(index, "is an image");
  for (const Parameter& parameter : source.parameters) {
    const auto* text = std::get_if<std::string>(&values.at(parameter.key));
    if (text == nullptr || text->empty()) continue;
    if (parameter.form == Form::image && !source.file) refuse_in_shader(index, "reads an image");
    const std::optional<size_t> other =
        parameter.form == Form::layer ? linked_layer(document_, *text, index) : std::nullopt;
    if (!other) continue;
    refuse_in_shader(index, "is driven by layer " + in_quotes(*text));
    const FilterGrid grid = planning_.grids.of_width(asked_width);
    placed.layers[parameter.key] =
        add_input(pass, add_whole(key_of(std::string("value"), *other), grid, planning_.grids.area_of(grid, 1),
                                  [&](PassPlanner& inner) { return inner.add_value(*other); }));
  }
  if (!source.below) return;

  const Reading reading = reading_below(document_, index, values);
  if (reading.read == Read::occlusion) refuse_in_shader(index, "reads occlusion");
  const std::optional<Map> map = map_read_by(reading.read);
  const auto fill = [&](PassPlanner& planner) {
    return map ? planner.add_map_so_far(*map, reading.from) : planner.add_reading(reading);
  };
  if (stays_put(layer) || planning_.purpose == Purpose::standalone) {
    placed.below = add_input(pass, fill(*this));
    return;
  }
  const int channels = is_color(reading.read) ? 4 : 1;
  placed.below = add_input(pass, add_gathered(key_of(std::string("below"), reading),
                                              planning_.grids.whole({.channels = channels}), channels, fill));
}

/// Draws one plain octave so coarsely that every pixel is a fresh sample. For most layers only numbers change, so the
/// program is the layer's own, and any source is measured rightly with no table of averages. These figures are part of
/// the picture.
Pass PassPlanner::mean_of(const Layer& layer, NoiseRole role) const {
  constexpr glm::ivec2 samples{47, 47};
  // Steps of these many cells, the golden and plastic ratios, land evenly all over a cell.
  constexpr glm::dvec2 stride{1.6180339887, 1.3247179572};
  Layer probe{.noise = layer.noise, .warp = layer.warp, .motion = layer.motion};
  Noise& noise = *noise_in(probe, role);
  noise.cells = {samples.x * stride.x, samples.y * stride.y};
  if (space_) noise.cells = {noise.cells.across * 4, *noise.cells.down * 2, noise.cells.across};
  noise.fractal = Fractal{.kind = noise.fractal.value_or(Fractal()).kind};
  if (probe.warp) probe.warp->amount = 0;
  if (probe.motion) probe.motion = {probe.motion->amount, probe.motion->warp, probe.motion->speed};

  Plan plan{.hash = plan_.hash, .resolution = samples};
  const std::optional<Space> space =
      space_ ? std::optional(Space{space_->domain, glm::dvec3(1), 0.7548776662}) : std::nullopt;
  Pass pass = noise_pass({.size = document_.size, .tile = false, .domain = document_.domain}, probe, catalog_, space);
  auto& work = std::get<NoisePass>(pass.work);
  work.shows_warp = role == NoiseRole::warp;
  add_points_for_mean(plan, pass, work.noise, NoiseRole::layer);
  if (work.warp) add_points_for_mean(plan, pass, work.warp->noise, NoiseRole::warp);
  if (!layer.shift_by.empty()) work.shift = add_input(pass, plan.add({.work = BlankPass(), .targets{4}}));
  plan.result = plan.add(std::move(pass));
  return {.work = MeanPass(), .own_plan = std::make_shared<const Plan>(std::move(plan))};
}

}  // namespace cellsmith
