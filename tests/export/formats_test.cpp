#include <tinyexr.h>

#include <random>

#include "export/image_writer.hpp"
#include "exporting.hpp"
#include "support/file_size_limit.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

class Formats : public testing::Test {
 protected:
  std::string written(const Document& document, Map map, Format format, EncodingOptions how = {}) const {
    const std::filesystem::path path = folder_ / ("map." + facts_of(format).extension);
    write(document, plan_files(document, MapRequest{path, map, format}, {}, how));
    return path;
  }

  static Image read_exr(const std::string& path, int channels) {
    float* rgba = nullptr;
    glm::ivec2 size(0);
    EXPECT_EQ(LoadEXR(&rgba, &size.x, &size.y, path.c_str(), nullptr), TINYEXR_SUCCESS);
    Image image(size, channels);
    for (size_t i = 0; i < image.values.size(); ++i) image.values[i] = rgba[i / channels * 4 + i % channels];
    std::free(rgba);
    return image;
  }

  /// The stored values, as ImageMagick reads them, or tinyexr where they are floats.
  static Image read_outside(const std::string& path, glm::ivec2 size, int channels) {
    if (path.ends_with(".exr")) return read_exr(path, channels);
    const char* layout = channels == 1 ? "r:-" : channels == 3 ? "rgb:-" : "rgba:-";
    std::vector<std::string> command{"convert", "-size", fmt::format("{}x{}", size.x, size.y), "-endian", "LSB"};
    if (path.ends_with(".r16")) command.insert(command.end(), {"-depth", "16"});
    command.insert(command.end(), {path.ends_with(".r16") ? "gray:" + path : path, "-auto-orient", "-set", "colorspace",
                                   "sRGB", "-depth", "16", layout});
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return raw_image(outcome.output, size, channels);
  }

  ScratchFolder folder_;
};

TEST_F(Formats, OtherProgramsReadEachAsItWasRendered) {
  const Document document = solid_material();
  const std::map<Format, double> tolerances{{Format::png8, rounding(8)}, {Format::png16, rounding(16)},
                                            {Format::exr, 1e-6},         {Format::tga, rounding(8)},
                                            {Format::jpeg, 0.04},        {Format::r16, rounding(16)}};
  for (const auto& [format, tolerance] : tolerances) {
    for (const Map map : {Map::height, Map::normal}) {
      if (channel_count(map) > facts_of(format).most_channels) continue;
      SCOPED_TRACE(facts_of(format).label + ", " + name_of(map));
      const std::string path = written(document, map, format);
      EXPECT_LT(
          largest_difference(read_outside(path, document.size, channel_count(map)), renderer().render(document, map)),
          tolerance);
      if (!is_png(format)) continue;
      EXPECT_EQ(run({"pngcheck", path}).status, 0);
    }
  }
}

TEST_F(Formats, OpacityIsTheColoursStraightAlphaWhereTheFormatHasOne) {
  const Document document = full_material();
  const Image color = renderer().render(document, Map::color);
  for (const Format format : {Format::png8, Format::png16, Format::tga}) {
    const Image image = read_outside(written(document, Map::color, format), document.size, 4);
    const double tolerance = rounding(facts_of(format).depth);
    EXPECT_LT(largest_difference(channel_of(image, 0), channel_of(color, 0)), tolerance);
    EXPECT_LT(largest_difference(channel_of(image, 3), renderer().render(document, Map::opacity)), tolerance);
  }
  EXPECT_LT(largest_difference(read_outside(written(document, Map::color, Format::jpeg), document.size, 3), color),
            0.04);
  EXPECT_EQ(read_png(written(solid_material(), Map::color, Format::png8)).image.channels, 3);
}

TEST_F(Formats, ExrColoursAreLinearAndPremultiplied) {
  const Document document = document_with(R"({"source": "flat", "writes": [
      {"map": "color", "gradient": {"stops": [[0, "#ff8000"]]}}, {"map": "opacity", "levels": [0.5, 0.5]}]})");
  const Image image = read_outside(written(document, Map::color, Format::exr), document.size, 4);
  EXPECT_THAT(std::vector(image.values.begin(), image.values.begin() + 4),
              testing::Pointwise(testing::FloatNear(1e-5F), {0.5F, 0.5F * 0.21586F, 0.0F, 0.5F}));
}

TEST_F(Formats, AnEnginesExrHasTheStraightAlphaThatItsMaterialBlends) {
  const Document document = document_with(R"({"source": "flat", "writes": [
      {"map": "color", "gradient": {"stops": [[0, "#ff8000"]]}}, {"map": "opacity", "levels": [0.5, 0.5]}]})");
  for (const Target target : {Target::maps, Target::godot, Target::unity, Target::unreal}) {
    write(document,
          plan_files(document,
                     ExportSetup{.folder = folder_.path(), .name = "m", .target = target, .format = Format::exr}));
    const Image image = read_exr(folder_ / "m_color.exr", 4);
    const float scale = target == Target::maps ? 0.5F : 1;
    EXPECT_THAT(std::vector(image.values.begin(), image.values.begin() + 4),
                testing::Pointwise(testing::FloatNear(1e-5F), {scale, scale * 0.21586F, 0.0F, 0.5F}));
  }
}

TEST_F(Formats, DitherKeepsTheShadesBetweenLevelsAndLeavesDataAlone) {
  const Document ramp = document_with(R"({"source": "waves", "cells": [1, 1], "params": {"profile": "saw"}, "writes": [
      {"map": "height"}, {"map": "color", "gradient": {"stops": [[0, "#404080"], [1, "#424280"]]}}]})");
  const Image exact = renderer().render(ramp, Map::color);
  const auto worst_column = [&](const Image& image) {
    double worst = 0;
    for (int x = 0; x < ramp.size.x; ++x) {
      const Rect column{{x, 0}, {1, ramp.size.y}};
      worst = std::max(worst, std::abs(mean(channel_of(crop(image, column), 0)) - exact.at(x, 0)));
    }
    return 255 * worst;
  };
  EXPECT_GT(worst_column(read_png(written(ramp, Map::color, Format::png8)).image), 0.4);
  const Image dithered = read_png(written(ramp, Map::color, Format::png8, {.dither = true})).image;
  EXPECT_LT(worst_column(dithered), 0.1);
  EXPECT_LT(deviation(channel_of(dithered, 2)), 1e-4) << "blue lies on a level";
  const std::string height = contents_of(written(ramp, Map::height, Format::png8));
  EXPECT_EQ(contents_of(written(ramp, Map::height, Format::png8, {.dither = true})), height);
}

TEST_F(Formats, EachGivesTheSameBytesTwiceAndReportsAFullDisk) {
  const Document document = changed(solid_material(), {"size=300x260", "layers.0.cells=90,80"});
  for (const Format format : all_formats) {
    SCOPED_TRACE(facts_of(format).label);
    const std::string path = written(document, Map::height, format);
    const std::string bytes = contents_of(path);
    EXPECT_TRUE(contents_of(written(document, Map::height, format)) == bytes);
    for (const size_t room : {bytes.size() / 2, bytes.size() - 1}) {
      const std::string message = error_of([&] {
        const FileSizeLimit limit(room);
        written(document, Map::height, format);
      });
      EXPECT_THAT(message, HasSubstr("cannot write " + path + ": File too large"));
    }
    EXPECT_TRUE(contents_of(path) == bytes);
    std::filesystem::remove(path);
    EXPECT_THAT(folder_.names(), testing::IsEmpty());
  }
}

TEST_F(Formats, ALargePngReachesTheDiskBeforeItsLastRow) {
  const ImageHeader header{Format::png16, {4097, 2048}, 4, {{"cellsmith", "{}"}}};
  PendingFile file(folder_ / "large.png");
  const std::unique_ptr<ImageWriter> writer = open_png(file, header);
  std::vector<float> row(header.row_values());
  for (int y = 0; y < header.size.y; ++y) {
    row.back() = static_cast<float>(y) / 2048;
    writer->write(row);
  }
  EXPECT_GT(file.position(), 10000);
  writer->finish();
  file.commit();
  EXPECT_EQ(run({"pngcheck", file.target()}).status, 0);
  const Png png = read_png(file.target());
  EXPECT_NEAR(png.image.at(4096, 1536, 3), 0.75, rounding(16));
  EXPECT_EQ(std::ranges::count(png.chunks, "zTXt"), 1);
}

TEST_F(Formats, BothPngWritersStoreTheSamePixelsAtEveryChannelCount) {
  for (const glm::ivec2 size : {glm::ivec2(1, 1), {1, 5}, {67, 33}}) {
    for (int channels = 1; channels <= 4; ++channels) {
      const ImageHeader header{Format::png8, size, channels, {{"a", "first"}, {"b", "second"}}};
      const auto values_from = [&](auto open) {
        PendingFile file(folder_ / "a.png");
        const std::unique_ptr<ImageWriter> writer = open(file, header);
        std::vector<float> row(header.row_values());
        for (int y = 0, count = 0; y < size.y; ++y) {
          std::ranges::generate(row, [&] { return static_cast<float>(++count * 37 % 251) / 250; });
          writer->write(row);
        }
        writer->finish();
        file.commit();
        const Png png = read_png(file.target());
        EXPECT_THAT(png.chunks, testing::ElementsAre("IHDR", "zTXt", "zTXt", "IDAT", "IEND"));
        EXPECT_EQ(png.image.size, size);
        return png.image.values;
      };
      EXPECT_EQ(values_from(open_png_stream), values_from(open_png_through_stb)) << size.x << " " << channels;
    }
  }
}

TEST_F(Formats, AStreamedPngOfNoiseOrOfOneValueComesBackWhole) {
  for (const std::uint32_t spread : {65536U, 1U}) {
    const ImageHeader header{Format::png16, {3001, 67}, 3};
    Image image(header.size, header.channels);
    std::ranges::generate(image.values, [spread, random = std::mt19937()]() mutable {
      return static_cast<float>(random() % spread) / 65535.0F;
    });
    PendingFile file(folder_ / "a.png");
    const std::unique_ptr<ImageWriter> writer = open_png(file, header);
    for (int y = 0; y < image.size.y; ++y) writer->write({&image.values[image.index(0, y)], header.row_values()});
    writer->finish();
    file.commit();
    EXPECT_EQ(run({"pngcheck", file.target()}).status, 0);
    EXPECT_LT(largest_difference(read_png(file.target()).image, image), 1e-6) << spread;
  }
}

TEST(Format, FollowsTheExtensionAndTheDepth) {
  EXPECT_EQ(find_format(".PNG"), Format::png8);
  EXPECT_EQ(find_format("png", 16), Format::png16);
  EXPECT_EQ(find_format(".jpeg", 8), Format::jpeg);
  EXPECT_EQ(error_of([] { find_format(".png", 32); }),
            "a .png file has 8 or 16 bits for each channel, not 32; use .exr");
  EXPECT_THAT(error_of([] { find_format(".bmp"); }),
              HasSubstr("use .png, .exr, .tga, .jpg, .r16, .raw, .dds, .ktx2, .gif or .apng"));
}

}  // namespace
}  // namespace cellsmith::test
