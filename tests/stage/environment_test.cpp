#include "stage/environment.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <numbers>

#include "render/lit_picture.hpp"
#include "support/files.hpp"
#include "support/stage_files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// The green of the middle of a shape.
Image seen_middle(const Document& document, const LitView& view, const Stage& stage = {}) {
  Image whole;
  draw_lit_picture(renderer().pipeline(), document, view, stage, {96, 96}, 0, [&](const Image& band) { whole = band; });
  return crop(channel_of(whole, 1), {{24, 24}, {48, 48}});
}

Stage lit_by(const std::string& hdr) { return load_stage({ScratchFolder().write("light.hdr", hdr)}); }

TEST(EnvironmentLight, ShowsInAPuddleAndNotInDryMud) {
  for (const Lighting lighting : {Lighting::studio, Lighting::sky, Lighting::sunset, Lighting::interior}) {
    const LitView view{.shape = Shape::plane, .lighting = lighting};
    const Image wet = seen_middle(even_material("#282018", 0.03, 0), view);
    const Image dry = seen_middle(even_material("#282018", 0.9, 0), view);
    EXPECT_GT(highest(wet) - lowest(wet), 0.04) << static_cast<int>(lighting);
    EXPECT_LT(highest(dry) - lowest(dry), 0.015) << static_cast<int>(lighting);
  }
}

TEST(EnvironmentLight, BlursAsAMetalGetsRougher) {
  double sharper = 1;
  for (const double roughness : {0.0, 0.17, 0.33, 0.5, 1.0}) {
    const double step = largest_step(seen_middle(even_material("#c0c0c0", roughness, 1), {}));
    EXPECT_LT(step, sharper) << roughness;
    sharper = step;
  }
  EXPECT_LT(sharper, 0.02);
}

TEST(EnvironmentLight, ThatIsEvenComesBackWholeFromEveryWhiteSurface) {
  const Stage furnace = lit_by(hdr_of(16, [](double, double) { return 5; }));
  const double expected = mean(seen_middle(even_material("#ffffff", 0, 1), {}, furnace));
  EXPECT_GT(expected, 0.85);
  for (const auto& [roughness, metallic] : {std::pair(0.0, 0.0), {0.25, 1}, {0.55, 0.5}, {1, 0}, {1, 1}}) {
    const Image seen = seen_middle(even_material("#ffffff", roughness, metallic), {.zoom = 0.65F}, furnace);
    EXPECT_NEAR(lowest(crop(seen, {{8, 8}, {32, 32}})), expected, 1.1 / 255) << roughness << " " << metallic;
    EXPECT_NEAR(highest(seen), expected, 1.1 / 255) << roughness << " " << metallic;
  }
}

TEST(EnvironmentLight, HasNoSeamAtTheWrapOrThePolesAndTurnsWithTheLight) {
  const Stage smooth = lit_by(hdr_of(128, [](double x, double y) {
    return 1.2 + std::sin(2 * std::numbers::pi * x) * std::sin(std::numbers::pi * y) +
           0.15 * std::cos(std::numbers::pi * y);
  }));
  for (const double roughness : {0.0, 0.4, 1.0}) {
    const Document metal = even_material("#a0a0a0", roughness, 1);
    // Between them these bring each pole and each side to the middle of the sphere.
    for (const glm::vec2 light : {glm::vec2(-90, 38), glm::vec2(90, 38), glm::vec2(0, -52), glm::vec2(0, 128)})
      EXPECT_LT(largest_step(seen_middle(metal, {.light = light, .zoom = 1.5F}, smooth)), 0.02) << roughness;
  }
  for (const float turn : {-80.0F, 80.0F}) {
    const Image seen = seen_middle(even_material("#a0a0a0", 0, 1), {.light{turn, 38}}, smooth);
    EXPECT_GT((seen.at(47, 24) - seen.at(0, 24)) * turn / 80, 0.2);
  }
}

TEST(EnvironmentLight, GivesASmallSunsDiffuseLightByTheCosine) {
  const glm::vec3 sun = direction_at({30, 70});
  const EnvironmentMap map =
      prefilter([&](glm::vec3 from) { return glm::vec3(glm::dot(from, sun) > 0.9998F ? 1e4F : 0); }, 1)
          .value_or(EnvironmentMap());
  EXPECT_LT(glm::distance(map.lean, sun), 0.005);
  EXPECT_NEAR(map.heading, 30, 1);
  // The roughest map is the last in its row, and the diamond in its middle is the upper half of the sphere.
  const float peak = 1 / (0.4F + 0.7F / 4);
  for (int y = 8; y < 24; ++y) {
    for (int x = 8; x < 24; ++x) {
      const glm::vec2 at = glm::vec2(x, y) / 15.5F - 1.0F;
      const glm::vec3 normal = glm::normalize(glm::vec3(at.x, 1 - std::abs(at.x) - std::abs(at.y), at.y));
      ASSERT_NEAR(map.texels.at((512 + y) * 512 + 288 + x).g, peak * std::max(glm::dot(normal, sun), 0.0F), 0.025);
    }
  }
}

}  // namespace
}  // namespace cellsmith::test
