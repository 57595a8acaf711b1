#include "match/log_color.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "base/srgb.hpp"

namespace cellsmith {
namespace {

/// Added to all light, as glare adds it to a photo, so that the noise in deep shadows counts for little.
constexpr float glare = 0.02F;

constexpr float red_share = 0.25F;
constexpr float blue_share = 0.08F;

/// A smooth function of 0..1, which is far quicker to look up than to compute.
class Tabulated {
 public:
  explicit Tabulated(float (*function)(float)) {
    for (int i = 0; i < static_cast<int>(values_.size()); ++i) values_[i] = function(static_cast<float>(i) / steps);
  }

  float operator()(float at) const {
    const float place = steps * (at > 0 ? std::min(at, 1.0F) : 0);
    const auto step = static_cast<int>(place);
    return values_[step] + (place - static_cast<float>(step)) * (values_[step + 1] - values_[step]);
  }

 private:
  static constexpr int steps = 1020;
  std::array<float, steps + 2> values_{};
};

float log_of_code(float code) {
  static const Tabulated table([](float at) { return std::log(srgb_decoded(at) + glare); });
  return table(code);
}

float code_of_log(float logarithm) {
  static const float black = std::log(glare);
  static const float range = std::log(1 + glare) - black;
  static const Tabulated table([](float at) { return srgb_encoded(std::exp(black + at * range) - glare); });
  return std::clamp(table((logarithm - black) / range), 0.0F, 1.0F);
}

LogColor opposed(float red, float green, float blue) {
  return {green + red_share * (red - green) + blue_share * (blue - green), red - green, blue - green};
}

glm::vec3 codes_of(LogColor color) {
  const float green = color.x - red_share * color.y - blue_share * color.z;
  return {code_of_log(green + color.y), code_of_log(green), code_of_log(green + color.z)};
}

}  // namespace

float light_of_code(float code) {
  static const Tabulated table(srgb_decoded<float>);
  return table(code);
}

LogColor log_color(Color color) {
  const glm::vec3 codes = glm::vec3(color.red, color.green, color.blue) / 255.0F;
  return opposed(log_of_code(codes.x), log_of_code(codes.y), log_of_code(codes.z));
}

LogColor log_of_light(glm::vec3 light) {
  return opposed(std::log(light.x + glare), std::log(light.y + glare), std::log(light.z + glare));
}

Color color_from_log(LogColor color) {
  const glm::vec3 codes = codes_of(color);
  const auto byte = [](float code) { return static_cast<std::uint8_t>(std::lround(255 * code)); };
  return {byte(codes.x), byte(codes.y), byte(codes.z)};
}

Planes planes_of_size(glm::ivec2 size) { return {Image(size, 1), Image(size, 1), Image(size, 1)}; }

Planes log_planes(const Image& image) {
  Planes planes = planes_of_size(image.size);
  for (size_t i = 0; i < planes[0].values.size(); ++i) {
    const float* codes = &image.values[3 * i];
    set_pixel(planes, i, opposed(log_of_code(codes[0]), log_of_code(codes[1]), log_of_code(codes[2])));
  }
  return planes;
}

Image image_from_log(const Planes& planes) {
  Image image(planes[0].size, 3);
  for (size_t i = 0; i < planes[0].values.size(); ++i) {
    const glm::vec3 codes = codes_of(pixel_of(planes, i));
    for (int channel = 0; channel < 3; ++channel) image.values[3 * i + channel] = codes[channel];
  }
  return image;
}

float mean_of(const Image& plane) {
  return static_cast<float>(std::accumulate(plane.values.begin(), plane.values.end(), 0.0) /
                            static_cast<double>(plane.values.size()));
}

LogColor mean_color(const Planes& planes) { return {mean_of(planes[0]), mean_of(planes[1]), mean_of(planes[2])}; }

}  // namespace cellsmith
