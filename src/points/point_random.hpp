#pragma once

#include <glm/vec2.hpp>

#include <cstdint>

namespace cellsmith {

/// The random numbers of one point: SplitMix64 (Steele, Lea and Flood, 2014), whose bits no library can change.
class PointRandom {
 public:
  PointRandom(glm::dvec2 seed, int number, int level)
      : state_(static_cast<std::uint64_t>(seed.x) << 24 | static_cast<std::uint64_t>(seed.y)) {
    state_ = bits() + (static_cast<std::uint64_t>(number) << 1 | static_cast<std::uint64_t>(level));
    state_ = bits();
  }

  /// From 0 up to 1.
  double next() { return static_cast<double>(bits() >> 32) * 0x1p-32; }

 private:
  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  std::uint64_t state_;
};

}  // namespace cellsmith
