#include "editor/view/layer_thumbnails.hpp"

#include <gmock/gmock.h>

#include "document/arranging.hpp"
#include "document/edits.hpp"
#include "editor/model/layer_pairing.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;

TEST(LayerPairing, TellsApartLayersThatShareAName) {
  const Layer a{.noise{.seed = 1}};
  const Layer b{.noise{.seed = 2}};
  EXPECT_THAT(editor::pair_layers({a, b}, {b}), ElementsAre(1));
  EXPECT_THAT(editor::pair_layers({a, b}, {b, a, a}), ElementsAre(1, 0, std::nullopt));
}

TEST(LayerThumbnails, StayWithTheirLayersBeforeAnythingIsRedrawn) {
  Document document = document_with(R"({"name": "a", "source": "flat", "params": {"level": 0.25}},
      {"name": "b", "source": "flat", "params": {"level": 0.5}}, {"name": "c", "source": "flat"})");
  editor::LayerThumbnails thumbnails(renderer().pipeline());
  thumbnails.follow(document.layers);
  while (thumbnails.update(document, 1, true)) {
  }
  const auto shown = [&] {
    thumbnails.follow(document.layers);
    std::vector<std::shared_ptr<gl::Texture>> textures(document.layers.size());
    for (size_t i = 0; i < textures.size(); ++i) textures[i] = thumbnails.thumbnail(i);
    return textures;
  };
  const auto first = shown();
  ASSERT_THAT(first, testing::Each(testing::NotNull()));

  remove_layers(document, {0});
  EXPECT_THAT(shown(), ElementsAre(first[1], first[2]));
  EXPECT_EQ(thumbnails.histogram(0).value_or(editor::Histogram()).bulk, (Interval{0.5, 0.5}));
  EXPECT_FALSE(thumbnails.histogram(1));
  move_layers(document, {0}, {2});
  rename_layer(document, 0, "renamed");
  document.layers[1].noise.params["level"] = 0.75;
  insert_layer(document, {0}, {.name = "new"});
  EXPECT_THAT(shown(), ElementsAre(nullptr, first[2], first[1]));
}

TEST(LayerThumbnails, FollowTheLayersThatTheirOwnDependsOn) {
  Document document = document_with(R"({"name": "a", "source": "flat", "params": {"level": 0.25}},
      {"name": "b", "source": "below"})");
  editor::LayerThumbnails thumbnails(renderer().pipeline());
  for (const double level : {0.25, 0.75}) {
    document.layers[0].noise.params["level"] = level;
    thumbnails.follow(document.layers);
    while (thumbnails.update(document, 1, true)) {
    }
    EXPECT_EQ(thumbnails.histogram(1).value_or(editor::Histogram()).bulk, (Interval{level, level}));
    Image texel({1, 1}, 4);
    renderer().pipeline().read(*thumbnails.thumbnail(1), {.size{1, 1}}, texel);
    EXPECT_NEAR(texel.values[0], level, 0.01);
  }
}

}  // namespace
}  // namespace cellsmith::test
