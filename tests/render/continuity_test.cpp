#include "cellsmith/render/continuity.hpp"

#include <gtest/gtest.h>

#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

/// Of a source with this value, which is written only to a map that few documents use.
Continuity continuity_of(std::string_view expression) {
  Renderer own = renderer_with(
      {{"sources/faulty.glsl",
        fmt::format(
            "#include \"../lib/grid.glsl\"\nNoise faulty_noise(vec2 p, Grid grid) {{ return plain_noise({}); }}",
            expression)}});
  return measure_continuity(
      own, document_with(
               R"({"source": "faulty", "motion": {"amount": 1}, "writes": [{"map": "opacity"}]}, {"source": "flat"})",
               own.catalog()));
}

TEST(Continuity, FindsEachKindOfFaultAndNoOther) {
  const auto faults = [](const Continuity& found) {
    return std::array{found.across > Continuity::tolerance, found.down > Continuity::tolerance,
                      found.loop > Continuity::tolerance};
  };
  EXPECT_EQ(faults(continuity_of("fract(p.x + p.y + grid.phase)")), (std::array{false, false, false}));
  EXPECT_EQ(faults(continuity_of("fract(p.x * 0.3)")), (std::array{true, false, false}));
  EXPECT_EQ(faults(continuity_of("fract(p.y * 0.3)")), (std::array{false, true, false}));
  EXPECT_EQ(faults(continuity_of("fract(grid.phase * 0.3)")), (std::array{false, false, true}));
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
    const Continuity found = measure_continuity(own, parse_document(text, "test", own.catalog()));
    return std::array{found.across > Continuity::tolerance, found.down > Continuity::tolerance,
                      found.deep > Continuity::tolerance};
  };
  EXPECT_EQ(faults("volume", "x"), (std::array{true, false, false}));
  EXPECT_EQ(faults("volume", "y"), (std::array{false, true, false}));
  EXPECT_EQ(faults("volume", "z"), (std::array{false, false, true}));
  EXPECT_EQ(faults("sphere", "y"), (std::array{false, false, false}));
}

}  // namespace
}  // namespace cellsmith::test
