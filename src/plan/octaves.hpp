#pragma once

#include <glm/vec3.hpp>

#include "document/noises.hpp"

namespace cellsmith {

/// Where one octave's grid lies on the picture. Worked out in doubles, and split so that the
/// shader's floats need only hold small fractions and exact whole numbers.
struct Octave {
  glm::dvec2 cells;     ///< Across the picture and down it.
  glm::dvec2 origin;    ///< The cell at the picture's corner, wrapped into the period.
  glm::dvec2 fraction;  ///< How far into that cell the corner lies.
  glm::dvec2 seed;      ///< Two whole numbers below 2^24.

  /// The first three again, along z. On a sphere all count from its centre, and `cells` along a radius.
  double cells_z = 0;
  double origin_z = 0;
  double fraction_z = 0;
};

/// The period of a grid that does not tile, as in shaders/lib/grid.glsl.
constexpr double endless_period = 1 << 23;

/// The octaves of a noise that the layer has, from the coarsest on.
std::vector<Octave> octaves_of(const Document& document, const Layer& layer, NoiseRole role, const Catalog& catalog);

/// Whether any octave is too fine to show in full at this size, by the rule in shaders/lib/fractal.glsl.
bool octaves_fade(const std::vector<Octave>& octaves, glm::dvec3 size);

/// How many show at all, by the same rule.
int octaves_showing(const std::vector<Octave>& octaves, glm::dvec3 size);

}  // namespace cellsmith
