#include "match/statistics.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace cellsmith {
namespace {

/// In pixels. They leave every level about equally blurred, to a deviation of 0.8 of its own pixels.
constexpr float first_blur = 0.7F;
constexpr float level_blur = 0.8F;

/// About what rounding to 8 bits leaves in a plain area. Less than this is no detail.
constexpr float faintest = 0.0008F;

/// The side of the squares within which directions and amounts of detail are summed.
constexpr int block_side = 4;

/// Directions are held as vectors of twice the angle, so that opposite ones add up.
glm::vec2 angles_added(glm::vec2 a, glm::vec2 b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }

struct Block {
  glm::vec2 direction{0};
  float slope_squared = 0;
  float bend = 0;

  void operator+=(const Block& other) {
    direction += other.direction;
    slope_squared += other.slope_squared;
    bend += other.bend;
  }
};

/// Sums over one level's pixels, of its first derivatives (slopes) and its second (bends).
class LevelSums {
 public:
  explicit LevelSums(const Image& plane) : blocks_size_((plane.size - 2) / block_side) {
    const float mean = mean_of(plane);
    const glm::ivec2 corner = (plane.size - blocks_size_ * block_side) / 2;
    for (int down = 0; down < blocks_size_.y; ++down) {
      for (int across = 0; across < blocks_size_.x; ++across) {
        const glm::ivec2 first = corner + block_side * glm::ivec2(across, down);
        Block block;
        for (int i = 0; i < block_side * block_side; ++i)
          block +=
              add(&plane.values[plane.index(first.x + i % block_side, first.y + i / block_side)], plane.size.x, mean);
        blocks_.push_back(block);
        all_ += block;
      }
    }
  }

  /// All but those of colour.
  Traits traits() const {
    const auto count = static_cast<float>(blocks_.size() * block_side * block_side);
    const float floor = count * faintest;
    const float bend = all_.bend + floor;
    const float slope = slope_ + floor;
    const float bend_squared = bend_squared_ + floor * faintest;
    const float slope_squared = all_.slope_squared + floor * faintest;
    const float tone_squared = tone_squared_ + floor * faintest;
    Traits traits{};
    traits[trait::contrast] = std::log(bend / count);
    traits[trait::smoothness] = std::log(slope / bend);
    traits[trait::skew] = skew_ / bend_squared;
    traits[trait::sparseness] = std::log(bend_squared * count / (bend * bend));
    traits[trait::edginess] = std::log(slope_squared * count / (slope * slope));
    traits[trait::line_sign] = line_sign_ / bend_squared;
    traits[trait::spot_sign] = spot_sign_ / bend_squared;
    traits[trait::lininess] = lines_ / bend_squared;
    traits[trait::coherence] = agreement(1) / slope_squared;
    traits[trait::straightness] = agreement(3) / slope_squared;
    traits[trait::grain] = glm::length(all_.direction) / slope_squared;
    traits[trait::squareness] = glm::length(fourfold_) / slope_squared;
    traits[trait::hexagonality] = glm::length(sixfold_) / slope_squared;
    traits[trait::rough_side] = bend_by_tone_ / (bend * std::sqrt(tone_squared / count));
    traits[trait::tone_skew] = tone_skew_ / tone_squared;
    traits[trait::tone_flatness] = tone_ / std::sqrt(tone_squared * count);
    traits[trait::patchiness] = unevenness() / bend;
    traits[trait::uprightness] = all_.direction.x / slope_squared;
    traits[trait::axiality] = fourfold_.x / slope_squared;
    return traits;
  }

 private:
  /// The stencils are weighted so that no direction is favoured.
  Block add(const float* at, int stride, float mean) {
    const float* up = at - stride;
    const float* down = at + stride;
    const float falling = down[1] - up[-1];
    const float rising = up[1] - down[-1];
    const glm::vec2 slope((4 * (at[1] - at[-1]) + falling + rising) / 12, (4 * (*down - *up) + falling - rising) / 12);
    const float bend_across = at[1] + at[-1] - 2 * *at;
    const float bend_down = *up + *down - 2 * *at;
    const float bowl = bend_across + bend_down;
    const float saddle = glm::length(glm::vec2(bend_across - bend_down, (down[1] + up[-1] - up[1] - down[-1]) * 0.6F));
    const float bend_squared = bowl * bowl + saddle * saddle;
    const float bend = std::sqrt(bend_squared);
    const float slope_squared = glm::dot(slope, slope);
    const glm::vec2 twofold = angles_added(slope, slope);
    const glm::vec2 unit = twofold * (1 / (slope_squared + 1e-12F));
    const glm::vec2 fourfold = angles_added(twofold, unit);
    const float tone = *at - mean;

    slope_ += std::sqrt(slope_squared);
    fourfold_ += fourfold;
    sixfold_ += angles_added(fourfold, unit);
    bend_squared_ += bend_squared;
    skew_ += bowl * std::abs(bowl);
    line_sign_ += bowl * saddle;
    spot_sign_ += bowl * std::max(std::abs(bowl) - saddle, 0.0F);
    lines_ += std::abs(bowl) * saddle;
    bend_by_tone_ += bend * tone;
    tone_ += std::abs(tone);
    tone_squared_ += tone * tone;
    tone_skew_ += tone * std::abs(tone);
    return {twofold, slope_squared, bend};
  }

  /// The directions' lengths, once they have been summed over squares of this many blocks a side.
  float agreement(int side) const {
    const glm::ivec2 size = (blocks_size_ + side - 1) / side;
    std::vector<glm::vec2> sums(static_cast<size_t>(size.x) * size.y, glm::vec2(0));
    for (int y = 0; y < blocks_size_.y; ++y) {
      for (int x = 0; x < blocks_size_.x; ++x)
        sums[y / side * size.x + x / side] += blocks_[y * blocks_size_.x + x].direction;
    }
    float total = 0;
    for (const glm::vec2 sum : sums) total += glm::length(sum);
    return total;
  }

  float unevenness() const {
    const float mean = all_.bend / static_cast<float>(blocks_.size());
    float total = 0;
    for (const Block& block : blocks_) total += std::abs(block.bend - mean);
    return total;
  }

  glm::ivec2 blocks_size_;
  std::vector<Block> blocks_;
  Block all_;
  glm::vec2 fourfold_{0};
  glm::vec2 sixfold_{0};
  float slope_ = 0;
  float bend_squared_ = 0;
  float skew_ = 0;
  float line_sign_ = 0;
  float spot_sign_ = 0;
  float lines_ = 0;
  float bend_by_tone_ = 0;
  float tone_ = 0;
  float tone_squared_ = 0;
  float tone_skew_ = 0;
};

/// From the steps between diagonal neighbours, of which every other row is enough.
void add_color_traits(const Planes& level, Traits& traits) {
  const glm::ivec2 size = level[0].size;
  glm::vec3 squares(0);
  glm::vec3 with_lightness(0);
  float floor = 0;
  for (int y = 1; y < size.y; y += 2) {
    for (int x = 1; x < size.x; ++x) {
      const int turn = x % 2;
      const LogColor step =
          pixel_of(level, level[0].index(x, y - turn)) - pixel_of(level, level[0].index(x - 1, y - 1 + turn));
      squares += step * step;
      with_lightness += step * step.x;
      floor += 4 * faintest * faintest;
    }
  }
  const float hue = std::sqrt(squares.y + squares.z);
  const float lightness = std::sqrt(squares.x + floor);
  traits[trait::colorfulness] = hue / (hue + lightness);
  traits[trait::reddening] = with_lightness.y / (lightness * (hue + lightness));
  traits[trait::bluing] = with_lightness.z / (lightness * (hue + lightness));
}

bool is_grey(const Planes& picture) {
  // Less than one level of 255 in a middle grey.
  constexpr double faintest_hue = 0.012;
  double hue = 0;
  for (size_t i = 0; i < picture[0].values.size(); ++i)
    hue += std::abs(picture[1].values[i]) + std::abs(picture[2].values[i]);
  return hue < faintest_hue * static_cast<double>(picture[0].values.size());
}

}  // namespace

Statistics statistics_of(const Planes& picture) {
  const glm::ivec2 size = picture[0].size;
  Statistics statistics{.first_level = first_level_of(size), .mean = mean_color(picture), .grey = is_grey(picture)};
  Planes level;
  for (int index = statistics.first_level; index < level_count; ++index) {
    const bool first = index == statistics.first_level;
    for (size_t plane = 0; plane < level.size(); ++plane)
      level[plane] =
          blurred_to((first ? picture : level)[plane], level_size(size, index), first ? first_blur : level_blur);
    statistics.levels[index] = LevelSums(level[0]).traits();
    add_color_traits(level, statistics.levels[index]);
  }
  return statistics;
}

}  // namespace cellsmith
