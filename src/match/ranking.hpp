#pragma once

#include "match/color_grade.hpp"
#include "match/distance.hpp"

namespace cellsmith {

/// All that a match keeps of its photo.
struct MeasuredPhoto {
  /// Of sRGB, with one to four channels. Throws Error if it is too small or blank.
  explicit MeasuredPhoto(const Image& photo);

  Statistics statistics;
  ColorSpread colors;
};

/// What one picture of a material tells of how well it would fit, and where a fit should start.
struct FitEstimate {
  Pose pose;
  float light = 1;     ///< How much of the material's own shade the photo seems to have.
  double pattern = 0;  ///< The distance of pattern in that pose.
  double strain = 0;

  /// The library is ranked by this, the least first.
  double cost() const { return pattern + strain; }
};

/// A cost as the user is told it: from 1 for the same picture, towards 0.
double closeness_at(double cost);

/// A material's statistics as its colour map alone, and under soft light.
struct MeasuredMaterial {
  explicit MeasuredMaterial(const Appearance& appearance);

  Statistics flat;
  Statistics shaded;
};

FitEstimate estimate_fit(const MeasuredPhoto& photo, const MeasuredMaterial& material, bool may_turn);

}  // namespace cellsmith
