#include "match/color_grade.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace cellsmith {
namespace {

constexpr float least_contrast = 0.25F;
constexpr float most_contrast = 3;
constexpr float most_saturation = 1.8F;
constexpr float steepest_hue = 1.5F;

/// Keeps a ratio of variances near 1 where both are next to nothing.
constexpr float no_variance = 1e-7F;

float covariance(const Image& first, const Image& second) {
  const float first_mean = mean_of(first);
  const float second_mean = mean_of(second);
  double sum = 0;
  for (size_t i = 0; i < first.values.size(); ++i)
    sum += (first.values[i] - first_mean) * (second.values[i] - second_mean);
  return static_cast<float>(sum / static_cast<double>(first.values.size()));
}

/// The shade is no colour and keeps its strength, so the lightness's variance is a quadratic in the contrast.
float contrast_for(float variance, const Appearance& material, float light) {
  const float of_color = covariance(material.color[0], material.color[0]) + no_variance;
  const float shared = light * covariance(material.color[0], material.light[0]);
  const float of_light = light * light * covariance(material.light[0], material.light[0]);
  return (std::sqrt(std::max(shared * shared + of_color * (variance - of_light), 0.0F)) - shared) / of_color;
}

}  // namespace

ColorGrade ColorGrade::then(const ColorGrade& other) const {
  return {other.contrast * contrast, other.saturation * saturation,
          other.saturation * hue_slope + other.hue_slope * contrast, other(shift)};
}

ColorSpread spread_of(const Planes& picture) {
  ColorSpread spread{mean_color(picture), covariance(picture[0], picture[0])};
  for (int hue = 0; hue < 2; ++hue) {
    const float shared = covariance(picture[0], picture[hue + 1]);
    spread.hue_slope[hue] = shared / (spread.variance + no_variance);
    spread.hue_variance +=
        std::max(covariance(picture[hue + 1], picture[hue + 1]) - shared * spread.hue_slope[hue], 0.0F);
  }
  return spread;
}

ColorGrade grade_towards(const ColorSpread& photo, const Appearance& material, float light, const ColorGrade& so_far) {
  ColorGrade grade;
  grade.contrast = std::clamp(contrast_for(photo.variance, material, light), least_contrast / so_far.contrast,
                              most_contrast / so_far.contrast);

  const ColorSpread own = spread_of(seen(graded(material, grade), light));
  grade.saturation = std::min(std::sqrt(photo.hue_variance / (own.hue_variance + no_variance)),
                              most_saturation / std::max(so_far.saturation, 1.0F));
  const glm::vec2 kept = grade.saturation * so_far.hue_slope;
  const glm::vec2 wanted = (photo.hue_slope - grade.saturation * own.hue_slope) * grade.contrast * so_far.contrast;
  grade.hue_slope = (glm::clamp(kept + wanted, -steepest_hue, steepest_hue) - kept) / so_far.contrast;

  const LogColor lighting = mean_color(material.light) * LogColor(1, grade.saturation, grade.saturation);
  grade.shift = photo.mean - grade.stretched(mean_color(material.color)) - light * lighting;
  return grade;
}

Appearance graded(Appearance material, const ColorGrade& grade) {
  const LogColor of_light(1, grade.saturation, grade.saturation);
  for (size_t i = 0; i < material.color[0].values.size(); ++i) {
    set_pixel(material.color, i, grade(pixel_of(material.color, i)));
    set_pixel(material.light, i, of_light * pixel_of(material.light, i));
  }
  return material;
}

}  // namespace cellsmith
