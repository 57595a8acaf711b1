#include "editor/model/texture_bytes.hpp"

#include <algorithm>

namespace cellsmith::editor {

std::vector<glm::u8vec4> texture_bytes(const Image& image) {
  std::vector<glm::u8vec4> pixels(image.values.size() / image.channels);
  for (size_t i = 0; i < pixels.size(); ++i) {
    const auto byte = [&](int channel) {
      const float value = image.values[i * image.channels + std::min(channel, image.channels - 1)];
      return 255 * std::clamp(value, 0.0F, 1.0F) + 0.5F;
    };
    pixels[i] = glm::u8vec4(byte(0), byte(1), byte(2), image.channels == 4 ? byte(3) : 255);
  }
  return pixels;
}

}  // namespace cellsmith::editor
