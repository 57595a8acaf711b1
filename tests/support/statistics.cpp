#include "support/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace cellsmith::test {
namespace {

Image differences(const Image& first, const Image& second) {
  if (first.size != second.size || first.channels != second.channels)
    throw std::invalid_argument("the images differ in shape");
  Image result = first;
  for (size_t i = 0; i < result.values.size(); ++i) result.values[i] = std::abs(first.values[i] - second.values[i]);
  return result;
}

double covariance(const Image& first, const Image& second) {
  const double first_mean = mean(first);
  const double second_mean = mean(second);
  double sum = 0;
  for (size_t i = 0; i < first.values.size(); ++i)
    sum += (first.values[i] - first_mean) * (second.values.at(i) - second_mean);
  return sum / static_cast<double>(first.values.size());
}

}  // namespace

Image image_of(glm::ivec2 size, const std::function<double(double, double)>& value) {
  Image image(size, 1);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x)
      image.values[image.index(x, y)] = static_cast<float>(value((x + 0.5) / size.x, (y + 0.5) / size.y));
  }
  return image;
}

Image channel_of(const Image& image, int channel) {
  Image result(image.size, 1);
  for (size_t i = 0; i < result.values.size(); ++i) result.values[i] = image.values[i * image.channels + channel];
  return result;
}

Image first_channels(const Image& image, int count) {
  Image result(image.size, count);
  for (size_t i = 0; i < result.values.size(); ++i)
    result.values[i] = image.values[i / count * image.channels + i % count];
  return result;
}

Image crop(const Image& image, Rect area) {
  Image result(area.size, image.channels);
  const glm::ivec2 start = area.origin % image.size + image.size;
  for (int y = 0; y < area.size.y; ++y) {
    for (int x = 0; x < area.size.x; ++x) {
      const glm::ivec2 from = (start + glm::ivec2(x, y)) % image.size;
      for (int c = 0; c < image.channels; ++c) result.values[result.index(x, y) + c] = image.at(from.x, from.y, c);
    }
  }
  return result;
}

Image shrunk(const Image& image, int factor) {
  Image result(image.size / factor, image.channels);
  const float share = 1 / static_cast<float>(factor * factor);
  for (int y = 0; y < result.size.y * factor; ++y) {
    for (int x = 0; x < result.size.x * factor; ++x) {
      for (int c = 0; c < image.channels; ++c)
        result.values[result.index(x / factor, y / factor) + c] += share * image.at(x, y, c);
    }
  }
  return result;
}

double lowest(const Image& image) { return std::isnan(mean(image)) ? NAN : std::ranges::min(image.values); }

double highest(const Image& image) { return std::isnan(mean(image)) ? NAN : std::ranges::max(image.values); }

double mean(const Image& image) {
  return std::accumulate(image.values.begin(), image.values.end(), 0.0) / static_cast<double>(image.values.size());
}

double deviation(const Image& image) { return std::sqrt(covariance(image, image)); }

double correlation(const Image& first, const Image& second) {
  return covariance(first, second) / (deviation(first) * deviation(second));
}

double largest_difference(const Image& first, const Image& second) { return highest(differences(first, second)); }

double mean_difference(const Image& first, const Image& second) { return mean(differences(first, second)); }

double share_differing(const Image& first, const Image& second, double tolerance) {
  Image apart = differences(first, second);
  if (std::isnan(mean(apart))) return NAN;
  for (float& value : apart.values) value = value > tolerance ? 1 : 0;
  return mean(apart);
}

double largest_step(const Image& image) {
  const auto along = [&](glm::ivec2 step) {
    return largest_difference(crop(image, {.size = image.size - step}), crop(image, {step, image.size - step}));
  };
  return std::max(along({1, 0}), along({0, 1}));
}

double unevenness(const Image& first, const Image& second, int bins) {
  const auto bin = [bins](double value) { return static_cast<int>(value * bins); };
  std::vector<double> counts(bins * bins);
  for (size_t i = 0; i < first.values.size(); ++i) ++counts.at(bin(first.values[i]) * bins + bin(second.values.at(i)));
  const double expected = static_cast<double>(first.values.size()) / (bins * bins);
  double chi_squared = 0;
  for (const double count : counts) chi_squared += (count - expected) * (count - expected) / expected;
  const double freedom = bins * bins - 1;
  return (chi_squared - freedom) / std::sqrt(2 * freedom);
}

double srgb_encoded(double light) {
  return light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
}

double srgb_decoded(double code) { return code <= 0.04045 ? code / 12.92 : std::pow((code + 0.055) / 1.055, 2.4); }

}  // namespace cellsmith::test
