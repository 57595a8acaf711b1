#include "support/continuity.hpp"

#include <gtest/gtest.h>

#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

/// Of a source with this value, which is written only to a map that few documents use.
std::string seams_with(std::string_view expression) {
  Renderer own = renderer_with(
      {{"sources/faulty.glsl",
        fmt::format(
            "#include \"../lib/grid.glsl\"\nNoise faulty_noise(vec2 p, Grid grid) {{ return plain_noise({}); }}",
            expression)}});
  return seams_of(
      own, document_with(
               R"({"source": "faulty", "motion": {"amount": 1}, "writes": [{"map": "opacity"}]}, {"source": "flat"})",
               own.catalog()));
}

TEST(Continuity, FindsEachKindOfFaultAndNoOther) {
  EXPECT_EQ(seams_with("fract(p.x + p.y + grid.phase)"), "");
  EXPECT_EQ(seams_with("fract(p.x * 0.3)"), "across");
  EXPECT_EQ(seams_with("fract(p.y * 0.3)"), "down");
  EXPECT_EQ(seams_with("fract(grid.phase * 0.3)"), "loop");
}

TEST(Continuity, FindsASeamAlongEachAxisOfAVolume) {
  Renderer own = renderer_with({{"sources/leaning.glsl", R"(#include "../lib/grid3.glsl"
      uniform float leaning_x;  // @range 0 1 @default 0
      uniform float leaning_y;  // @range 0 1 @default 0
      uniform float leaning_z;  // @range 0 1 @default 0
      Noise leaning_noise3(vec3 p, Grid3 grid) { return plain_noise(fract(dot(p, vec3(leaning_x, leaning_y, leaning_z)))); })"}});
  const auto faults = [&](std::string_view domain, std::string_view axis) {
    const std::string text = fmt::format(
        R"({{"cellsmith": 2, "domain": "{}", "layers": [{{"source": "leaning", "params": {{"{}": 0.3}}}}]}})", domain,
        axis);
    return seams_of(own, parse_document(text, "test", own.catalog()));
  };
  EXPECT_EQ(faults("volume", "x"), "across");
  EXPECT_EQ(faults("volume", "y"), "down");
  EXPECT_EQ(faults("volume", "z"), "deep");
  EXPECT_EQ(faults("sphere", "y"), "");
}

}  // namespace
}  // namespace cellsmith::test
