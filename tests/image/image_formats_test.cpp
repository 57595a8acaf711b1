#include <gmock/gmock.h>

#include <limits>

#include "exr_files.hpp"
#include "image/decoded_image.hpp"
#include "image/image_store.hpp"
#include "image/mipmaps.hpp"
#include "support/documents.hpp"
#include "support/image_files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

class ImageFormats : public testing::Test {
 protected:
  static DecodedImage decoded(const std::filesystem::path& path) { return {contents_of(path), "image", 64}; }

  static Image pixels_of(const DecodedImage& decoded, int channels) {
    Image image(decoded.size(), channels);
    for (int y = 0; y < image.size.y; ++y) {
      const PixelRow row = decoded.row(y);
      for (int x = 0; x < image.size.x; ++x) std::copy_n(&row[x].r, channels, &image.values[image.index(x, y)]);
    }
    return image;
  }

  static std::vector<Image> levels_of(const DecodedImage& image, ImageUse use) {
    std::vector<Image> levels;
    for (const glm::ivec2 size : mipmap_sizes(image.size())) levels.emplace_back(size, 4);
    make_mipmaps(image, use, [&](int level, int y, const PixelRow& row) {
      std::copy_n(&row.front().r, 4 * row.size(), &levels.at(level).values.at(levels[level].index(0, y)));
    });
    return levels;
  }

  ScratchFolder folder_;
};

TEST_F(ImageFormats, KeepEveryLevelOfAPngOrATga) {
  const Image deep = random_image({5, 3}, 4, 65535);
  EXPECT_LT(largest_difference(pixels_of(decoded(write_image(folder_ / "a.png", deep, {})), 4), deep), 1e-7);
  const Image plain = random_image({5, 3}, 4);
  for (const char* packing : {"none", "rle"}) {
    const auto file =
        write_image(folder_ / "a.tga", plain, {"-depth", "8", "-orient", "TopLeft", "-compress", packing});
    EXPECT_LT(largest_difference(pixels_of(decoded(file), 4), plain), 1e-7) << packing;
  }
}

TEST_F(ImageFormats, AreTranslucentOnlyWhereSomePixelIs) {
  Image image({2, 2}, 4);
  std::ranges::fill(image.values, 1.0F);
  EXPECT_FALSE(decoded(write_image(folder_ / "a.png", image, {"-define", "png:color-type=6"})).facts().translucent);
  image.values.back() = 0.99F;
  EXPECT_TRUE(decoded(write_image(folder_ / "a.png", image)).facts().translucent);
}

TEST_F(ImageFormats, TakeAnExrOfHalvesOrFloatsUnderAnyNames) {
  Image colors = random_image({5, 3}, 3, 256);
  colors.values[0] = -40;
  colors.values[1] = 1000;
  for (const ExrLayout& layout : {ExrLayout{{"R", "G", "B"}, true}, ExrLayout{{"beauty.R", "beauty.G", "beauty.B"}}})
    EXPECT_EQ(pixels_of(decoded(write_exr(folder_ / "a.exr", colors, layout)), 3).values, colors.values);
  const Image heights = channel_of(colors, 0);
  for (const char* name : {"Y", "Z", "R", "height"}) {
    const DecodedImage image = decoded(write_exr(folder_ / "a.exr", heights, {{name}}));
    EXPECT_EQ(channel_of(pixels_of(image, 3), 2).values, heights.values) << name;
    EXPECT_TRUE(image.facts().grey && !image.facts().translucent) << name;
  }
}

TEST_F(ImageFormats, ShowAnExrsDisplayWindowWithNothingThatIsNotFinite) {
  Image data({2, 2}, 1);
  data.values = {1, 2, 3, std::numeric_limits<float>::quiet_NaN()};
  const auto shown = [&](glm::ivec2 corner) {
    const auto file = write_exr(folder_ / "a.exr", data, {.channels{"Y"}, .corner = corner, .shown{{3, 2}}});
    EXPECT_EQ(upright_size(contents_of(file)), glm::ivec2(3, 2));
    return pixels_of(decoded(file), 1).values;
  };
  EXPECT_THAT(shown({1, 0}), testing::ElementsAre(0, 1, 2, 0, 3, 0));
  EXPECT_THAT(shown({-1, 1}), testing::ElementsAre(0, 0, 0, 2, 0, 0));
  EXPECT_THAT(shown({50, -50}), testing::Each(0));
}

TEST_F(ImageFormats, RefuseOthersThatHaveNoPixelsOrNoEnd) {
  const auto refusal = [](const std::string& bytes) { return error_of([&] { DecodedImage(bytes, "it", 64); }); };
  for (const char* size : {"-Y 4 +X 0\n", "-Y 4 +X 8\n\x02\x02"})
    EXPECT_THAT(refusal(std::string("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n") + size), HasSubstr("it is not a PNG"));
  EXPECT_THAT(refusal("P5 0 4 255\n0123456789abcdef"), HasSubstr("it is "));
}

TEST_F(ImageFormats, RefuseAFileThatIsCutShortAnywhereInItsPixels) {
  const Image image = random_image({6, 5}, 3);
  // What follows the pixels may be lost: a PNG's last chunk, and a TGA's footer.
  constexpr size_t trailer = 26;
  for (const auto& file : {write_image(folder_ / "a.png", image, {"-strip"}), write_image(folder_ / "a.jpg", image),
                           write_image(folder_ / "a.tga", image),
                           write_image(folder_ / "b.tga", image, {"-depth", "8", "-compress", "rle"}),
                           write_exr(folder_ / "a.exr", image, {{"R", "G", "B"}})}) {
    const std::string bytes = contents_of(file);
    for (size_t kept = 0; kept < bytes.size() - trailer; ++kept)
      EXPECT_THAT(error_of([&] { DecodedImage(bytes.substr(0, kept), "it", 64); }), HasSubstr("it is "))
          << file << kept;
  }
}

TEST_F(ImageFormats, TellTheSizeOfOneThatIsTooLarge) {
  const Image wide({65, 1}, 1);
  std::string huge = contents_of(write_image(folder_ / "a.png", wide));
  EXPECT_THAT(error_of([&] { DecodedImage(huge.replace(17, 1, "\x10"), "a", 64); }), HasSubstr("it is 1048641 x 1"));
  EXPECT_THAT(error_of([&] { decoded(write_exr(folder_ / "a.exr", wide, {{"Y"}})); }), HasSubstr("it is 65 x 1"));
}

TEST_F(ImageFormats, HaveMipmapsThatKeepTheMeanWhereASideIsOdd) {
  const Image image = random_image({13, 7}, 4);
  const std::vector<Image> levels = levels_of(decoded(write_image(folder_ / "a.png", image)), ImageUse::data);
  ASSERT_EQ(levels.size(), 4);
  for (const Image& level : levels) EXPECT_NEAR(mean(channel_of(level, 1)), mean(channel_of(image, 1)), 1e-6);
}

TEST_F(ImageFormats, HaveMipmapsOfColourInWhichTransparentPixelsCountForNothing) {
  Image image({2, 1}, 4);
  image.values = {1, 0, 0, 1, 0, 1, 0, 0};
  const DecodedImage file = decoded(write_exr(folder_ / "a.exr", image, {{"R", "G", "B", "A"}}));
  EXPECT_THAT(levels_of(file, ImageUse::color).at(1).values,
              testing::Pointwise(testing::FloatNear(1e-5F), {1.0F, 0.0F, 0.0F, 0.5F}));
  EXPECT_THAT(levels_of(file, ImageUse::data).at(1).values, testing::ElementsAre(0.5, 0.5, 0, 0.5));
}

TEST_F(ImageFormats, AreJudgedAgainOnlyWhenTheirStampChanges) {
  const std::string file = write_image(folder_ / "a.png", Image({3, 2}, 1));
  const FileStamp stamp(file);
  ImageStore store;
  EXPECT_EQ(store.examine(file, stamp).fault, "");
  folder_.write("a.png", "spoilt");
  EXPECT_EQ(store.take_pixels(file).size(), glm::ivec2(3, 2));
  EXPECT_EQ(store.successor().examine(file, stamp).facts.size, glm::ivec2(3, 2));
  EXPECT_THAT(store.successor().examine(file, FileStamp(file)).fault, HasSubstr("a.png is not a PNG"));
}

}  // namespace
}  // namespace cellsmith::test
