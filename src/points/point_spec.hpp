#pragma once

#include "cellsmith/document/document.hpp"

/// All that free points and their table depend on, besides a density.
namespace cellsmith {

/// Points that are strewn over a torus, and relaxed.
struct Strewing {
  glm::ivec2 period{1, 1};  ///< In cells, with one point for each.
  glm::dvec2 extent{1, 1};  ///< The part of the period that the picture shows.
  glm::dvec2 seed{0, 0};    ///< Two whole numbers below 2^24.
  double relax = 0;         ///< Rounds of Lloyd's method. A fraction is that much of one more.
  double contrast = 1;      ///< How many times narrower cells are at density 1 than at 0. With 1 no density is read.
};

/// The points of one octave.
struct PointSpec {
  Strewing strewing;
  PointEdits edits;
  int split = 0;  ///< How many points of a second level each cell holds.
  double split_relax = 0;
  glm::dvec2 zoom{1, 1};  ///< Makes a whole number of periods fit the octave's cells, where they are more than one.
};

/// What a shader will ask at each place.
struct PointQuery {
  double exponent = 2;  ///< Of the metric: 1 is Manhattan, and infinity is Chebyshev.
  int rank = 1;         ///< How many of the nearest points or borders must be right, 1 to 4.
  bool borders = false;
};

}  // namespace cellsmith
