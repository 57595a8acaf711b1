#include "editor/model/reference_photo.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <chrono>
#include <new>
#include <utility>

#include "base/fail.hpp"
#include "editor/model/texture_bytes.hpp"
#include "image/image_bytes.hpp"
#include "image/mipmaps.hpp"
#include "image/photo.hpp"

namespace cellsmith::editor {

glm::ivec2 ReferencePhoto::Level::pixel_of(glm::vec2 place) const {
  return glm::min(glm::ivec2(glm::clamp(place, 0.0F, 1.0F) * glm::vec2(size)), size - 1);
}

Color ReferencePhoto::Level::at(glm::ivec2 pixel) const {
  const glm::ivec2 inside = glm::clamp(pixel, glm::ivec2(0), size - 1);
  const glm::u8vec4 bytes = pixels[static_cast<size_t>(inside.y) * size.x + inside.x];
  return {bytes.r, bytes.g, bytes.b};
}

Color ReferencePhoto::Level::color_round(glm::ivec2 pixel) const {
  glm::dvec3 light(0);
  for (int y = -eyedropper_reach; y <= eyedropper_reach; ++y) {
    for (int x = -eyedropper_reach; x <= eyedropper_reach; ++x)
      light += to_space(at(pixel + glm::ivec2(x, y)), ColorSpace::linear);
  }
  constexpr double side = 2 * eyedropper_reach + 1;
  return from_space(light / (side * side), ColorSpace::linear);
}

ReferencePhoto::ReferencePhoto(const std::filesystem::path& path) : file(path) {
  const Image image = load_photo(path, largest_level_side);
  size = upright_size(read_image_bytes(path));
  for (const glm::ivec2 sides : mipmap_sizes(image.size)) levels.push_back({sides, {}});
  levels.front().pixels = texture_bytes(image);
  MipChain chain({image.size, 1});
  PixelRow row(image.size.x);
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) row[x] = levels.front().pixels[static_cast<size_t>(y) * image.size.x + x];
    chain.add(row, [&](int level, int /*y*/, const PixelRow& smaller) {
      for (const glm::vec4& pixel : smaller) levels[level].pixels.emplace_back(pixel + 0.5F);
    });
  }
}

size_t ReferencePhoto::level_for(float width) const {
  size_t level = 0;
  while (level + 1 < levels.size() && static_cast<float>(levels[level + 1].size.x) >= width) ++level;
  return level;
}

const ReferencePhoto::Level& ReferencePhoto::level_showing(glm::vec2 share, float side) const {
  const glm::vec2 sides = glm::abs(share) * glm::vec2(size);
  return levels[level_for(side * static_cast<float>(size.x) / std::max({sides.x, sides.y, 1.0F}))];
}

Image ReferencePhoto::crop(const PhotoRegion& region, float side) const {
  const Level& level = level_showing(region.high() - region.low(), side);
  const glm::ivec2 first = level.pixel_of(region.low());
  Image image(level.pixel_of(region.high()) - first + 1, 3);
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) {
      const Color color = level.at(first + glm::ivec2(x, y));
      const glm::vec3 shares = glm::vec3(color.red, color.green, color.blue) / 255.0F;
      for (int channel = 0; channel < 3; ++channel) image.values[image.index(x, y) + channel] = shares[channel];
    }
  }
  return image;
}

void PhotoLoader::start(const std::filesystem::path& file) {
  wanted_ = file;
  // Letting go of a future would wait for its thread.
  outdated_ = reading_.valid();
  if (!outdated_) read_wanted();
}

void PhotoLoader::read_wanted() {
  reading_ = std::async(std::launch::async, [file = wanted_] {
    try {
      return std::make_shared<const ReferencePhoto>(file);
    } catch (const std::bad_alloc&) {
      fail("there is not enough memory to read {}", file.string());
    }
  });
}

std::shared_ptr<const ReferencePhoto> PhotoLoader::take() {
  if (!reading_.valid() || reading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return nullptr;
  auto done = std::exchange(reading_, {});
  if (wanted_.empty()) return nullptr;
  if (std::exchange(outdated_, false)) {
    read_wanted();
    return nullptr;
  }
  wanted_.clear();
  return done.get();
}

}  // namespace cellsmith::editor
