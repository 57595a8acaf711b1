#pragma once

#include <cstddef>

/// Input past one of these is refused.
namespace cellsmith::limits {

constexpr int image_side = 16384;
constexpr int samples = 64;
constexpr std::size_t file_bytes = 1 << 20;
constexpr int nesting = 16;
constexpr std::size_t text_bytes = 1000;
constexpr std::size_t layers = 16;
constexpr std::size_t writes = 8;      ///< Of one layer.
constexpr std::size_t tone_steps = 8;  ///< Of one layer or write.
constexpr std::size_t gradient_stops = 16;
constexpr std::size_t curve_points = 12;
constexpr int octaves = 10;
constexpr int cells = 16384;  ///< Across or down.
constexpr double fewest_cells = 0.001;
constexpr int seed = 2147483647;

}  // namespace cellsmith::limits
