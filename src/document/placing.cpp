#include "document/placing.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/rect.hpp"

namespace cellsmith {
namespace {

/// A random source repeats this many times in a square at the most: at a slope of 1 in 4.
constexpr double most_repeats = 17;

/// In a picture that is not square, the two axes may meet this many degrees off a right angle.
constexpr double most_skew = 2;

/// And its cells may be this far out of their proportions.
constexpr double most_stretch = 1.15;

double degrees_apart(double first, double second) { return std::abs(std::remainder(first - second, 360)); }

glm::dmat2 from_rows(glm::dvec2 first, glm::dvec2 second) { return glm::transpose(glm::dmat2(first, second)); }

Turn free_turn(double degrees, double aspect) {
  const double cosine = std::cos(glm::radians(degrees));
  const double sine = std::sin(glm::radians(degrees));
  return {degrees, from_rows({cosine, -sine * aspect}, {sine / aspect, cosine})};
}

/// Each direction in which whole numbers up to 8 can point, the shortest first.
const std::vector<glm::dvec2>& whole_steps() {
  static const std::vector<glm::dvec2> steps = [] {
    std::vector<glm::dvec2> found;
    for (int x = -8; x <= 8; ++x) {
      for (int y = -8; y <= 8; ++y) {
        if (std::gcd(x, y) == 1) found.emplace_back(x, y);
      }
    }
    std::ranges::stable_sort(found, {}, [](glm::dvec2 step) { return glm::dot(step, step); });
    return found;
  }();
  return steps;
}

/// The turn whose matrix has this first row, if a second one stands square to it.
std::optional<Turn> turn_with(glm::dvec2 across, double aspect) {
  const auto heading = [&](glm::dvec2 row) { return glm::degrees(std::atan2(-row.y / aspect, row.x)); };
  const auto skew = [&](glm::dvec2 row) { return degrees_apart(heading(row), heading(across) - 90); };
  const glm::dvec2 down = std::ranges::min(whole_steps(), {}, skew);
  if (skew(down) > most_skew) return std::nullopt;
  const glm::dvec2 thinning(1 / std::hypot(across.x, across.y / aspect), 1 / std::hypot(down.x * aspect, down.y));
  return Turn{heading(across), from_rows(across, down), thinning};
}

Turn tiling_turn(double degrees, double aspect, glm::dvec2 cells) {
  Turn best;
  for (const glm::dvec2 across : whole_steps()) {
    const double repeats = glm::dot(across, across);
    if (repeats > most_repeats) break;
    const std::optional<Turn> turn = turn_with(across, aspect);
    if (!turn || degrees_apart(turn->degrees, degrees) >= degrees_apart(best.degrees, degrees) - 1e-9) continue;
    // With fewer cells than this to a repeat, little of the pattern or of its size would be left.
    const glm::dvec2 left = cells * turn->thinning;
    // Whole counts stretch the cells too: alike along both axes in a square, but not in another shape.
    const glm::dvec2 stretch = glm::max(glm::round(left), 1.0) / left;
    const bool in_proportion = aspect == 1 || std::max(stretch.x / stretch.y, stretch.y / stretch.x) <= most_stretch;
    if (repeats == 1 || (in_proportion && (repeats == 2 || std::min(left.x, left.y) >= 1.5))) best = *turn;
  }
  best.degrees = degrees + std::remainder(best.degrees - degrees, 360);
  return best;
}

}  // namespace

Turn turn_of(const Document& document, const Layer& layer, const Catalog& catalog) {
  if (layer.rotate == 0) return {};
  if (document.domain == Domain::sphere) return free_turn(layer.rotate, 1);
  // Of what the layer is laid on.
  const double aspect = layer.inside.empty() ? aspect_of(document.size) : 1;
  const bool round_a_circle = layer.mapping == Mapping::polar;
  if (is_single(layer, catalog) || (!round_a_circle && (!repeats(document, layer) || tiles_by_placing(layer))))
    return free_turn(layer.rotate, aspect);
  return tiling_turn(layer.rotate, aspect, cell_counts(document, layer, layer.noise, catalog));
}

bool is_single(const Layer& layer, const Catalog& catalog) {
  const Operator& source = catalog.source(layer.noise.source);
  return source.single && source.single->holds(values_of(layer.noise, source));
}

bool tiles_by_placing(const Layer& layer) {
  return !layer.inside.empty() || layer.mapping == Mapping::mirror_both || layer.mapping == Mapping::kaleidoscope;
}

bool lies_plain(const Layer& layer) {
  return layer.rotate == 0 && layer.mapping == Mapping::plain && layer.inside.empty() && layer.at.empty();
}

}  // namespace cellsmith
