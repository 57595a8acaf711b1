// What holds for every filter.
#include <gtest/gtest.h>

#include <array>
#include <ostream>

#include "render/job.hpp"
#include "shaders/filtered.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

struct FilterCase {
  std::string type;
  std::string more;  ///< Its other keys, each after a comma.
};

void PrintTo(const FilterCase& filter, std::ostream* out) { *out << filter.type; }  // NOLINT(*-identifier-naming)

/// Erosion has promises of its own, and `combine` has no reach.
const std::vector<FilterCase> filter_cases{{"blur", ""},
                                           {"distance", ""},
                                           {"grow", ""},
                                           {"sharpen", ""},
                                           {"shrink", ""},
                                           {"smear", R"(, "by": "driver", "mode": "min")"},
                                           {"streak", R"(, "by": "driver", "angle": 250, "fade": 0, "runs": "dark")"},
                                           {"warp", R"(, "by": "driver", "mode": "downhill")"}};

class EveryFilter : public testing::TestWithParam<FilterCase> {
 protected:
  static const FilterNeeds& needs() { return catalog().filter(GetParam().type).needs; }

  /// The filter, set to look so far in picture widths.
  static std::string reaching(double reach) {
    return fmt::format(R"({{"type": "{}", "{}": {} {}}})", GetParam().type, needs().reach_key, reach / needs().reach,
                       GetParam().more);
  }

  /// In a picture of this size, the first is drawn with each tile and the second is drawn whole.
  static constexpr std::array reaches{0.12, 0.25};
  static constexpr glm::ivec2 size{96, 64};

  /// Steep enough for every filter to change it.
  static Document hills(glm::ivec2 pixels = size) { return land_of(pixels, {"layers.land.range=[0.4, 0.6]"}); }
};

TEST_P(EveryFilter, ShowsNoTraceOfTheTiles) {
  for (const double reach : {0.01, reaches[0], reaches[1]}) {
    const Document document = with_filters(land_of({97, 61}, {"layers.land.range=[0.5, 0.5]"}), reaching(reach));
    const Image pieces = drawn_in_tiles(document, Map::height, {.tile_size{37, 23}});
    EXPECT_LT(largest_difference(pieces, height_of(document)), 1e-5) << reach;
  }
}

TEST_P(EveryFilter, WrapsRoundTheTile) {
  const Document moved = changed(hills(), {"layers.land.offset=[1.5, 1]", "layers.driver.offset=[2, 1.5]"});
  for (const double reach : reaches) {
    const Image expected = crop(filtered(hills(), reaching(reach)), {size / 2, size});
    EXPECT_LT(largest_difference(filtered(moved, reaching(reach)), expected), 3e-3) << reach;
  }
}

TEST_P(EveryFilter, FollowsItsLayerRoundTheLoop) {
  const Document moving = changed(hills(), {"layers.land.motion.scroll=[1, 0]", "layers.driver.motion.scroll=[1, 0]"});
  for (const double reach : reaches) {
    Job job(renderer().pipeline(), with_filters(moving, reaching(reach)), {Map::height}, {});
    const auto at = [&](double phase) {
      Image frame(size, 1);
      job.set_moment({phase});
      job.evaluate({.size = size});
      job.read(Map::height, frame, {0, 0});
      return frame;
    };
    const Image first = at(0);
    EXPECT_LT(largest_difference(at(0.5), crop(first, {{size.x / 2, 0}, size})), 3e-3) << reach;
    EXPECT_LT(largest_difference(at(1), first), 1e-5) << reach;
  }
}

TEST_P(EveryFilter, MatchesTheNextPictureWhenNothingTiles) {
  const Document here = changed(hills(), {"tile=false"});
  const Document beside = changed(here, {"layers.land.offset=[1.5, 1]", "layers.driver.offset=[2, 1.5]"});
  for (const double reach : reaches) {
    EXPECT_LT(largest_difference(crop(filtered(here, reaching(reach)), {size / 2, size / 2}),
                                 crop(filtered(beside, reaching(reach)), {{0, 0}, size / 2})),
              3e-3)
        << reach;
  }
}

TEST_P(EveryFilter, LooksTheSameAtAnySize) {
  const Image small = filtered(hills(), reaching(0.25));
  const Image large = filtered(hills(5 * size), reaching(0.25));
  const double effect = mean_difference(small, height_of(hills()));
  EXPECT_GT(effect, 0.005);
  // Mixing pixels softens the small picture a little, whatever the filter does.
  EXPECT_LT(mean_difference(shrunk(large, 5), small), 0.001 + 0.05 * effect);
}

TEST_P(EveryFilter, LooksTheSameWithSeveralSamples) {
  for (const double reach : reaches) {
    const Image plain = filtered(hills(), reaching(reach));
    EXPECT_LT(mean_difference(filtered(changed(hills(), {"samples=4"}), reaching(reach)), plain), 0.004) << reach;
  }
}

TEST_P(EveryFilter, ChangesNothingWithNoReach) {
  const Document document = land_of({33, 17}, {"layers.land.range=[0.5, 0.5]"});
  EXPECT_LT(largest_difference(filtered(document, reaching(0)), height_of(document)), 1e-5);
}

TEST_P(EveryFilter, DrawsASinglePixel) {
  const Image found = filtered(land_of({1, 1}), reaching(0.25));
  EXPECT_GE(lowest(found), 0);
  EXPECT_LE(highest(found), 1);
}

INSTANTIATE_TEST_SUITE_P(Filters, EveryFilter, testing::ValuesIn(filter_cases), testing::PrintToStringParamName());

TEST(Filters, AreAllTestedAndExplainThemselves) {
  const std::string page = contents_of(CELLSMITH_TESTS_FOLDER "/../docs/filters.md");
  for (const Operator& filter : catalog().filters) {
    EXPECT_TRUE(filter.name == "erode" || filter.name == "combine" ||
                std::ranges::count(filter_cases, filter.name, &FilterCase::type) == 1)
        << filter.name;
    EXPECT_NE(page.find("| `" + filter.name + "` |"), std::string::npos) << filter.name;
    EXPECT_NE(filter.help, "") << filter.name;
    for (const Parameter& parameter : filter.parameters)
      EXPECT_NE(parameter.help, "") << filter.name << " " << parameter.key;
  }
}

TEST(Filters, TreatEachChannelOfAColourAsTheyDoAValue) {
  const ScratchFolder folder;
  const auto painted = [&](std::string_view name, std::string_view color, std::string_view read) {
    const auto path = folder.write(name, fmt::format(R"(#version 330
        in vec2 vUv; out vec4 o;
        void main() {{ vec3 c = 0.5 + 0.5 * sin(6.2831853 * vec3(vUv.x, 2.0 * vUv.y, vUv.x - vUv.y)); o = vec4({}, 1.0); }})",
                                                     color));
    Document document = land_of({48, 32});
    document.layers.back() = document_with(fmt::format(R"({{"name": "paint", "source": "{}", "writes": [{}]}})",
                                                       path.generic_string(), read))
                                 .layers[0];
    return document;
  };
  const auto chain =
      R"({"type": "streak", "length": 0.2}, {"type": "grow", "radius": 0.05}, {"type": "warp", "by": "driver"},
                        {"type": "smear", "by": "driver", "length": 0.1}, {"type": "blur", "radius": 0.1})";
  const Image color = renderer().render(
      with_filters(painted("color.frag", "c", R"({"map": "color", "read": "rgb"})"), chain), Map::color);
  const Image green = filtered(painted("green.frag", "c.ggg", R"({"map": "height"})"), chain);
  EXPECT_LT(largest_difference(channel_of(color, 1), green), 2e-3);
  EXPECT_GT(largest_difference(channel_of(color, 0), green), 0.1);
}

TEST(Filters, TheManualsExampleWorks) {
  const std::string page = contents_of(CELLSMITH_TESTS_FOLDER "/../docs/filters.md");
  const size_t start = page.find('\n', page.find("```glsl"));
  Renderer own = renderer_with({{"filters/emboss.glsl", page.substr(start + 1, page.find("```", start) - start - 1)}});
  Document document = land_of({64, 48});
  const Image input = height_of(document);
  document.layers.back().filters = {{"emboss", {{"width", 3.0 / 64}, {"angle", 90.0}}}};
  const Image expected = combined(crop(input, {{0, 3}, input.size}), crop(input, {{0, -3}, input.size}),
                                  [](float below, float above) { return std::clamp(0.5F + below - above, 0.F, 1.F); });
  EXPECT_LT(largest_difference(own.render(document, Map::height), expected), 1e-4);
}

}  // namespace
}  // namespace cellsmith::test
