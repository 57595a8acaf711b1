#include "plan/planner.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/domains.hpp"
#include "plan/map_keys.hpp"
#include "plan/pass_planner.hpp"

namespace cellsmith {
namespace {

/// In llvmpipe an octave that is written out takes a third less time, but 30 ms more to compile. One of three
/// dimensions or of another hash would gain less, and cost more.
bool worth_tailoring(const Document& document, glm::ivec2 resolution) {
  constexpr double fewest_samples = 1 << 20;
  return document.domain == Domain::plane && document.hash == Hash::integer &&
         1.0 * resolution.x * resolution.y * document.samples >= fewest_samples;
}

Stack stack_showing(const Document& document, size_t layer, std::span<const Map> maps, const Catalog& catalog) {
  Stack stack{.work{.maps{maps.begin(), maps.end()}}, .writers{layer}};
  const auto [reading, input] = layer_reading(document, layer, Read::value, false, catalog);
  stack.work.runs.push_back({{WriteStep{{.map = maps.front()}}, stack.slot_of(reading, input)}});
  return stack;
}

Stack stack_asked_for(const Document& document, std::span<const Map> maps, const Catalog& catalog,
                      const PlanOptions& options) {
  const Subject& subject = options.subject;
  if (const auto* value = std::get_if<LayerValue>(&subject))
    return stack_showing(document, value->layer, maps, catalog);
  if (const auto* landing = std::get_if<LayerLanding>(&subject))
    return stack_of_landing(document, landing->layer, catalog);
  if (const auto* mask = std::get_if<MaskProbe>(&subject)) return stack_of_mask(document, *mask, catalog);
  return stack_of(document, maps, catalog, options.purpose == Purpose::standalone);
}

size_t add_relief(PassPlanner& planner, const Planning& planning, int width) {
  const Document& document = planning.document;
  const FilterGrid grid = planning.grids.of_width(width);
  const int margin =
      planning.grids.wrap() ? 0 : 1 + static_cast<int>(std::ceil(document.material.occlusion_radius * width));
  return planner.add_whole(
      key_of(std::string("relief")), grid, Rect{.size = grid.texels}.grown(margin), [&](PassPlanner& inner) {
        return inner.add_stack(stack_of(document, std::array{Map::height}, planning.catalog, false));
      });
}

/// `written` is the key of what the stack puts in the map that this one is made of.
void add_map(PassPlanner& planner, const Planning& planning, Map map, Key written, const PlanOptions& options) {
  const Document& document = planning.document;
  const Material& material = document.material;
  Plan& plan = planner.plan();
  Pass pass{.inputs{plan.result}};
  MapPass work{.map = map,
               .depth = map == written_map(map) ? 0 : material.depth,
               .on_sphere = document.domain == Domain::sphere};
  Key relief_key = 0;
  if (map == Map::normal) {
    work.green_down = options.green_down;
    pass.reach = work.on_sphere ? widest_normal_stride : 1;
  } else if (map == Map::ao && (material.occlusion > 0 || options.purpose != Purpose::file)) {
    work.occlusion = material.occlusion;
    work.occlusion_radius = material.occlusion_radius / glm::dvec2(1, aspect_of(document.size));
    work.relief = add_input(pass, add_relief(planner, planning, options.relief_width));
    relief_key = plan.passes[pass.inputs.back()].key;
  }
  pass.work = work;
  // The stack's own key changes with any of the maps that it draws.
  const size_t index = plan.add(std::move(pass));
  plan.passes[index].key = key_of(work, written, relief_key, plan.samples);
}

Plan plan_raw(const Document& document, size_t index, const Catalog& catalog, const PlanOptions& options) {
  const Noise& noise = document.layers[index].noise;
  if (!names_shader(noise.source) || !catalog.source(noise.source).whole_shader())
    fail("layer {} is not a whole shader, so it has no raw channels", in_quotes(document.layers[index].name));
  const Document bare{.size = document.size,
                      .hash = document.hash,
                      .layers{{.noise{.source = noise.source, .params = noise.params, .unclaimed = noise.unclaimed}}}};
  const glm::ivec2 size = options.resolution.value_or(bare.size);
  Planning planning{bare, catalog, options.purpose, Grids(bare, catalog, size)};
  PassPlanner planner(planning, size);
  Plan& plan = planner.plan();
  plan.result = planner.add_noise(0, Yield::raw);
  plan.add({.work = MapPass{Map::height}, .inputs{plan.result}});
  return std::move(plan);
}

}  // namespace

Plan plan_maps(const Document& document, std::span<const Map> maps, const Catalog& catalog,
               const PlanOptions& options) {
  validate(document, catalog);
  for (const Map map : maps) check_belongs(map, document.domain);
  if (const auto* raw = std::get_if<RawChannels>(&options.subject))
    return plan_raw(document, raw->layer, catalog, options);
  const glm::ivec2 resolution = options.resolution.value_or(document.size);
  Planning planning{document, catalog, options.purpose, Grids(document, catalog, resolution)};
  planning.tailored = options.may_tailor && worth_tailoring(document, resolution);
  const bool thumbnail = std::holds_alternative<LayerValue>(options.subject) && options.purpose == Purpose::preview;
  PassPlanner planner(planning, resolution, thumbnail ? 1 : document.samples, options.section);
  const Stack stack = stack_asked_for(document, maps, catalog, options);
  std::vector<Key> inputs;
  planner.plan().result = planner.add_stack(stack, &inputs);
  std::map<Map, Key> written = map_keys(stack.work, inputs);
  for (const Map map : maps) add_map(planner, planning, map, written[written_map(map)], options);
  return std::move(planner.plan());
}

Plan plan_noise(const Document& document, size_t layer, const Catalog& catalog, std::optional<glm::ivec2> resolution) {
  validate(document, catalog);
  const glm::ivec2 size = resolution.value_or(document.size);
  Planning planning{document, catalog, Purpose::preview, Grids(document, catalog, size)};
  PassPlanner planner(planning, size);
  planner.plan().result = planner.add_noise(layer);
  return std::move(planner.plan());
}

}  // namespace cellsmith
