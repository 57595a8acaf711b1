#include "match/match.hpp"

#include <gmock/gmock.h>

#include <set>

#include "match/posing.hpp"
#include "match/swatches.hpp"
#include "support/statistics.hpp"
#include "wall.hpp"

namespace cellsmith::test {
namespace {

/// So that no test depends on the clock.
constexpr double ample_seconds = 3600;

TEST(Matching, RecoversTheScaleControlsAndColoursOfADocumentWithoutCompilingAgain) {
  const Document truth = rescaled(changed(wall(), {"seed=3", "joints=0.8", "brick color=#406080"}), 1.5, catalog());
  Match match(renderer(), photo_of(truth), {.seconds = ample_seconds, .from = wall()});
  while (match.best().empty()) match.step();
  const int compilations = renderer().pipeline().compilations();
  finish(match);
  ASSERT_EQ(match.best().size(), 1);
  const Document found = reopened(match.best().front().document);
  EXPECT_EQ(layer_called(found, "bricks").noise.cells, layer_called(truth, "bricks").noise.cells);
  EXPECT_NEAR(std::get<double>(found.controls[1].value), 0.8, 0.15);
  for (int channel = 0; channel < 3; ++channel)
    EXPECT_NEAR(mean(channel_of(color_map(found), channel)), mean(channel_of(color_map(truth), channel)), 0.03);
  EXPECT_EQ(drive_count(found), drive_count(wall()));
  EXPECT_EQ(match.verdict(), std::nullopt);
  EXPECT_EQ(renderer().pipeline().compilations(), compilations);
}

TEST(Matching, OffersThreePresetsInOrderBeforeItCompilesAny) {
  const std::string preset = swatch_names().at(0);
  const Image photo = relit(image_from_log(seen(load_swatch(preset), 1)),
                            [](glm::vec2 place, int channel) { return channel == 0 ? 0.7F : 0.7F + 0.3F * place.x; });
  Renderer fresh;
  Match match(fresh, photo, {.seconds = 0});
  finish(match);
  std::set<std::string> offered;
  for (const MatchedMaterial& material : match.best()) {
    offered.insert(material.preset);
    EXPECT_EQ(drive_count(reopened(material.document)), drive_count(material.document));
    EXPECT_EQ(material.picture.size, glm::ivec2(256));
  }
  ASSERT_EQ(offered.size(), 3);
  EXPECT_EQ(match.best().front().preset, preset);
  EXPECT_TRUE(std::ranges::is_sorted(match.best(), std::greater(), &MatchedMaterial::closeness));
  EXPECT_EQ(match.progress(), 1);
  EXPECT_EQ(fresh.pipeline().compilations(), 0);
}

TEST(Matching, SaysSoWhenNothingComesClose) {
  const Image dots = image_of({256, 256}, [](double x, double y) {
    return std::hypot(std::fmod(5 * x, 1) - 0.5, std::fmod(5 * y, 1) - 0.5) < 0.06 ? 1 : 0.2;
  });
  Match match(renderer(), dots, {.seconds = 0, .from = wall()});
  finish(match);
  EXPECT_THAT(match.verdict().value_or(""), testing::HasSubstr("does not come close"));
}

TEST(Matching, RefusesADocumentThatIsNotFlatOrIsVeryLong) {
  const auto refusal = [](const Document& from) {
    return error_of([&] { Match(renderer(), photo_of(wall()), {.from = from}); });
  };
  EXPECT_THAT(refusal({.domain = Domain::sphere}), testing::HasSubstr("this is a sphere"));
  EXPECT_THAT(refusal({.size{1000, 10}}), testing::HasSubstr("too long"));
}

}  // namespace
}  // namespace cellsmith::test
