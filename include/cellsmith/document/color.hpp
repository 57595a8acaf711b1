#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cellsmith {

/// An sRGB colour, as a document spells it in hexadecimal.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  bool operator==(const Color&) const = default;
};

/// Reads "#rrggbb" or "#rgb", in any letter case and with or without the "#".
std::optional<Color> parse_color(std::string_view text);
std::string to_hex(Color color);

enum class ColorSpace { oklab, linear };
enum class Interpolation { linear, smooth, stepped };

struct Stop {
  double position = 0;
  Color color;
  bool operator==(const Stop&) const = default;
};

struct Gradient {
  ColorSpace space = ColorSpace::oklab;
  Interpolation interpolation = Interpolation::linear;
  std::vector<Stop> stops{{0, {0, 0, 0}}, {1, {255, 255, 255}}};  ///< At least one, in order of position.
  bool operator==(const Gradient&) const = default;
};

/// The three numbers that are mixed in a space: linear light, or the cone roots of shaders/lib/color.glsl.
glm::dvec3 to_space(Color color, ColorSpace space);
Color from_space(glm::dvec3 coordinates, ColorSpace space);

/// The gradient's colour at a position, for swatches and new stops.
Color color_at(const Gradient& gradient, double position);

}  // namespace cellsmith
