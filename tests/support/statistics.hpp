#pragma once

#include <functional>

#include "base/rect.hpp"
#include "cellsmith/render/image.hpp"

/// Measures of images. A value that is not a number spoils each of them, so that no comparison passes.
namespace cellsmith::test {

/// One channel, from a function of the place of each pixel's middle, 0 to 1 across and down.
Image image_of(glm::ivec2 size, const std::function<double(double x, double y)>& value);

Image channel_of(const Image& image, int channel);
Image first_channels(const Image& image, int count);

/// Wraps round the image's sides.
Image crop(const Image& image, Rect area);

/// Each pixel is the mean of a square of `factor` x `factor`.
Image shrunk(const Image& image, int factor);

double lowest(const Image& image);
double highest(const Image& image);
double mean(const Image& image);
double deviation(const Image& image);
double correlation(const Image& first, const Image& second);

/// These three throw for images of different shapes.
double largest_difference(const Image& first, const Image& second);
double mean_difference(const Image& first, const Image& second);
double share_differing(const Image& first, const Image& second, double tolerance);

/// The largest difference between neighbouring pixels, not counting those across the image's sides.
double largest_step(const Image& image);

/// How far the pairs (first, second) are from filling the unit square evenly: chi-squared over
/// `bins` x `bins`, in standard deviations from what chance gives.
double unevenness(const Image& first, const Image& second, int bins);

/// The transfer function of IEC 61966-2-1.
double srgb_encoded(double light);
double srgb_decoded(double code);

}  // namespace cellsmith::test
