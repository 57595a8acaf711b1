#include "shaders/cell_measures.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace cellsmith::test {
namespace {

/// The picture wraps.
double distance_to_other_cell(const Image& noise, int x, int y) {
  const glm::ivec2 size = noise.size;
  const float own = noise.values[noise.index(x, y) + 1];
  int least = size.x * size.x;
  for (int ring = 1; ring * ring < least; ++ring) {
    for (int i = -ring; i <= ring; ++i) {
      for (const glm::ivec2 step : {glm::ivec2(i, ring), {i, -ring}, {ring, i}, {-ring, i}}) {
        if (noise.values[noise.index((x + step.x + size.x) % size.x, (y + step.y + size.y) % size.y) + 1] != own)
          least = std::min(least, ring * ring + i * i);
      }
    }
  }
  return std::sqrt(least);
}

}  // namespace

Document lone(std::string_view source, std::string_view params, std::string_view cells, int side) {
  Document document = document_with(
      fmt::format(R"({{"source": "{}", "params": {{{}}}, "cells": {}, "motion": {{}}}})", source, params, cells));
  document.size = {side, side};
  return document;
}

Image raw_noise(const Document& document) { return draw_noise(renderer(), document, {.size = document.size}); }

size_t count_levels(const Image& image) { return std::set(image.values.begin(), image.values.end()).size(); }

double worst_edge_error(const Image& noise, double unit) {
  // A stride that shares no factor with the patterns' periods meets every part of them.
  constexpr int stride = 37;
  double worst = 0;
  int met = 0;
  for (int i = 0; i < noise.size.x * noise.size.y; i += stride) {
    const int x = i % noise.size.x;
    const int y = i / noise.size.x;
    const float value = noise.at(x, y);
    if (noise.values[noise.index(x, y) + 1] == 0 || value == 1) continue;
    // The border lies half a pixel short of the first pixel beyond it, on average.
    const double error = std::abs(value * unit - (distance_to_other_cell(noise, x, y) - 0.5));
    if (std::isnan(error)) return error;
    worst = std::max(worst, error);
    ++met;
  }
  return met < 20 ? std::numeric_limits<double>::infinity() : worst;
}

}  // namespace cellsmith::test
