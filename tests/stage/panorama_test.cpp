#include "stage/panorama.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "image/exr_files.hpp"
#include "support/files.hpp"
#include "support/stage_files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

/// Bright in the upper half of the third quarter, which is ahead and to the right.
double one_window(double x, double y) { return x > 0.5 && x < 0.75 && y < 0.5 ? 64 : 0.25; }

TEST(Panorama, IsTheSameLightFromEitherKindOfHdrAndFromAnExr) {
  const ScratchFolder folder;
  const EnvironmentMap runs = read_environment(folder.write("runs.hdr", hdr_of(32, one_window)));
  EXPECT_NEAR(runs.heading, 135, 1);
  EXPECT_GT(runs.lean.y, 0.4);

  std::string typed = hdr_of(32, one_window, false);
  typed.replace(0, typed.find("+X 32\n") + 6, "#?RGBE\r\n# a note\r\nEXPOSURE=1\r\n\r\n-Y  16 +X 32\r\n");
  EXPECT_TRUE(read_environment(folder.write("plain.HDR", typed)).texels == runs.texels);
  EXPECT_TRUE(read_environment(write_exr(folder / "a.exr", image_of({32, 16}, one_window), {{"Y"}})).texels ==
              runs.texels);
}

TEST(Panorama, TakesAnInfiniteSunAsABrightOne) {
  const ScratchFolder folder;
  Image light = image_of({32, 16}, one_window);
  light.values[100] = std::numeric_limits<float>::infinity();
  light.values[200] = -5;
  const EnvironmentMap map = read_environment(write_exr(folder / "sun.exr", light, {{"Y"}, true}));
  EXPECT_TRUE(std::ranges::all_of(map.texels, [](glm::vec3 texel) { return texel.g >= 0 && texel.g < 1e4; }));
}

TEST(Panorama, ThatCannotBeUsedIsRefusedWithTheCause) {
  const ScratchFolder folder;
  const auto refusal = [](const std::filesystem::path& path) { return error_of([&] { read_environment(path); }); };
  EXPECT_THAT(refusal(folder / "absent.hdr"), HasSubstr("absent.hdr"));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "is empty"},
      {"P6 2 1 255", "is not a Radiance HDR or an EXR image"},
      {"#?RADIANCE\n\n-Y 8192 +X 16384\n", "is larger than the limit of 8192 pixels a side"},
      {"#?RADIANCE\n\n+Y 1 +X 2\n12345678", "is stored flipped"},
      {"#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 2\n12345678", "holds XYZ"},
      {"#?RADIANCE\n\n-Y 1 +X 1\n1234", "is 1 x 1, but an environment must be an equirectangular panorama"},
      {hdr_of(8, [](double, double) { return 0; }), "is black"}};
  for (const auto& [bytes, cause] : cases)
    EXPECT_THAT(refusal(folder.write("a.hdr", bytes)), HasSubstr("a.hdr " + cause));
  for (const bool runs : {false, true}) {
    const std::string whole = hdr_of(8, one_window, runs);
    for (size_t length = 2; length < whole.size(); ++length)
      ASSERT_THAT(refusal(folder.write("a.hdr", whole.substr(0, length))), HasSubstr("cut short")) << length;
  }
  Image spoilt = image_of({32, 16}, one_window);
  spoilt.values[spoilt.index(5, 3)] = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THAT(refusal(write_exr(folder / "a.exr", spoilt, {{"Y"}})), HasSubstr("(NaN), at pixel 5, 3"));
}

}  // namespace
}  // namespace cellsmith::test
