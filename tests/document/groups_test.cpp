#include "document/groups.hpp"

#include <gmock/gmock.h>

#include "cellsmith/document/validate.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Document wall() {
  return document_with(R"({"name": "bricks", "source": "blocks"}, {"name": "noise", "source": "perlin"},
      {"name": "plaster", "mask": "noise", "layers": [
        {"name": "noise", "source": "value"},
        {"name": "paint", "start": "below", "seed": 5, "layers": [
          {"name": "coat", "source": "flat", "mask": "noise", "shift_by": "bricks"}]}]},
      {"name": "dust", "source": "flat", "mask": "coat"})");
}

TEST(Groups, AreListedFlatEachAfterWhatItHolds) {
  const Document document = wall();
  std::string outline;
  for (const Layer& layer : document.layers) outline += fmt::format("{}{} ", layer.depth, layer.name);
  EXPECT_EQ(outline, "0bricks 0noise 1noise 2coat 1paint 0plaster 0dust ");
  EXPECT_THAT(members_of(document, std::nullopt), ElementsAre(0, 1, 5, 6));
  EXPECT_THAT(members_of(document, 5), ElementsAre(2, 4));
  EXPECT_EQ(parent_of(document, 3), 4);
  EXPECT_EQ(ground_of(document, 3), 2);
  EXPECT_EQ(seed_for(document, 3), 5);
  EXPECT_EQ(reopened(document), document);
}

TEST(Groups, LookNamesUpFromTheInsideOut) {
  const Document document = wall();
  EXPECT_EQ(linked_layer(document, "noise", 3), 2);
  EXPECT_EQ(linked_layer(document, "bricks", 3), 0);
  EXPECT_EQ(linked_layer(document, "noise", 5), 2) << "a group's mask looks inside it first";
  EXPECT_EQ(linked_layer(document, "noise", 6), 1);
  EXPECT_EQ(linked_layer(document, "coat", 6), 3);
  EXPECT_EQ(linked_layer(document, "plaster", 6), std::nullopt);
}

TEST(Groups, TakeAssignmentsByThePathOfTheirNames) {
  const Document document = changed(wall(), {"layers.plaster.opacity=0.5", "layers.plaster.layers.noise.seed=7"});
  EXPECT_EQ(document.layers[5].opacity, 0.5);
  EXPECT_EQ(document.layers[2].noise.seed, 7);
  EXPECT_EQ(document.layers[1].noise.seed, 0);
}

TEST(Groups, TakeAssignmentsByANameThatOnlyOneOfTheirLayersHas) {
  const Document document = changed(wall(), {"layers.Coat.seed=3", "layers.noise.seed=4"});
  EXPECT_EQ(document.layers[3].noise.seed, 3);
  EXPECT_EQ(document.layers[1].noise.seed, 4);
  EXPECT_EQ(document.layers[2].noise.seed, 0);
  const Document twins = document_with(R"({"layers": [{"name": "grit", "source": "white"}]},
                                          {"layers": [{"name": "grit", "source": "white"}]})");
  EXPECT_THAT(error_of([&] { changed(twins, {"layers.grit.seed=1"}); }), testing::HasSubstr("unknown item"));
}

TEST(Groups, MayBeEmpty) { EXPECT_TRUE(document_with(R"({"layers": []})").layers.at(0).group); }

TEST(Groups, AreRefusedByNamePastTheirDepth) {
  std::string nest = R"({"name": "innermost", "layers": []})";
  for (int depth = 1; depth < 4; ++depth) nest = fmt::format(R"({{"layers": [{}]}})", nest);
  EXPECT_EQ(refusal_of_layers(nest), "(no error)");
  EXPECT_THAT(refusal_of_layers(fmt::format(R"({{"layers": [{}]}})", nest)),
              HasSubstr(R"(group "innermost" lies too deep)"));
}

TEST(Groups, NameThePlaceAndTheLayerOfAFault) {
  EXPECT_THAT(
      refusal_of_layers(R"({"source": "flat"}, {"layers": [{"name": "moss", "source": "flat", "mask": "stone"}]})"),
      HasSubstr(R"(layers.1.layers.0.mask.layer: layer "moss" is masked by the unknown layer "stone")"));
  EXPECT_THAT(refusal_of_layers(R"({"layers": [{"name": "a", "source": "flat", "mask": "b"}]},
                            {"layers": [{"name": "b", "source": "flat", "mask": "a"}]})"),
              HasSubstr(R"(layer "a" is masked by "b", which is masked by "a")"));
  EXPECT_THAT(
      refusal_of_layers(R"({"layers": [{"name": "a", "source": "flat"}]}, {"layers": [{"name": "a", "source": "flat"}]},
                            {"name": "top", "source": "flat", "mask": "a"})"),
      HasSubstr(R"("a", which 2 layers have)"));
  EXPECT_THAT(refusal_of_layers(R"({"name": "wall", "layers": []}, {"source": "flat", "mask": "wall"})"),
              HasSubstr(R"("wall", a group, which has no value to read)"));
  EXPECT_THAT(refusal_of_layers(R"({"source": "perlin", "layers": []})"), HasSubstr(R"(unknown key "source")"));
}

TEST(Groups, CannotBeMaskedByWhatWaitsForThem) {
  EXPECT_THAT(refusal_of_layers(R"({"name": "wall", "mask": "seen", "layers": [{"source": "perlin"}]},
                            {"name": "seen", "source": "below"})"),
              HasSubstr(R"("wall" is masked by "seen")"));
}

TEST(Groups, MadeByAProgramMustHaveDepthsThatFit) {
  const Document document{.layers{{.name = "stray", .depth = 1}}};
  EXPECT_THAT(error_of([&] { validate(document, catalog()); }), HasSubstr(R"(layer "stray" has depth 1)"));
}

}  // namespace
}  // namespace cellsmith::test
