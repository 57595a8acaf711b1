#include "image/photo.hpp"

#include <gmock/gmock.h>

#include "cellsmith/export/export.hpp"
#include "image/shrink.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using namespace std::string_literals;

class Photos : public testing::Test {
 protected:
  std::string jpeg_of(const Image& image, const std::string& interlace = "none") const {
    save_image(image, folder_ / "drawn.png");
    return run({"convert", folder_ / "drawn.png", "-interlace", interlace, "jpg:-"}).output;
  }

  std::string refusal(const std::string& bytes) const {
    return error_of([&] { load_photo(folder_.write("photo.jpg", bytes), 100); });
  }

  ScratchFolder folder_;
};

TEST_F(Photos, AJpegPastTheLimitForImagesIsShrunkAndTurnedUpright) {
  const std::string turn_right =
      "\xFF\xE1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
  const Image ramp = image_of({9000, 18}, [](double x, double /*y*/) { return x; });
  const Image photo = load_photo(folder_.write("a.jpg", jpeg_of(ramp, "plane").insert(2, turn_right)), 1000);
  ASSERT_EQ(photo.size.y, 1000);
  EXPECT_NEAR(photo.size.x, 2, 1);
  for (int channel = 0; channel < 3; ++channel)
    EXPECT_LT(
        largest_difference(channel_of(photo, channel), image_of(photo.size, [](double /*x*/, double y) { return y; })),
        0.02);
}

TEST_F(Photos, ASmallOneKeepsItsPixels) {
  Image image({5, 3}, 3);
  for (size_t i = 0; i < image.values.size(); ++i) image.values[i] = static_cast<float>(5 * i) / 255;
  save_image(image, folder_ / "a.png");
  EXPECT_LT(largest_difference(load_photo(folder_ / "a.png", 100), image), 1e-5);
}

TEST_F(Photos, ShrinkingKeepsTheMeanLight) {
  const Image stripes = image_of({70, 9}, [](double x, double /*y*/) { return static_cast<int>(70 * x) % 2; });
  const Image small = cellsmith::shrunk(stripes, {.size = stripes.size}, {5, 4});
  EXPECT_NEAR(lowest(small), srgb_encoded(0.5), 0.03);
  EXPECT_NEAR(highest(small), lowest(small), 1e-5);
}

TEST_F(Photos, WhatCannotBeReadIsNamed) {
  using testing::HasSubstr;
  EXPECT_THAT(refusal("\0\0\0\x18"s + "ftypheic\0\0\0\0"s),
              HasSubstr("photo.jpg is a HEIC image, which cannot be read; save"));
  EXPECT_THAT(refusal("RIFF\x10\0\0\0WEBPVP8 "s), HasSubstr("is a WebP image"));
  EXPECT_THAT(refusal("II*\0\x08\0\0\0"s), HasSubstr("raw file"));
  EXPECT_THAT(refusal(""), HasSubstr("is empty"));
  EXPECT_THAT(refusal("A list of things to photograph."), HasSubstr("not a PNG, JPEG"));
  std::string jpeg = jpeg_of(image_of({64, 64}, [](double x, double y) { return std::fmod(37 * x * y, 1); }));
  for (size_t length = 2; length < jpeg.size() - 40; length += 37)
    EXPECT_THAT(refusal(jpeg.substr(0, length)), HasSubstr("damaged or cut short")) << length;
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xF0\0\xF0\0"s);
  EXPECT_THAT(refusal(jpeg), HasSubstr("limit of 260 megapixels: it is 61440 x 61440"));
}

}  // namespace
}  // namespace cellsmith::test
