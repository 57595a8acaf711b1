#include <IL/il.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>
#include <nlohmann/json.hpp>

#include "document/channels.hpp"
#include "solids.hpp"

namespace cellsmith::test {
namespace {

/// The share of pixel `small` of `to` in a line that pixel `large` of `from` covers.
double overlap(int large, int from, int small, int to) {
  const double low = std::max(static_cast<double>(large) / from, static_cast<double>(small) / to);
  return std::max(0.0, std::min((large + 1.0) / from, (small + 1.0) / to) - low) * to;
}

/// The next mipmap of `count` pictures, one under another, by the sum over every pair of voxels. `size` becomes its
/// own.
Image next_level(const Image& image, glm::ivec3& size, int count) {
  const glm::ivec3 from = size;
  size = glm::max(size / 2, 1);
  const auto place = [](int index, glm::ivec3 of) {
    return glm::ivec4(index % of.x, index / of.x % of.y, index / (of.x * of.y) % of.z, index / (of.x * of.y * of.z));
  };
  Image next({size.x, size.y * size.z * count}, image.channels);
  for (int i = 0; i < next.size.x * next.size.y; ++i) {
    for (int j = 0; j < image.size.x * image.size.y; ++j) {
      const glm::ivec4 small = place(i, size);
      const glm::ivec4 large = place(j, from);
      double share = small.w == large.w ? 1 : 0;
      for (int axis = 0; axis < 3; ++axis) share *= overlap(large[axis], from[axis], small[axis], size[axis]);
      for (int channel = 0; channel < image.channels; ++channel)
        next.values[i * image.channels + channel] +=
            static_cast<float>(share) * image.values[j * image.channels + channel];
    }
  }
  return next;
}

std::vector<Image> all_levels(const Image& top, glm::ivec3 size, int faces = 1) {
  std::vector levels{top};
  while (size != glm::ivec3(1)) levels.push_back(next_level(levels.back(), size, faces));
  return levels;
}

Image interleaved(const std::vector<Image>& channels) {
  Image image(channels.front().size, static_cast<int>(channels.size()));
  for (size_t i = 0; i < image.values.size(); ++i)
    image.values[i] = channels[i % channels.size()].values[i / channels.size()];
  return image;
}

class Textures : public testing::Test {
 protected:
  std::string written(const Document& document, Format format, std::string_view holds,
                      FileLayout layout = FileLayout::whole) const {
    const ExportImage image = parse_image("", holds);
    const MapRequest request{folder_ / ("a." + facts_of(format).extension), image.map, format, image.channels};
    write(document, plan_files(document, request, {.layout = layout}));
    return request.path;
  }

  static nlohmann::json read_ktx2(const std::string& path) {
    const Outcome outcome = run_node("read_ktx2.js", path);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return nlohmann::json::parse(outcome.output);
  }

  static void expect_levels(const nlohmann::json& file, const std::vector<Image>& expected) {
    const int depth = file["depth"];
    ASSERT_EQ(file["levels"].size(), expected.size());
    for (size_t level = 0; level < expected.size(); ++level) {
      Image image(expected[level].size, file["channels"]);
      ASSERT_EQ(file["levels"][level].size(), image.values.size()) << "level " << level;
      image.values = file["levels"][level].get<std::vector<float>>();
      for (float& value : image.values) value /= static_cast<float>((1 << depth) - 1);
      EXPECT_LT(largest_difference(image, expected[level]), rounding(depth) + 1e-4) << "level " << level;
    }
  }

  /// As DevIL reads it, in the form of `read_ktx2`.
  static nlohmann::json read_dds(const std::string& path, int channels, int depth) {
    ilInit();
    const ILuint image = ilGenImage();
    ilBindImage(image);
    EXPECT_TRUE(ilLoad(IL_DDS, path.c_str()));
    const int faces = ilGetInteger(IL_NUM_FACES) + 1;
    nlohmann::json file{
        {"size", {ilGetInteger(IL_IMAGE_WIDTH), ilGetInteger(IL_IMAGE_HEIGHT), ilGetInteger(IL_IMAGE_DEPTH)}},
        {"faces", faces},
        {"channels", channels},
        {"depth", depth}};
    for (int face = 0; face < faces; ++face) {
      ilBindImage(image);
      ilActiveFace(face);
      for (int level = 0, more = 1; more != 0;
           ++level, more = ilGetInteger(IL_NUM_MIPMAPS) > 0 ? ilActiveMipmap(1) : 0) {
        const glm::ivec3 size(ilGetInteger(IL_IMAGE_WIDTH), ilGetInteger(IL_IMAGE_HEIGHT),
                              ilGetInteger(IL_IMAGE_DEPTH));
        std::vector<std::uint16_t> values(static_cast<size_t>(size.x) * size.y * size.z * channels);
        ilCopyPixels(0, 0, 0, size.x, size.y, size.z, channels == 1 ? IL_LUMINANCE : IL_RGBA, IL_UNSIGNED_SHORT,
                     values.data());
        for (const std::uint16_t value : values) file["levels"][level].push_back(value >> (16 - depth));
      }
    }
    ilDeleteImage(image);
    return file;
  }

  ScratchFolder folder_;
  Document volume_ = small_volume();
  glm::ivec3 voxels_ = volume_size(volume_);
  Image height_ = stacked(volume_, Map::height);
  Image opacity_ = stacked(volume_, Map::opacity);
  Image white_ = image_of(height_.size, [](double /*x*/, double /*y*/) { return 1; });
};

TEST_F(Textures, KtxParseReadsEveryLevelOfAnOddVolume) {
  const std::vector<std::tuple<Format, const char*, const char*, Image>> cases{
      {Format::ktx8, "height", "VK_FORMAT_R8_UNORM", height_},
      {Format::ktx16, "height", "VK_FORMAT_R16_UNORM", height_},
      {Format::ktx8, "opacity,height,0", "VK_FORMAT_R8G8_UNORM", interleaved({opacity_, height_})},
      {Format::ktx16, "opacity,height,0", "VK_FORMAT_R16G16_UNORM", interleaved({opacity_, height_})},
      {Format::ktx8, "height,1,opacity", "VK_FORMAT_R8G8B8A8_UNORM", interleaved({height_, white_, opacity_, white_})},
      {Format::ktx16, "1,1,height,opacity", "VK_FORMAT_R16G16B16A16_UNORM",
       interleaved({white_, white_, height_, opacity_})}};
  for (const auto& [format, holds, name, top] : cases) {
    SCOPED_TRACE(name);
    const nlohmann::json file = read_ktx2(written(volume_, format, holds));
    EXPECT_EQ(file["format"], name);
    EXPECT_EQ(file["size"], nlohmann::json({13, 7, 6}));
    EXPECT_EQ(file["srgb"], false);
    expect_levels(file, all_levels(top, voxels_));
  }
}

TEST_F(Textures, ColoursAreAveragedAsLightAndByTheirOpacity) {
  const Image color = stacked(volume_, Map::color);
  Image light = interleaved({channel_of(color, 0), channel_of(color, 1), channel_of(color, 2), opacity_});
  for (size_t i = 0; i < light.values.size(); ++i) {
    if (i % 4 < 3) light.values[i] = static_cast<float>(srgb_decoded(light.values[i])) * opacity_.values[i / 4];
  }
  for (const Format format : {Format::ktx8, Format::ktx16}) {
    const bool srgb = format == Format::ktx8;
    std::vector<Image> levels = all_levels(light, voxels_);
    for (Image& level : levels) {
      for (size_t i = 0; i < level.values.size(); ++i) {
        const float straight = level.values[i] / level.values[i | 3];
        if (i % 4 < 3) level.values[i] = srgb ? static_cast<float>(srgb_encoded(straight)) : straight;
      }
    }
    const nlohmann::json file = read_ktx2(written(volume_, format, "color"));
    EXPECT_EQ(file["format"], srgb ? "VK_FORMAT_R8G8B8A8_SRGB" : "VK_FORMAT_R16G16B16A16_UNORM");
    EXPECT_EQ(file["srgb"], srgb);
    expect_levels(file, levels);
  }
}

TEST_F(Textures, DevilReadsEveryLevelOfAnOddVolume) {
  const nlohmann::json grey = read_dds(written(volume_, Format::dds8, "height"), 1, 8);
  EXPECT_EQ(grey["size"], nlohmann::json({13, 7, 6}));
  expect_levels(grey, all_levels(height_, voxels_));
  expect_levels(read_dds(written(volume_, Format::dds16, "height"), 1, 16), all_levels(height_, voxels_));
  const std::vector<Image> packed = all_levels(interleaved({height_, white_, opacity_, height_}), voxels_);
  expect_levels(read_dds(written(volume_, Format::dds8, "height,1,opacity,height"), 4, 8), packed);
  expect_levels(read_dds(written(volume_, Format::dds16, "height,1,opacity,height"), 4, 16), packed);
}

TEST_F(Textures, NvidiasToolsReadTheHeadersThatDevilCannot) {
  const auto header_of = [](const std::string& path) { return run({"nvddsinfo", path}).output; };
  using testing::AllOf;
  using testing::HasSubstr;
  EXPECT_THAT(header_of(written(volume_, Format::dds8, "color")),
              AllOf(HasSubstr("(R8G8B8A8_UNORM_SRGB)"), HasSubstr("(TEXTURE3D)"), HasSubstr("Depth: 6"),
                    HasSubstr("Mipmap count: 4")));
  EXPECT_THAT(header_of(written(volume_, Format::dds16, "height,1,0")), HasSubstr("Green mask: 0xFFFF0000"));
  EXPECT_THAT(header_of(written(small_sphere(), Format::dds8, "height,1,0", FileLayout::cube)),
              AllOf(HasSubstr("(R8G8_UNORM)"), HasSubstr("CUBEMAP_ALL_FACES"), HasSubstr("Misc flag: 4")));
}

TEST_F(Textures, BothReadersFindEachFaceOfACubeMap) {
  const Document sphere = small_sphere();
  const std::vector<Image> levels = all_levels(stacked(sphere, Map::height), {10, 10, 1}, 6);
  for (const nlohmann::json& file : {read_ktx2(written(sphere, Format::ktx8, "height", FileLayout::cube)),
                                     read_dds(written(sphere, Format::dds8, "height", FileLayout::cube), 1, 8)}) {
    EXPECT_EQ(file["faces"], 6);
    expect_levels(file, levels);
  }
}

TEST_F(Textures, APlaneIsFlatAndItsSmallNormalsAreOfUnitLength) {
  const nlohmann::json file = read_ktx2(written(solid_material(), Format::ktx16, "normal"));
  EXPECT_EQ(file["size"], nlohmann::json({40, 24, 0}));
  const std::vector<double> texels = file["levels"][3];
  for (size_t at = 0; at < texels.size(); at += 4)
    EXPECT_NEAR(glm::length(glm::dvec3(texels[at], texels[at + 1], texels[at + 2]) / 32767.5 - 1.0), 1, 1e-3);
}

}  // namespace
}  // namespace cellsmith::test
