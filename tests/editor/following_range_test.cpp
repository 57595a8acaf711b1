#include "editor/model/following_range.hpp"

#include <gmock/gmock.h>

#include "document/arranging.hpp"
#include "document/domains.hpp"
#include "document/edits.hpp"
#include "editor/view/value_samples.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using editor::followed_range;
using editor::reshaped_layer;
using editor::ValueSpread;

ValueSpread evenly(float low, float high) {
  std::vector<float> values;
  for (int i = 0; i <= 10000; ++i) values.push_back(low + (high - low) * static_cast<float>(i) / 10000);
  return ValueSpread(values);
}

ValueSpread measure(const Document& document, size_t layer) {
  return editor::measure_layer(renderer().pipeline(), document, layer);
}

Document followed(const Document& before, Document after) {
  editor::follow_range(before, after, catalog(), measure);
  return after;
}

/// At another size than the one that was measured.
void expect_well_exposed(Document document) {
  document.size = {200, 200};
  const ValueSpread values(raw_values(document).values);
  const glm::dvec2 range = document.layers[0].range;
  EXPECT_LT(values.share_below(range.x) + values.share_above(range.y), 0.015);
  EXPECT_GT(values.reach().high - values.reach().low, 0.5 * (range.y - range.x));
}

TEST(FollowingRange, SuitsEverySourceAndEachOfItsChoices) {
  const Document first = new_document(catalog());
  const Document f3 = followed(first, changed(first, {"layers.0.params.output=f3"}));
  EXPECT_GT(f3.layers[0].range.y, 1.2);
  for (const Operator& source : catalog().sources) {
    SCOPED_TRACE(source.name);
    Document plain = f3;
    plain.layers[0].noise = new_layer(source, {}).noise;
    plain = followed(f3, plain);
    if (source.uniform || source.below) {
      EXPECT_EQ(plain.layers[0].range, glm::dvec2(0, 1));
      continue;
    }
    expect_well_exposed(plain);
    for (const Parameter& parameter : source.parameters) {
      if (!belongs(parameter, Domain::plane)) continue;
      for (const std::string& choice : parameter.choice_names()) {
        SCOPED_TRACE(choice);
        Document chosen = plain;
        chosen.layers[0].noise.params[parameter.key] = choice;
        expect_well_exposed(followed(plain, chosen));
      }
    }
  }
}

TEST(FollowingRange, ComesBackToTheDefaultWithTheDefaultChoice) {
  const Document first = new_document(catalog());
  Document document = first;
  for (const std::string output : {"f3", "edge", "f1+f2", "f1"})
    document = followed(document, changed(document, {"layers.0.params.output=" + output}));
  EXPECT_EQ(document, first);
}

TEST(FollowingRange, CutsOffTheSameShareAndStaysInverted) {
  EXPECT_EQ(followed_range({0, 0.1}, evenly(0, 1), evenly(0.5, 2.5)), glm::dvec2(0.5, 0.7));
  EXPECT_EQ(followed_range({0.75, 0.25}, evenly(0, 1), evenly(0.5, 2.5)), glm::dvec2(2, 1));
}

TEST(FollowingRange, IsLeftAloneWhileItSuits) {
  EXPECT_EQ(followed_range({0.123, 0.7}, evenly(0, 1), evenly(0.01F, 0.98F)), glm::dvec2(0.123, 0.7));
  EXPECT_EQ(followed_range({-2, 3}, evenly(0, 1), evenly(0.5, 1.5)), glm::dvec2(-2, 3));
}

TEST(FollowingRange, DoesNotInheritTheClippingOfTheDefault) {
  EXPECT_EQ(followed_range({0, 1}, evenly(0.5, 1.5), evenly(1, 2)), glm::dvec2(1, 2));
}

TEST(FollowingRange, NeverClosesUp) {
  EXPECT_EQ(followed_range({0.2, 0.3}, evenly(0, 1), evenly(0.5, 0.5)), glm::dvec2(0, 1));
  EXPECT_EQ(followed_range({0.2, 0.3}, evenly(0, 1), ValueSpread({NAN})), glm::dvec2(0, 1));
}

TEST(FollowingRange, FollowsChoicesButNotNumbersMovesOrARangeThatWasSet) {
  const Document before = document_with(R"({"source": "perlin"}, {"source": "cellular"})");
  const auto reshaped_by = [&](const std::vector<std::string>& assignments) {
    return reshaped_layer(before, changed(before, assignments), catalog());
  };
  EXPECT_EQ(reshaped_by({"layers.1.params.metric=manhattan"}), 1);
  EXPECT_EQ(reshaped_by({"layers.0.fractal.kind=ridged"}), 0);
  EXPECT_EQ(reshaped_by({"layers.1.params.jitter=0.5", "layers.1.seed=4"}), std::nullopt);
  EXPECT_EQ(reshaped_by({"layers.1.params.output=f3", "layers.1.range=[0, 2]"}), std::nullopt);
  Document moved = before;
  move_layers(moved, {0}, {2});
  EXPECT_EQ(reshaped_layer(before, moved, catalog()), std::nullopt);
}

TEST(NewDocument, HasTheNoiseItselfAsItsColour) {
  const Document document = changed(new_document(catalog()), {"size=64", "layers.0.params.output=f2-f1"});
  const Image color = renderer().render(document, Map::color);
  for (const int channel : {0, 1, 2})
    EXPECT_LT(largest_difference(channel_of(color, channel), renderer().render(document, Map::height)), 1e-3);
}

}  // namespace
}  // namespace cellsmith::test
