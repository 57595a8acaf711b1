#include "plan/grids.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "document/circles.hpp"
#include "document/linking.hpp"
#include "document/reads.hpp"

namespace cellsmith {
namespace {

/// One whole picture may take this much: 4096 x 4096 with one channel. A document with many shares out the total.
constexpr double whole_bytes = 64 << 20;
constexpr double total_bytes = 320 << 20;

/// An apron this wide is still better than a grid that is coarser than the work wants.
constexpr int widest_apron_in_need = 64;

/// The aprons of work that reads other work add up, and a tile's textures grow with them. This is the most for all.
constexpr double widest_aprons = 384;

/// A texel is the mean of up to this many pixels a side. Under a coarser grid the input is drawn smaller.
constexpr int most_pixels = 16;

/// The longest side that every driver of OpenGL 3.3 in use allows.
constexpr int longest_side = 8192;

int coarsening_wanted(const Demand& demand, int width) {
  return demand.texels == 0 ? 1 : std::max(1, static_cast<int>(demand.reach * width / demand.texels));
}

}  // namespace

double reach_of(const Operator& filter, const Settings& values) {
  const FilterNeeds& needs = filter.needs;
  return needs.reach * (needs.reach_key.empty() ? 1 : std::abs(std::get<double>(values.at(needs.reach_key))));
}

Grids::Grids(const Document& document, const Catalog& catalog, glm::ivec2 resolution)
    : resolution_(resolution),
      aspect_(aspect_of(document.size)),
      tiles_(document.tile || document.domain == Domain::sphere),
      samples_(document.samples) {
  // Both figures are generous: they take each piece of work to be whole, and to be read through all the others.
  int wholes = 0;
  const auto count = [&](double reach) {
    reaches_.push_back(reach);
    ++wholes;
  };
  const auto count_survey = [&](const auto& reader) {
    if (surveys(reader.read)) count(reader.radius);
  };
  for (const Layer& layer : document.layers) {
    for (const Filter& step : layer.filters) {
      const Operator& filter = catalog.filter(step.type);
      count(reach_of(filter, filter.complete(step.params)));
      wholes += static_cast<int>(std::ranges::count(filter.parameters, Form::layer, &Parameter::form));
    }
    for (const Noise* noise : noises_of(layer)) {
      if (noise->source != below_source) continue;
      const Settings values = values_of(*noise, catalog.source(below_source));
      count(surveys(read_below(values)) ? std::get<double>(values.at("radius")) : 0);
    }
    if (layer.mask) count_survey(*layer.mask);
    for (const Write& write : layer.writes) {
      count_survey(write);
      if (write.mask) count_survey(*write.mask);
    }
  }
  bytes_ = std::min(whole_bytes, total_bytes / std::max(wholes, 1));
}

int Grids::coarsening_to_fit(glm::ivec2 resolution, int channels) const {
  // Half of each side is kept for margins.
  const double sides = tiles_ ? 1 : 2;
  const double by_area = std::sqrt(4.0 * channels * resolution.x * resolution.y / bytes_);
  const double by_side = static_cast<double>(std::max(resolution.x, resolution.y)) / longest_side;
  return std::max(1, static_cast<int>(std::ceil(sides * std::max(by_area, by_side) - 1e-9)));
}

bool Grids::with_tiles(const Demand& demand, glm::ivec2 resolution) const {
  if (demand.fixed) return false;
  const double density = std::max<double>(resolution.x, resolution.y / aspect_);
  const double pixels = demand.reach * density;
  // The shortest reaches have the first claim. Each takes a few pixels more than it says.
  double aprons = 0;
  for (const double reach : reaches_) aprons += reach <= demand.reach ? reach * density + 2 : 0;
  if (aprons > widest_aprons) return false;
  const int wanted = coarsening_wanted(demand, resolution.x);
  if (coarsening_to_fit(resolution, demand.channels) > wanted) return pixels <= widest_apron_in_need;
  return wanted == 1 && pixels <= demand.widest_apron;
}

FilterGrid Grids::pixels(glm::ivec2 resolution) const {
  return {.texels = resolution, .density{resolution.x, resolution.y / aspect_}, .tiles = tiles_};
}

FilterGrid Grids::whole(const Demand& demand) const {
  glm::ivec2 finest = resolution_;
  int coarsening = coarsening_wanted(demand, finest.x);
  if (demand.fixed) {
    const double across = std::min<double>(demand.texels / std::max(demand.reach, 1e-9), longest_side);
    finest = glm::max(glm::round(across * glm::dvec2(1, aspect_)), 1.0);
    coarsening = 1;
  }
  coarsening = std::max(coarsening, coarsening_to_fit(finest, demand.channels));
  FilterGrid grid = pixels((finest + coarsening - 1) / coarsening);
  grid.whole = true;
  grid.coarse = grid.texels != resolution_;
  // More pixels stand in for a document's samples, which a whole picture is not drawn again for.
  grid.pixels = demand.fixed ? 1 : std::min(coarsening * (samples_ > 1 ? 2 : 1), most_pixels);
  return grid;
}

FilterGrid Grids::of_width(int width) const {
  return pixels({width, static_cast<int>(std::clamp(std::round(width * aspect_), 1.0, 4.0 * width))});
}

Rect Grids::area_of(const FilterGrid& grid, int channels) const {
  const Rect picture{.size = grid.texels};
  if (tiles_) return picture;
  // A shape may reach a cell past the edge to ask a layer for its size, and each step of a filter a few texels.
  constexpr double slack = 32;
  const double margin = std::accumulate(reaches_.begin(), reaches_.end(), 0.0);
  const double wanted = slack + std::max(margin, 0.125) * std::max(grid.density.x, grid.density.y);
  const glm::dvec2 size(grid.texels);
  const double by_area = (std::sqrt(std::pow(size.x - size.y, 2) + bytes_ / channels) - size.x - size.y) / 4;
  const double by_side = (longest_side - std::max(size.x, size.y)) / 2;
  return picture.grown(static_cast<int>(std::max(std::min({wanted, by_area, by_side}), slack)));
}

}  // namespace cellsmith
