#include "match/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "image/shrink.hpp"
#include "match/even_light.hpp"

namespace cellsmith {
namespace {

constexpr int smallest_photo_side = 64;

/// Of a longer photo only the middle is measured.
constexpr int longest_proportion = 2;

/// The deviation of lightness that rounding to 8 bits and a little noise leave in a plain picture.
constexpr float blank_deviation = 0.006F;

/// About where materials stop being of one kind.
constexpr double half_close_cost = 0.85;

}  // namespace

MeasuredPhoto::MeasuredPhoto(const Image& photo) {
  const int shorter = std::min(photo.size.x, photo.size.y);
  if (shorter < smallest_photo_side) {
    fail("{} x {} pixels of photo are too few to match; it takes at least {} each way", photo.size.x, photo.size.y,
         smallest_photo_side);
  }
  const glm::ivec2 kept = glm::min(photo.size, longest_proportion * shorter);
  const glm::ivec2 size = level_size(kept, first_level_of(kept));
  const Planes planes = evenly_lit(log_planes(shrunk(photo, {(photo.size - kept) / 2, kept}, size)));
  statistics = statistics_of(planes);
  colors = spread_of(planes);
  if (std::sqrt(colors.variance) < blank_deviation && std::sqrt(colors.hue_variance) < 3 * blank_deviation)
    fail("the photo is blank: it shows no texture to match");
}

double closeness_at(double cost) { return 1 / (1 + std::pow(cost / half_close_cost, 2)); }

MeasuredMaterial::MeasuredMaterial(const Appearance& appearance) {
  const Appearance even = evenly_lit(appearance);
  flat = statistics_of(even.color);
  shaded = statistics_of(seen(even, 1));
}

FitEstimate estimate_fit(const MeasuredPhoto& photo, const MeasuredMaterial& material, bool may_turn) {
  const auto under = [&](const Statistics& own, float light) {
    const Pose pose = best_pose(photo.statistics, own, may_turn);
    return FitEstimate{pose, light, distance_between(photo.statistics, own, pose).pattern,
                       strain_of(photo.statistics, own, pose)};
  };
  return std::ranges::min(under(material.shaded, 1), under(material.flat, 0), {}, &FitEstimate::cost);
}

}  // namespace cellsmith
