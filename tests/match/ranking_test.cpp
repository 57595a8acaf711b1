#include "match/ranking.hpp"

#include <gmock/gmock.h>

#include "cellsmith/document/presets.hpp"
#include "match/posing.hpp"
#include "match/swatches.hpp"
#include "support/statistics.hpp"
#include "wall.hpp"

namespace cellsmith::test {
namespace {

class Ranking : public testing::Test {
 protected:
  static FitEstimate estimate(const Image& photo, const Document& material = wall()) {
    return estimate_fit(MeasuredPhoto(photo), MeasuredMaterial(appearance(material)), true);
  }

  static Document rerolled() { return changed(wall(), {"seed=7"}); }
};

TEST_F(Ranking, TellsAnotherSeedFromAnotherPattern) {
  const Image photo = photo_of(rerolled());
  EXPECT_GT(closeness_at(estimate(photo).cost()), 0.85);
  EXPECT_LT(closeness_at(estimate(photo, changed(wall(), {"layers.bricks.range=[-2,-1]"})).cost()), 0.5);
}

TEST_F(Ranking, FindsTheScaleAndTheTurn) {
  for (const double factor : {0.5, 1.5}) {
    const Document posed = rescaled(factor > 1 ? turned(rerolled(), catalog()) : rerolled(), factor, catalog());
    const Pose pose = estimate(photo_of(posed)).pose;
    EXPECT_NEAR(pose.octaves, std::log2(factor), 0.2);
    EXPECT_EQ(pose.turned, factor > 1);
  }
}

TEST_F(Ranking, TellsAColourMapFromAShadedPhoto) {
  const Document deep = changed(wall(), {"material.depth=0.03"});
  EXPECT_EQ(estimate(photo_of(deep), deep).light, 1);
  EXPECT_EQ(estimate(color_map(deep, 256), deep).light, 0);
}

TEST_F(Ranking, SeesThroughUnevenLightAndATint) {
  const Image even = photo_of(rerolled());
  const Image uneven = relit(even, [](glm::vec2 place, int /*channel*/) {
    return std::exp2(1.5F * place.x - 0.75F - 2 * (place.y - 0.5F) * (place.y - 0.5F));
  });
  EXPECT_NEAR(MeasuredPhoto(uneven).colors.variance / MeasuredPhoto(even).colors.variance, 1, 0.15);
  EXPECT_LT(estimate(uneven).pattern, estimate(even).pattern + 0.1);
  const Image tinted = relit(even, [](glm::vec2 /*place*/, int channel) { return channel == 2 ? 1.5F : 0.8F; });
  EXPECT_GT(closeness_at(estimate(tinted).cost()), 0.75);
}

TEST_F(Ranking, TakesNoNoticeOfColourForAGreyPhoto) {
  const MeasuredPhoto grey(channel_of(photo_of(rerolled()), 1));
  ASSERT_TRUE(grey.statistics.grey);
  const Appearance red = appearance(wall());
  const Appearance blue = graded(red, {.saturation = -1});
  EXPECT_EQ(estimate_fit(grey, MeasuredMaterial(red), true).cost(),
            estimate_fit(grey, MeasuredMaterial(blue), true).cost());
  const MeasuredPhoto colored(photo_of(rerolled()));
  EXPECT_LT(estimate_fit(colored, MeasuredMaterial(red), true).cost(),
            estimate_fit(colored, MeasuredMaterial(blue), true).cost());
}

TEST_F(Ranking, MeasuresAnOblongPhotoByItsShorterSide) {
  const Image tile = photo_of(rerolled());
  EXPECT_NEAR(estimate(crop(tile, {.size{900, 256}})).pose.octaves, 0, 0.2);
  EXPECT_NEAR(estimate(crop(tile, {.size{128, 200}})).pose.octaves, -1, 0.2);
}

TEST_F(Ranking, RefusesATinyOrBlankPhoto) {
  const auto refusal = [](const Image& photo) { return error_of([&] { MeasuredPhoto{photo}; }); };
  EXPECT_THAT(refusal(Image({500, 63}, 3)), testing::HasSubstr("500 x 63 pixels of photo are too few"));
  EXPECT_THAT(refusal(Image({64, 64}, 4)), testing::HasSubstr("blank"));
  EXPECT_THAT(refusal(image_of({99, 80}, [](double x, double /*y*/) { return 0.3 + 0.3 * x; })),
              testing::HasSubstr("blank"));
}

TEST(Swatches, AreCurrentForEveryFlatMaterialAndForNothingElse) {
  std::vector<std::string> wanted;
  for (const std::string& name : preset_names()) {
    const Document preset = load_preset(name, catalog());
    if (!needs_swatch(name, preset)) continue;
    wanted.push_back(name);
    EXPECT_TRUE(swatch_is_current(name, preset, catalog())) << name << " has changed; run scripts/swatches";
  }
  EXPECT_THAT(swatch_names(), testing::UnorderedElementsAreArray(wanted)) << "run scripts/swatches";
}

TEST(Swatches, GoStaleWithThePictureAndNotWithTheWords) {
  const std::string stamp = swatch_stamp(wall(), catalog());
  EXPECT_EQ(swatch_stamp(changed(wall(), {"description=Red."}), catalog()), stamp);
  EXPECT_NE(swatch_stamp(changed(wall(), {"joints=0.4"}), catalog()), stamp);
}

}  // namespace
}  // namespace cellsmith::test
