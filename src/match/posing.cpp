#include "match/posing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "document/drives.hpp"
#include "document/placing.hpp"
#include "document/reads.hpp"
#include "match/remap.hpp"

namespace cellsmith {
namespace {

/// The keys of a layer's settings that are measured on the picture, and not in the layer's own cells.
struct PictureSettings {
  std::vector<std::string> lengths;
  std::vector<std::string> angles;

  PictureSettings(const Layer& layer, const Catalog& catalog) {
    if (layer.mask) add_reading("mask.", layer.mask->read);
    if (layer.group) return;
    for (size_t i = 0; i < layer.writes.size(); ++i) {
      const Write& write = layer.writes[i];
      add_reading(fmt::format("writes.{}.", i), write.read);
      if (write.mask) add_reading(fmt::format("writes.{}.mask.", i), write.mask->read);
    }
    for (size_t i = 0; i < layer.filters.size(); ++i) {
      const Operator& filter = catalog.filter(layer.filters[i].type);
      if (!filter.needs.reach_key.empty()) lengths.push_back(fmt::format("filters.{}.{}", i, filter.needs.reach_key));
      if (std::ranges::count(filter.parameters, "angle", &Parameter::key) > 0)
        angles.push_back(fmt::format("filters.{}.angle", i));
    }
    if (catalog.source(layer.noise.source).below) add_reading("params.", Read::facing);
  }

  void add_reading(const std::string& owner, Read read) {
    if (surveys(read)) lengths.push_back(owner + "radius");
    if (read == Read::facing) angles.push_back(owner + "angle");
  }
};

/// Whether the layer lays a source of its own on the picture. One that is drawn inside cells follows those.
bool lies_on_picture(const Layer& layer, const Catalog& catalog) {
  if (layer.group || !layer.inside.empty()) return false;
  const Operator& source = catalog.source(layer.noise.source);
  return !source.uniform && !source.below;
}

/// Layers of bricks, tiles and stripes must stay in step with one another, and with the edges of a tile.
bool is_ruled(const Document& document, const Layer& layer, const Catalog& catalog) {
  constexpr std::array ruled{"blocks", "scales", "shape", "tiles", "waves", "weave"};
  return document.tile && lies_on_picture(layer, catalog) && std::ranges::count(ruled, layer.noise.source) > 0;
}

/// Along each axis, the nearest factor that leaves the counts of all ruled layers whole.
glm::dvec2 factors_in_step(const Document& document, double factor, const Catalog& catalog) {
  glm::ivec2 common(0);
  for (const Layer& layer : document.layers) {
    if (!is_ruled(document, layer, catalog)) continue;
    const glm::ivec2 counts = cell_counts(document, layer, layer.noise, catalog);
    for (int axis = 0; axis < 2; ++axis) common[axis] = std::gcd(common[axis], counts[axis] > 1 ? counts[axis] : 0);
  }
  glm::dvec2 factors(factor);
  for (int axis = 0; axis < 2; ++axis) {
    // Staggered rows close only in pairs.
    const int step = axis == 1 && common.y > 2 && common.y % 2 == 0 ? 2 : 1;
    if (common[axis] > 1) factors[axis] = step * std::max(std::round(common[axis] * factor / step), 1.0) / common[axis];
  }
  return factors;
}

bool is_driven_by(const std::string& control, const std::vector<Drive>& drives, const std::string& key) {
  return std::ranges::any_of(
      drives, [&](const Drive& drive) { return drive.control == control && lies_within(drive.key, key); });
}

/// How far each setting is scaled. Those that a slider drives have been scaled already, by moving it.
struct Scaling {
  glm::dvec2 factors;
  std::string slider;
  double slider_factor = 1;  ///< What is left for those. It is whole, so that they are in step all along the slider.
};

/// The slider that sets the count of every ruled layer, if there are any. Its author has put them in step, and its
/// numbers mean something.
std::optional<size_t> ruling_slider(const Document& document, const Catalog& catalog) {
  const auto ruled = [&](const Layer& layer) { return is_ruled(document, layer, catalog); };
  if (std::ranges::none_of(document.layers, ruled)) return std::nullopt;
  const auto slider = std::ranges::find_if(document.controls, [&](const Control& control) {
    return std::holds_alternative<double>(control.value) &&
           std::ranges::all_of(document.layers, [&](const Layer& layer) {
             return !ruled(layer) || is_driven_by(control.name, layer.drives, "cells");
           });
  });
  return slider == document.controls.end() ? std::nullopt : std::optional<size_t>(slider - document.controls.begin());
}

/// As near to the factor as it goes.
std::optional<Scaling> move_ruling_slider(Document& document, double factor, const Catalog& catalog) {
  const std::optional<size_t> ruling = ruling_slider(document, catalog);
  if (!ruling) return std::nullopt;
  Control* const slider = &document.controls[*ruling];
  const auto first =
      std::ranges::find_if(document.layers, [&](const Layer& layer) { return is_ruled(document, layer, catalog); });
  const auto count_at = [&](double value) {
    slider->value = value;
    apply_controls(document, catalog);
    const glm::dvec2 counts = cell_counts(document, *first, first->noise, catalog);
    return std::sqrt(counts.x * counts.y);
  };

  constexpr int steps = 12;
  constexpr int largest_multiple = 4;
  constexpr double multiple_reluctance = 0.25;
  double best_value = std::get<double>(slider->value);
  const double before = count_at(best_value);
  Scaling best{glm::dvec2(1), slider->name};
  double least = std::abs(std::log(factor));
  for (int step = 0; step <= steps; ++step) {
    const double value = slider_value_at(*slider, static_cast<double>(step) / steps);
    const double moved = count_at(value) / before;
    for (int multiple = 1; multiple <= largest_multiple; ++multiple) {
      const double miss = std::abs(std::log(multiple * moved / factor)) + (multiple > 1 ? multiple_reluctance : 0);
      if (miss >= least) continue;
      least = miss;
      best_value = value;
      best.factors = glm::dvec2(multiple * moved);
      best.slider_factor = multiple;
    }
  }
  count_at(best_value);
  return best;
}

}  // namespace

double slider_value_at(const Control& slider, double place) {
  const auto [low, high] = slider.range;
  const double precision = slider.whole ? 1 : std::pow(10, 2 - std::floor(std::log10(high - low)));
  return std::clamp(std::round(std::lerp(low, high, place) * precision) / precision, low, high);
}

std::string size_control(const Document& document, const Catalog& catalog) {
  if (const std::optional<size_t> ruling = ruling_slider(document, catalog)) return document.controls[*ruling].name;
  std::map<std::string, int> counts;
  for (const Layer& layer : document.layers) {
    for (const Drive& drive : layer.drives) counts[drive.control] += lies_within(drive.key, "cells") ? 1 : 0;
  }
  const auto most = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
  return most != counts.end() && most->second > 0 ? most->first : "";
}

Document rescaled(Document document, double factor, const Catalog& catalog) {
  if (factor == 1) return document;
  const Scaling in_step{factors_in_step(document, factor, catalog)};
  const Scaling scaling = move_ruling_slider(document, factor, catalog).value_or(in_step);
  const auto factors_for = [&](Holder holder, const std::string& key) {
    const bool moved = is_driven_by(scaling.slider, drives_in(document, holder), key);
    return moved ? glm::dvec2(scaling.slider_factor) : scaling.factors;
  };
  const auto multiply = [&](size_t index, const std::string& key) {
    const glm::dvec2 by = factors_for(index, key);
    remap_setting(
        document, index, key, [&](double count, int axis) { return count * by[std::min(axis, 1)]; }, catalog);
  };
  const auto divide = [&](Holder holder, const std::string& key) {
    const glm::dvec2 by = factors_for(holder, key);
    remap_setting(
        document, holder, key, [&](double length, int /*index*/) { return length / std::sqrt(by.x * by.y); }, catalog);
  };
  for (const char* key : {"material.depth", "material.occlusion_radius"}) divide(std::nullopt, key);
  for (size_t index = 0; index < document.layers.size(); ++index) {
    const Layer& layer = document.layers[index];
    for (const std::string& key : PictureSettings(layer, catalog).lengths) divide(index, key);
    if (!lies_on_picture(layer, catalog) || catalog.source(layer.noise.source).whole_shader()) continue;
    multiply(index, "cells");
    if (layer.warp) multiply(index, "warp.cells");
  }
  apply_controls(document, catalog);
  return document;
}

bool can_turn(const Document& document) {
  return document.size.x == document.size.y && std::ranges::all_of(document.layers, [](const Layer& layer) {
           return layer.mapping == Mapping::plain || !layer.inside.empty();
         });
}

Document turned(Document document, const Catalog& catalog) {
  for (size_t index = 0; index < document.layers.size(); ++index) {
    Layer& layer = document.layers[index];
    std::vector<std::string> angles = PictureSettings(layer, catalog).angles;
    if (lies_on_picture(layer, catalog)) {
      angles.emplace_back("rotate");
      // The offset is along the picture's axes, but in the layer's cells.
      const glm::dvec2 cells =
          is_single(layer, catalog) ? glm::dvec2(1) : cell_counts(document, layer, layer.noise, catalog);
      layer.offset = glm::dvec2(layer.offset.y * cells.x / cells.y, 0 - layer.offset.x * cells.y / cells.x);
    }
    for (const std::string& key : angles) {
      remap_setting(
          document, index, key, [](double angle, int /*index*/) { return angle + (angle > 270 ? -270 : 90); }, catalog);
    }
  }
  apply_controls(document, catalog);
  return document;
}

}  // namespace cellsmith
