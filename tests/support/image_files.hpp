#pragma once

#include <fmt/format.h>

#include <cmath>
#include <random>

#include "support/process.hpp"

/// Image files that are written by other code than the program's.
namespace cellsmith::test {

/// Each value is one of `levels` + 1 even steps.
inline Image random_image(glm::ivec2 size, int channels, unsigned levels = 255) {
  std::mt19937 random(7);
  Image image(size, channels);
  for (float& value : image.values) value = static_cast<float>(random() % (levels + 1)) / static_cast<float>(levels);
  return image;
}

/// Through ImageMagick, from 1, 3 or 4 channels. The extension gives the format.
inline std::filesystem::path write_image(const std::filesystem::path& path, const Image& image,
                                         const std::vector<std::string>& options = {"-depth", "8"}) {
  std::string bytes;
  for (const float value : image.values) {
    const long level = std::lround(value * 65535.0);
    bytes += {static_cast<char>(level / 256), static_cast<char>(level % 256)};
  }
  const ScratchFolder folder;
  const std::string layout = image.channels == 1 ? "gray:" : image.channels == 3 ? "rgb:" : "rgba:";
  std::vector<std::string> command{"convert", "-size", fmt::format("{}x{}", image.size.x, image.size.y), "-depth", "16",
                                   "-endian", "MSB",   layout + folder.write("raw", bytes).string()};
  command.insert(command.end(), options.begin(), options.end());
  command.push_back(path);
  if (const Outcome outcome = run(command); outcome.status != 0) throw std::runtime_error(outcome.errors);
  return path;
}

}  // namespace cellsmith::test
