#include <gmock/gmock.h>

#include <numbers>

#include "cellsmith/document/presets.hpp"
#include "document/arranging.hpp"
#include "document/edits.hpp"
#include "exr_files.hpp"
#include "render/pipeline.hpp"
#include "support/documents.hpp"
#include "support/image_files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class ImageLayer : public testing::Test {
 protected:
  /// The file as an input, after assignments as `--set` takes them.
  static Image drawn(const fs::path& file, const std::vector<std::string>& assignments = {}, Map map = Map::color) {
    const Catalog& known = renderer().catalog();
    return renderer().render(with_assignments(load_input(file, known), assignments, known), map);
  }

  static Image heights(const fs::path& file, std::vector<std::string> assignments) {
    assignments.emplace_back("channel=red");
    return drawn(file, assignments, Map::height);
  }

  fs::path deep_png(const Image& image, const std::string& name = "deep.png") const {
    return write_image(folder_ / name, image, {"-depth", "16"});
  }

  /// An orange disc, over green that is wholly transparent.
  fs::path logo() const {
    Image image({40, 20}, 4);
    for (int i = 0; i < 40 * 20; ++i) {
      const bool inside = std::hypot(i % 40 - 19.5, std::floor(i / 40.0) - 9.5) < 8;
      std::ranges::copy(inside ? std::array{1.0F, 0.6F, 0.2F, 1.0F} : std::array{0.0F, 1.0F, 0.0F, 0.0F},
                        &image.values[image.index(i % 40, i / 40)]);
    }
    return write_image(folder_ / "logo.png", image);
  }

  static constexpr double half_a_level = 0.5 / 65535;
  ScratchFolder folder_;
};

TEST_F(ImageLayer, InAnotherFormatIsRefusedAsSuch) {
  EXPECT_THAT(error_of([] { load_input("scan.TIF", catalog()); }), HasSubstr("save it as PNG, JPEG, TGA or EXR"));
  EXPECT_THAT(error_of([] { document_with(R"({"source": "logo.psd"})"); }), HasSubstr("save it as PNG"));
}

TEST_F(ImageLayer, EnlargedLeavesNoSpecksRoundALogo) {
  const Image value = drawn(logo(), {"size=320x160", R"(layers.0.writes=[{"map": "height"}])"}, Map::height);
  // Along each row it is one run of light pixels at the most.
  for (int y = 0; y < 160; ++y) {
    int runs = 0;
    for (int x = 1; x < 320; ++x) runs += value.at(x, y) > 0 && value.at(x - 1, y) == 0 ? 1 : 0;
    ASSERT_LE(runs, 1) << y;
  }
}

TEST_F(ImageLayer, TurnedWrapsItsCornersRoundTheTile) {
  const fs::path white = deep_png(image_of({8, 8}, [](double, double) { return 1; }));
  const Image cover = drawn(white,
                            {"size=200", "beyond=clear", "scale=0.8", "layers.0.rotate=20",
                             R"(layers.0.writes=[{"map": "height", "read": "alpha"}])"},
                            Map::height);
  EXPECT_NEAR(mean(cover), 0.64, 2e-4);
}

TEST_F(ImageLayer, TakesABevelInItsAlphaAndKeepsItsColourAndOutline) {
  const std::vector<std::string> decal{"size=80x40", R"(layers.0.writes=[{"map": "height", "read": "alpha"},
      {"map": "color", "read": "rgb", "mask": {"layer": "logo", "read": "alpha"}}])"};
  std::vector<std::string> bevelled = decal;
  bevelled.emplace_back(R"(layers.0.filters=[{"type": "distance", "radius": 0.2}])");
  const fs::path file = logo();
  EXPECT_LT(largest_difference(drawn(file, bevelled), drawn(file, decal)), 1e-3);
  EXPECT_NEAR(drawn(file, bevelled, Map::height).at(48, 20), 0.47, 0.06);
}

TEST_F(ImageLayer, ComesOutPixelForPixelAtSixteenBits) {
  const Image image = random_image({1237, 5}, 3, 65535);
  EXPECT_LT(largest_difference(drawn(deep_png(image)), image), half_a_level);
  EXPECT_LT(largest_difference(heights(folder_ / "deep.png", {}), channel_of(image, 0)), half_a_level);
}

TEST_F(ImageLayer, RepeatsAWholeNumberOfTimesInATile) {
  const Image image = random_image({7, 5}, 1);
  const Image three = crop(image, {{0, 0}, {21, 15}});
  EXPECT_LT(largest_difference(heights(deep_png(image), {"size=21x15", "scale=0.35"}), three), half_a_level);
}

TEST_F(ImageLayer, GoesOnPastThePictureWithTileOff) {
  const Image image = random_image({8, 8}, 1);
  const Image moved = heights(deep_png(image), {"tile=false", "size=12", "scale=0.66666667", "layers.0.offset=3,-2"});
  EXPECT_LT(largest_difference(moved, crop(image, {{36, 0}, {12, 12}})), half_a_level);
}

TEST_F(ImageLayer, EncodesTheColoursOfAnExrAndLeavesItsDataAlone) {
  Image light = random_image({6, 4}, 3);
  const fs::path file = write_exr(folder_ / "light.exr", light, {{"R", "G", "B"}});
  EXPECT_LT(largest_difference(heights(file, {}), channel_of(light, 0)), 1e-6);
  for (float& value : light.values) value = static_cast<float>(srgb_encoded(value));
  EXPECT_LT(largest_difference(drawn(file), light), 1e-4);

  const Image metres = image_of({4, 1}, [](double x, double) { return 800 * x - 100; });
  EXPECT_THAT(drawn(write_exr(folder_ / "land.exr", metres, {{"Y"}}), {"layers.0.range=0,600"}, Map::height).values,
              testing::Pointwise(testing::FloatNear(1e-6F), {0.0F, 1.0F / 3, 2.0F / 3, 1.0F}));
}

TEST_F(ImageLayer, DoesNotAliasWhenItIsMadeSmaller) {
  const fs::path stripes =
      deep_png(image_of({255, 16}, [](double x, double) { return static_cast<int>(255 * x) % 2; }));
  for (const char* size : {"size=170x11", "size=100x6", "size=61x4", "size=23x16"}) {
    const Image small = heights(stripes, {size});
    EXPECT_LT(deviation(crop(small, {{2, 0}, small.size - glm::ivec2(4, 0)})), 0.06) << size;
    EXPECT_NEAR(mean(small), 0.5, 0.01) << size;
  }
}

TEST_F(ImageLayer, EnlargesAHeightWithNoStepsOrFacets) {
  const auto wave = [](double x, double) { return 0.5 + 0.4 * std::cos(2 * std::numbers::pi * (x - 0.5 / 16)); };
  const fs::path file = deep_png(image_of({16, 2}, wave));
  // Straight lines between the pixels would be off by 0.008.
  EXPECT_LT(largest_difference(heights(file, {"size=1024x2"}), image_of({1024, 2}, wave)), 0.001);
  const Image squares = heights(file, {"size=64x2", "sampling=nearest"});
  EXPECT_LT(
      largest_difference(
          squares, image_of({64, 2}, [&](double x, double y) { return wave((std::floor(16 * x) + 0.5) / 16, y); })),
      2 * half_a_level);
}

TEST_F(ImageLayer, ShowsNothingOfWhatLiesUnderTransparentPixels) {
  const fs::path file = logo();
  for (const char* size : {"size=130", "size=40", "size=29", "size=7"}) {
    const Image image = drawn(file, {size});
    const Image alpha = drawn(file, {size}, Map::opacity);
    // It keeps its proportions, so the disc is round.
    EXPECT_NEAR(mean(alpha), std::numbers::pi * 64 / 1600, 0.01) << size;
    for (size_t i = 0; i < alpha.values.size(); ++i) {
      if (alpha.values[i] > 0.01F) {
        ASSERT_NEAR(image.values[3 * i + 1], 0.6, 0.01) << size << " " << i;
      }
    }
  }
}

TEST_F(ImageLayer, BlurredKeepsItsColourOutToTheFaintestEdge) {
  const std::vector<std::string> blurred{"size=40", R"(layers.0.filters=[{"type": "blur", "radius": 0.05}])"};
  const fs::path file = logo();
  EXPECT_THAT(drawn(file, blurred, Map::opacity).at(30, 20), testing::AllOf(testing::Gt(0.01), testing::Lt(0.3)));
  EXPECT_NEAR(drawn(file, blurred).at(30, 20, 1), 0.6, 0.01);
}

TEST_F(ImageLayer, OnOtherLayersIsMaskedByItsOwnAlpha) {
  Document document = document_with(R"({"source": "flat"})");
  const Image bare = renderer().render(document, Map::color);
  insert_layer(document, {1}, new_layer(renderer().catalog().source(logo().string()), document));
  const Image covered = renderer().render(document, Map::color);
  EXPECT_NEAR(covered.at(32, 32, 2), 0.2, 1e-4);
  EXPECT_EQ(covered.at(4, 32, 1), bare.at(4, 32, 1));
  EXPECT_EQ(covered.at(32, 4, 1), bare.at(32, 4, 1));
}

TEST_F(ImageLayer, DrawsOutItsEdgeOrLeavesNothingBeyondIt) {
  Image image({2, 1}, 1);
  image.values = {0.2F, 0.6F};
  const fs::path file = deep_png(image);
  const auto row = [&](const char* beyond) { return heights(file, {"size=4x2", "scale=0.5", beyond}).values; };
  const auto twice = [](std::vector<float> values) {
    values.insert(values.end(), {values[0], values[1], values[2], values[3]});
    return testing::Pointwise(testing::FloatNear(1e-4F), values);
  };
  EXPECT_THAT(row("beyond=clamp"), twice({0.2F, 0.2F, 0.6F, 0.6F}));
  EXPECT_THAT(row("beyond=clear"), twice({0, 0.2F, 0.6F, 0}));
}

TEST_F(ImageLayer, MakesAPhotoTileWithEvenLightAndContrast) {
  const Image grain = random_image({128, 128}, 1);
  Image photo = image_of(grain.size, [](double x, double y) { return 0.2 + 0.4 * x + 0.2 * y; });
  for (size_t i = 0; i < photo.values.size(); ++i) photo.values[i] += 0.2F * (grain.values[i] - 0.5F);
  const Image tile = heights(deep_png(photo), {"seamless=true", "overlap=0.25", "size=96"});
  // Each band lies across the seam, over the overlap, or in what is left of the photo.
  for (int start = -6; start < 90; start += 12) {
    for (const Rect band : {Rect{{start + 96, 0}, {12, 96}}, Rect{{0, start + 96}, {96, 12}}}) {
      EXPECT_NEAR(mean(crop(tile, band)), 0.5, 0.015) << start;
      EXPECT_NEAR(deviation(crop(tile, band)), 0.2 * deviation(grain), 0.006) << start;
    }
  }
}

TEST_F(ImageLayer, MadeToTileHasNoStepAnywhere) {
  const auto hills = [](double x, double y) {
    return 0.5 + 0.2 * std::sin(17 * x + 3 * y) * std::sin(13 * y) + 0.2 * x;
  };
  const Image tile = heights(deep_png(image_of({64, 64}, hills)), {"seamless=true", "size=256"});
  EXPECT_LT(largest_step(crop(tile, {{128, 128}, {257, 257}})), 0.06);
  EXPECT_GT(deviation(tile), 0.07);
}

TEST_F(ImageLayer, WarpsAnotherLayer) {
  const fs::path white = deep_png(image_of({2, 2}, [](double, double) { return 1; }));
  const auto waves = [](const std::string& more) {
    return renderer().render(document_with(R"({"source": "waves", "cells": 2, )" + more + "}", renderer().catalog()),
                             Map::height);
  };
  EXPECT_LT(largest_difference(waves(fmt::format(R"("warp": {{"source": "{}", "amount": 0.25}})", white.string())),
                               waves(R"("offset": [0.25, 0.25])")),
            1e-4);
}

TEST_F(ImageLayer, IsLoadedAgainAfterAReloadOnlyIfItHasChanged) {
  Pipeline& pipeline = renderer().pipeline();
  const Shader shader{.text{.body = "void main() {}"}, .images{{"image", {deep_png(Image({2, 2}, 1))}}}};
  const auto reloaded = [&] {
    pipeline.reload(pipeline.library().afresh());
    return pipeline.load(shader).images.at("image").texture;
  };
  const auto first = reloaded();
  EXPECT_EQ(reloaded(), first);
  deep_png(Image({3, 2}, 1));
  EXPECT_EQ(reloaded()->size(), glm::ivec2(3, 2));
}

TEST_F(ImageLayer, ThatIsBuiltInKeepsItsNameWhereverItIsSaved) {
  const Document document = load_input("builtin:emblem.png", catalog());
  EXPECT_EQ(document.layers.at(0).name, "emblem");
  save_document(document, folder_ / "a.cellsmith", catalog());
  EXPECT_THAT(contents_of(folder_ / "a.cellsmith"), HasSubstr(R"("source": "builtin:emblem.png")"));
  EXPECT_EQ(load_document(folder_ / "a.cellsmith", catalog()), document);
  EXPECT_NEAR(mean(drawn("builtin:emblem.png", {"size=32"}, Map::opacity)), 0.4, 0.1);
  EXPECT_THAT(error_of([] { catalog().source("builtin:emblm.png"); }), HasSubstr("builtin:emblem.png"));
}

TEST_F(ImageLayer, IsNoSourceWithoutAFile) {
  EXPECT_THAT(error_of([] { catalog().source("image"); }), HasSubstr("unknown source"));
  EXPECT_THAT(error_of([&] { catalog().source((folder_ / "gone.jpg").string()); }), HasSubstr("gone.jpg"));
  EXPECT_THAT(error_of([&] { drawn(folder_.write("bad.tga", "words")); }), HasSubstr("bad.tga is not a PNG"));
}

}  // namespace
}  // namespace cellsmith::test
