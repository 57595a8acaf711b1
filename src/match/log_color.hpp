#pragma once

#include <glm/vec3.hpp>

#include <array>

#include "cellsmith/document/color.hpp"
#include "cellsmith/render/image.hpp"

/// Colours are compared as logarithms of light, because lighting, exposure and tint then only add to them. The three
/// numbers are the lightness, red less green, and blue less green.
namespace cellsmith {

using LogColor = glm::vec3;

/// A picture, as one image of one channel for each of the three.
using Planes = std::array<Image, 3>;

LogColor log_color(Color color);
LogColor log_of_light(glm::vec3 light);

/// The nearest that there is.
Color color_from_log(LogColor color);

/// A quick `srgb_decoded`.
float light_of_code(float code);

Planes planes_of_size(glm::ivec2 size);

/// Both for an image with three channels of sRGB.
Planes log_planes(const Image& image);
Image image_from_log(const Planes& planes);

float mean_of(const Image& plane);
LogColor mean_color(const Planes& planes);

inline LogColor pixel_of(const Planes& planes, size_t index) {
  return {planes[0].values[index], planes[1].values[index], planes[2].values[index]};
}

inline void set_pixel(Planes& planes, size_t index, LogColor color) {
  for (int plane = 0; plane < 3; ++plane) planes[plane].values[index] = color[plane];
}

}  // namespace cellsmith
