// A user's source with a function of three coordinates: drawn, listed and taken out.
#include <gmock/gmock.h>

#include "base/embedded.hpp"
#include "glsl/library/source_copy.hpp"
#include "standalone/hosts.hpp"
#include "standalone/solids.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class SolidSource : public testing::Test {
 protected:
  /// The JSON of a layer that draws the text. Each needs a name of its own, since a file is read once.
  std::string layer_of(const std::string& name, std::string_view text) const {
    return fmt::format(R"({{"source": "{}", "cells": 3}})", folder_.write(name, text).string());
  }

  Document volume_of(const std::string& name, std::string_view text) const {
    return volume_with(layer_of(name, text), renderer().catalog());
  }

  static Image height_of(const Document& document, double depth = 0.5) {
    return renderer().render(document, Map::height, {.section{.depth = depth}});
  }

 private:
  ScratchFolder folder_;
};

TEST_F(SolidSource, OfTheManualFindsTheBuiltInCellsAndComesOut) {
  const Document own = volume_of("manual.glsl", manuals_block("own-sources.md", "glsl", 2));
  const Document built_in =
      volume_with(R"({"source": "cellular", "cells": 3, "params": {"output": "f1", "jitter": 1}})");
  const Image distance = height_of(built_in);
  const Image drawn = height_of(own);
  const Image expected = image_of(own.size, [&](double x, double y) {
    return std::max(1 - distance.at(static_cast<int>(x * own.size.x), static_cast<int>(y * own.size.y), 0) / 0.6, 0.0);
  });
  EXPECT_LT(largest_difference(drawn, expected), 1e-4);
  EXPECT_EQ(renderer().solid_points(own, 0).points, renderer().solid_points(built_in, 0).points);
  const std::string shader = generate_shader(renderer(), own, {ShaderDialect::es100, Map::height}).text;
  EXPECT_LT(largest_difference(view(shader, ShaderDialect::es100, own.size, 0, 1), drawn), 1e-4);
}

TEST_F(SolidSource, TheStarterFillsAVolumeAndTilesInDepth) {
  const Document spots = volume_of("spots.glsl", embedded_file("assets/starters/source.glsl"));
  EXPECT_GT(mean_difference(height_of(spots, 0), height_of(spots, 0.5)), 0.05);
  EXPECT_LT(largest_difference(height_of(spots, 0), height_of(spots, 1)), 1e-4);
  EXPECT_THAT(error_of([&] { renderer().solid_points(spots, 0); }), HasSubstr("has no feature points"));
}

TEST_F(SolidSource, ACopyOfABuiltInOneDrawsTheSame) {
  const std::string copy = source_copy(ShaderLibrary(), "value", Domain::volume).value_or("");
  EXPECT_LT(largest_difference(height_of(volume_of("copy.glsl", copy)),
                               height_of(volume_with(R"({"source": "value", "cells": 3})"))),
            1e-5);
}

TEST_F(SolidSource, SaysWhichFunctionItLacks) {
  const std::string flat = "Noise a_noise(vec2 p, Grid grid) { return plain_noise(p.x); }\n";
  const std::string solid = "Noise a_noise3(vec3 p, Grid3 grid) { return plain_noise(p.z); }\n";
  EXPECT_THAT(error_of([&] { height_of(volume_of("flat.glsl", flat)); }),
              AllOf(HasSubstr("flat.glsl"), HasSubstr("in a volume"), HasSubstr("NAME_noise3(vec3 p, Grid3 grid)")));
  EXPECT_THAT(error_of([&] { height_of(document_with(layer_of("solid.glsl", solid), renderer().catalog())); }),
              AllOf(HasSubstr("solid.glsl"), HasSubstr("in a plane"), HasSubstr("NAME_noise(vec2 p, Grid grid)")));
  const Document both = volume_of(
      "both.glsl", "// @points\n" + flat + solid + "vec3 a_point(vec2 cell, Grid grid) { return vec3(0.0); }");
  EXPECT_THAT(error_of([&] { renderer().solid_points(both, 0); }),
              AllOf(HasSubstr("both.glsl"), HasSubstr("vec3 a_point3(vec3 cell, Grid3 grid)")));
}

TEST_F(SolidSource, HasItsErrorsToldByFileAndLine) {
  const Document slip = volume_of("slip.glsl", "\nNoise a_noise3(vec3 p, Grid3 grid) {\n  return plain_noise(q.z);\n}");
  EXPECT_THAT(error_of([&] { height_of(slip); }), HasSubstr("slip.glsl:3"));
}

TEST_F(SolidSource, IsNotSeenInAFileWithAGrid3OfItsOwn) {
  const Document older = document_with(layer_of("older.glsl", R"(
      struct Grid3 { float level; };
      Noise older_noise3(vec3 p, Grid3 grid) { return plain_noise(p.z * grid.level); }
      Noise older_noise(vec2 p, Grid grid) { return older_noise3(vec3(p, 0.5), Grid3(0.5)); })"),
                                       renderer().catalog());
  EXPECT_NEAR(mean(height_of(older)), 0.25, 1e-4);
}

}  // namespace
}  // namespace cellsmith::test
