#include <fmt/format.h>
#include <glm/common.hpp>

#include <array>
#include <cmath>
#include <limits>

#include "base/words.hpp"
#include "document/free_points.hpp"
#include "document/groups.hpp"
#include "plan/pass_planner.hpp"
#include "points/density.hpp"

namespace cellsmith {
namespace {

/// A finer octave with more points than the first of these repeats a set of about the second.
constexpr double most_in_octave = 16384;
constexpr double repeated_points = 1024;

/// Each pixel of a generated shader tries them all, and a browser may count them among its few hundred uniforms.
constexpr double most_in_shader = 256;

/// The parameters that have had their effect once the table is made, so that no shader is given them.
constexpr std::array table_keys{"relax",    "exponent", "density_by",  "density_image",
                                "contrast", "split",    "split_relax", "points_by"};

PointQuery query_of(const Settings& values, bool any_rounding) {
  const auto& output = std::get<std::string>(values.at("output"));
  const auto& metric = std::get<std::string>(values.at("metric"));
  const bool borders = output == "edge";
  const bool smooth = output == "smooth" || (borders && (any_rounding || std::get<double>(values.at("rounding")) > 0));
  const int rank = output == "f1" || output == "id" || borders ? 1 : output == "f3" ? 3 : 2;
  const double exponent = metric == "minkowski"   ? std::get<double>(values.at("exponent"))
                          : metric == "chebyshev" ? std::numeric_limits<double>::infinity()
                          : metric == "manhattan" ? 1
                                                  : 2;
  return {exponent, smooth ? 4 : rank, borders};
}

double count_of(const PointSpec& spec) {
  const glm::dvec2 period(spec.strewing.period);
  return (period.x * period.y + static_cast<double>(spec.edits.placed.size())) * (1 + spec.split);
}

PointSpec spec_of(const Settings& values, const Octave& octave, bool may_repeat) {
  const int split = split_of(values);
  PointSpec spec{.strewing{period_of_points(octave.cells), octave.cells, octave.seed,
                           std::get<double>(values.at("relax")), std::get<double>(values.at("contrast"))},
                 .split = split,
                 .split_relax = split > 0 ? std::get<double>(values.at("split_relax")) : 0};
  if (!may_repeat || count_of(spec) <= most_in_octave) return spec;
  const glm::dvec2 repeats = glm::ceil(octave.cells / std::max(std::sqrt(repeated_points / (1 + split)), 1.0));
  const glm::dvec2 period = glm::max(glm::round(octave.cells / repeats), 1.0);
  spec.strewing = {period, period, octave.seed, spec.strewing.relax};
  spec.zoom = period * repeats / octave.cells;
  return spec;
}

/// With no density. A warp has a set for each of its axes.
PointsPass points_of(const PlacedSource& placed, const PointEdits& edits, NoiseRole role, bool for_mean) {
  PointsPass work{.query = query_of(placed.values, false)};
  for (const Octave& octave : placed.octaves) {
    const bool first = work.sets.empty() && !for_mean;
    PointSpec spec = spec_of(placed.values, octave, !first);
    if (first) spec.edits = edits;
    work.sets.push_back(spec);
    std::swap(spec.strewing.seed.x, spec.strewing.seed.y);
    if (role == NoiseRole::warp) work.sets.push_back(std::move(spec));
  }
  return work;
}

/// Makes the pass the source's input.
void hand_over(Pass points, Plan& plan, Pass& pass, PlacedSource& placed) {
  if (points.inputs.empty()) {
    for (PointSpec& spec : std::get<PointsPass>(points.work).sets) spec.strewing.contrast = 1;
  }
  placed.points = add_input(pass, plan.add(std::move(points)));
  for (const char* key : table_keys) placed.values.erase(key);
}

}  // namespace

void PassPlanner::add_points(Pass& pass, PlacedSource& placed, const Layer& layer, size_t index, NoiseRole role) {
  const Operator& source = catalog_.source(placed.source);
  if (!source.free_points) return;
  const Noise& noise = *noise_in(layer, role);
  const Place place = place_of(document_, index);
  check_free_point_count(free_point_count(document_, layer, noise, catalog_),
                         (role == NoiseRole::warp ? place / "warp" : place) / "cells");
  PointsPass work = points_of(placed, noise.points, role, false);
  if (layer.motion) {
    work.orbit = role == NoiseRole::warp ? layer.motion->warp : layer.motion->amount;
    work.speed = work.orbit > 0 ? layer.motion->speed : 0;
  }
  Pass points{.follows_phase = work.orbit > 0};
  const size_t owner = points_owner(document_, index, role, catalog_);
  const Settings values = values_of(noise, source);
  const auto& name = std::get<std::string>(values.at("density_by"));
  if (const std::optional<size_t> other = name.empty() ? std::nullopt : linked_layer(document_, name, owner)) {
    refuse_in_shader(index, "is driven by layer " + in_quotes(name));
    add_input(points, plan_.add(density_of(planning_, *other)));
  }
  if (const auto& image = std::get<std::string>(values.at("density_image")); !image.empty()) {
    refuse_in_shader(index, "reads an image");
    const Document lone{.layers{{.noise{.source = image}}}};
    Planning apart{lone, catalog_, planning_.purpose, Grids(lone, catalog_, lone.size)};
    add_input(points, plan_.add(density_of(apart, 0)));
  }
  if (planning_.purpose == Purpose::standalone) {
    double count = 0;
    for (const PointSpec& spec : work.sets) count += count_of(spec);
    if (count > most_in_shader)
      refuse_in_shader(index, fmt::format("has {} free points where a shader has room for {}", count, most_in_shader));
    if (work.orbit > 0) refuse_in_shader(index, "has free points that move");
    // A slider may turn the rounding up.
    work.query = query_of(values, true);
  }
  points.work = std::move(work);
  hand_over(std::move(points), plan_, pass, placed);
}

void PassPlanner::add_points_for_mean(Plan& plan, Pass& pass, PlacedSource& placed, NoiseRole role) const {
  if (catalog_.source(placed.source).free_points)
    hand_over({.work = points_of(placed, {}, role, true)}, plan, pass, placed);
}

/// It is planned apart from the picture, so that nothing follows that one's size or its samples.
Pass PassPlanner::density_of(Planning& planning, size_t layer) {
  const Key key = key_of(std::string("density"), layer);
  if (const auto known = planning.wholes.find(key); known != planning.wholes.end()) return known->second;
  const glm::ivec2 size = planning.grids.of_width(DensityMap::side).texels;
  if (!planning.of_density) {
    Document document = planning.document;
    document.samples = 1;
    Planning apart{document, planning.catalog, Purpose::preview, Grids(document, planning.catalog, size), {}, true};
    return planning.wholes[key] = density_of(apart, layer);
  }
  PassPlanner inner(planning, size);
  inner.plan_.result = inner.add_value(layer);
  return planning.wholes[key] = {.work = DensityPass(),
                                 .own_plan = std::make_shared<const Plan>(std::move(inner.plan_))};
}

}  // namespace cellsmith
