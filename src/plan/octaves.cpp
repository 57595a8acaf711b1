#include "plan/octaves.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <cstdint>

namespace cellsmith {
namespace {

/// Folds each part in with the finaliser of SplitMix64 (Steele, Lea and Flood, 2014), so that
/// seeds next to each other have nothing in common.
std::uint64_t scramble(std::initializer_list<int> parts) {
  std::uint64_t bits = 0;
  for (const int part : parts) {
    bits += 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(part);
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
  }
  return bits;
}

}  // namespace

std::vector<Octave> octaves_of(const Document& document, const Layer& layer, NoiseRole role, const Catalog& catalog) {
  const Noise& noise = *noise_in(layer, role);
  const bool periodic = repeats(document, layer);
  const bool warp = role == NoiseRole::warp;
  const Fractal fractal = noise.fractal.value_or(Fractal());
  const glm::dvec2 base = cell_counts(document, layer, noise, catalog);
  const glm::dvec2 layer_cells = cell_counts(document, layer, layer.noise, catalog);

  std::vector<Octave> octaves;
  for (int i = 0; i < fractal.octaves; ++i) {
    const std::uint64_t bits = scramble({document.seed, layer.noise.seed, warp ? noise.seed : -1, i});
    const auto part = [bits](int shift, int width) { return static_cast<double>(bits >> shift & ((1U << width) - 1)); };
    glm::dvec2 cells = base * std::pow(fractal.lacunarity, i);
    if (periodic) cells = glm::round(cells);
    glm::dvec2 corner = layer.offset * (cells / layer_cells);
    // Grids that all met at one corner would show their lines in the sum.
    if (i > 0) corner += glm::dvec2(part(48, 8), part(56, 8)) / 256.0;
    const glm::dvec2 period = periodic ? cells : glm::dvec2(endless_period);
    octaves.push_back({cells, glm::mod(glm::floor(corner), period), glm::fract(corner), {part(0, 24), part(24, 24)}});
  }
  return octaves;
}

bool octaves_fade(const std::vector<Octave>& octaves, glm::ivec2 size) {
  const glm::dvec2 finest = octaves.back().cells;
  return octaves.size() > 1 && (2 * finest.x > size.x || 2 * finest.y > size.y);
}

}  // namespace cellsmith
