#include "plan/octaves.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "document/placing.hpp"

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

glm::dvec2 turned_cells(const Document& document, const Layer& layer, const Noise& noise, const Turn& turn,
                        const Catalog& catalog) {
  const glm::dvec2 upright = cell_counts(document, layer, noise, catalog);
  if (turn.thinning == glm::dvec2(1)) return upright;
  // Staggered rows stay an even number.
  const Operator& source = catalog.source(noise.source);
  const glm::dvec2 unit(1, source.row_height_with(values_of(noise, source)) == 1 ? 1 : 2);
  return unit * glm::max(glm::round(upright * turn.thinning / unit), 1.0);
}

/// The cells that a place of 1 stands for along each axis, from those across and down.
glm::dvec3 with_depth(glm::dvec2 cells, const Document& document, const Layer& layer, const Noise& noise) {
  if (document.domain == Domain::sphere) return glm::dvec3(cells.x / 2, cells.y, cells.x / 2) / std::numbers::pi;
  return {cells, document.domain == Domain::volume ? cells_deep(document, layer, noise) : 1};
}

}  // namespace

std::vector<Octave> octaves_of(const Document& document, const Layer& layer, NoiseRole role, const Catalog& catalog) {
  const Noise& noise = *noise_in(layer, role);
  const bool periodic = repeats(document, layer);
  const bool warp = role == NoiseRole::warp;
  const Fractal fractal = noise.fractal.value_or(Fractal());
  const Turn turn = turn_of(document, layer, catalog);
  const glm::dvec3 base = with_depth(turned_cells(document, layer, noise, turn, catalog), document, layer, noise);
  const glm::dvec3 upright_cells =
      with_depth(cell_counts(document, layer, layer.noise, catalog), document, layer, layer.noise);
  // The offset moves a layer along the picture's axes, however it is turned.
  const glm::dvec3 offset = is_single(layer, catalog) ? glm::dvec3(0) : glm::dvec3(layer.offset, layer.offset_z);
  const bool turned = layer.rotate != 0 && document.domain != Domain::sphere;

  std::vector<Octave> octaves;
  for (int i = 0; i < fractal.octaves; ++i) {
    const std::uint64_t bits = scramble({document.seed, layer.noise.seed, warp ? noise.seed : -1, i});
    const auto part = [bits](int shift, int width) { return static_cast<double>(bits >> shift & ((1U << width) - 1)); };
    glm::dvec3 cells = base * std::pow(fractal.lacunarity, i);
    if (periodic) cells = glm::round(cells);
    glm::dvec3 corner = offset * (cells / upright_cells);
    if (turned) corner = {turn.matrix * glm::dvec2(offset / upright_cells) * glm::dvec2(cells), corner.z};
    // Grids that all met at one corner would show their lines in the sum.
    if (i > 0) corner += glm::dvec3(part(48, 8), part(56, 8), part(20, 8)) / 256.0;
    const glm::dvec3 origin = glm::mod(glm::floor(corner), periodic ? cells : glm::dvec3(endless_period));
    const glm::dvec3 fraction = glm::fract(corner);
    Octave& octave = octaves.emplace_back(Octave{cells, origin, fraction, {part(0, 24), part(24, 24)}});
    if (document.domain == Domain::plane) continue;
    octave.cells_z = cells.z;
    octave.origin_z = origin.z;
    octave.fraction_z = fraction.z;
  }
  return octaves;
}

bool octaves_fade(const std::vector<Octave>& octaves, glm::dvec3 size) {
  const Octave& finest = octaves.back();
  return octaves.size() > 1 &&
         (2 * finest.cells.x > size.x || 2 * finest.cells.y > size.y || 2 * finest.cells_z > size.z);
}

int octaves_showing(const std::vector<Octave>& octaves, glm::dvec3 size) {
  const auto gone = [&](const Octave& octave) {
    return octave.cells.x > size.x || octave.cells.y > size.y || octave.cells_z > size.z;
  };
  return static_cast<int>(std::find_if(octaves.begin() + 1, octaves.end(), gone) - octaves.begin());
}

}  // namespace cellsmith
