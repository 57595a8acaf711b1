#include <numeric>
#include <sstream>

#include "cellsmith/document/presets.hpp"
#include "export/export_plan.hpp"
#include "export/image_writer.hpp"
#include "solids.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Played {
  int plays = 0;            ///< 0 is for ever.
  std::vector<int> delays;  ///< In milliseconds.
  std::vector<Image> frames;
  std::string bytes;  ///< Of all the frames, as RGBA.
};

/// As Pillow plays it.
Played played(const std::filesystem::path& file) {
  const Outcome outcome = run({CELLSMITH_TESTS_FOLDER "/export/read_animation.py", file});
  EXPECT_EQ(outcome.errors, "");
  const size_t line = outcome.output.find('\n');
  std::istringstream numbers(outcome.output.substr(0, line));
  Played result{.bytes = outcome.output.substr(line + 1)};
  glm::ivec2 size(0);
  numbers >> size.x >> size.y >> result.plays;
  size_t at = 0;
  for (int delay = 0; numbers >> delay;) {
    result.delays.push_back(delay);
    for (float& value : result.frames.emplace_back(size, 4).values)
      value = static_cast<float>(static_cast<std::uint8_t>(result.bytes.at(at++))) / 255;
  }
  return result;
}

class Animations : public testing::Test {
 protected:
  Played loop_of(const Document& document, Map map, Format format, Loop loop, double time = 0) {
    path_ = folder_ / ("a." + facts_of(format).extension);
    Export files(renderer(), document, {{path_, map}}, {time}, FileLayout::whole, loop);
    finish(files);
    return played(path_);
  }

  /// A GIF of 64 x 64 pixels, from each one's RGBA.
  Played gif_of(int frames, bool dither, const std::function<glm::vec4(int frame, int x, int y)>& pixel) {
    path_ = folder_ / "a.gif";
    PendingFile file(path_);
    const auto writer = open_image(
        file,
        {.format = Format::gif, .size{64, 64}, .channels = 4, .timing{frames, 4 * frames, 100}, .dither = dither});
    for (const auto take : {&ImageWriter::survey, &ImageWriter::write}) {
      for (int line = 0; line < 64 * frames; ++line) {
        std::vector<float> row;
        for (int x = 0; x < 64; ++x) {
          const glm::vec4 value = pixel(line / 64, x, line % 64);
          row.insert(row.end(), {value.r, value.g, value.b, value.a});
        }
        (*writer.*take)(row);
      }
    }
    writer->finish();
    file.commit();
    return played(path_);
  }

  /// 4,096 colours that change smoothly.
  static glm::vec4 color_chart(int x, int y) { return glm::vec4(4 * x, 4 * y, 2 * (x + y), 255) / 255.0F; }

  /// Each reader lays a GIF's frames over one another with code of its own, so a second is asked.
  void expect_same_in_imagemagick(const Played& gif) const {
    const std::string bytes = run({"convert", path_, "-coalesce", "-depth", "8", "rgba:-"}).output;
    ASSERT_EQ(bytes.size(), gif.bytes.size());
    for (size_t at = 0; at < bytes.size(); at += 4) {
      const size_t hidden = gif.bytes[at + 3] == 0 ? 3 : 0;
      ASSERT_EQ(bytes.substr(at + hidden, 4 - hidden), gif.bytes.substr(at + hidden, 4 - hidden)) << at / 4;
    }
  }

  ScratchFolder folder_;
  std::filesystem::path path_;
};

TEST_F(Animations, APngPlaysEveryFrameExactlyWithItsAlpha) {
  // Each frame has several bands, and takes several chunks.
  const Document document = changed(full_material(), {"size=130x260", "loop=1", "layers.0.cells=40,80"});
  const Played png = loop_of(document, Map::color, Format::png8, {3}, 0.25);
  EXPECT_EQ(png.plays, 0);
  ASSERT_THAT(png.delays, ElementsAre(333, 334, 333));
  for (int frame = 0; frame < 3; ++frame) {
    const auto drawn = [&](Map map) { return renderer().render(document, map, {0.25 + frame / 3.0}); };
    EXPECT_LT(largest_difference(first_channels(png.frames[frame], 3), drawn(Map::color)), rounding(8));
    EXPECT_LT(largest_difference(channel_of(png.frames[frame], 3), drawn(Map::opacity)), rounding(8));
  }
  EXPECT_GT(std::ranges::count(read_png(path_).chunks, "fdAT"), 2);
  EXPECT_EQ(read_png(path_).image.values, png.frames[0].values) << "a reader of plain PNGs shows the first frame";
  EXPECT_EQ(run({"pngcheck", path_}).status, 0);
}

TEST_F(Animations, AGifHasEveryFrameCloselyAndAGreyMapExactly) {
  const Document document = changed(solid_material(), {"loop=0.5"});
  const Played color = loop_of(document, Map::color, Format::gif, {4});
  EXPECT_EQ(color.plays, 0);
  ASSERT_THAT(color.delays, ElementsAre(130, 120, 130, 120));
  expect_same_in_imagemagick(color);
  const Played height = loop_of(document, Map::height, Format::gif, {4});
  for (int frame = 0; frame < 4; ++frame) {
    const auto drawn = [&](Map map) { return renderer().render(document, map, {frame / 8.0}); };
    EXPECT_LT(largest_difference(first_channels(color.frames[frame], 3), drawn(Map::color)), 4.0 / 255);
    EXPECT_LT(largest_difference(channel_of(height.frames.at(frame), 1), drawn(Map::height)), rounding(8));
  }
}

TEST_F(Animations, AGifKeepsAll256LevelsOfAGrey) {
  const auto level = [](int frame, int x, int y) { return static_cast<float>((x + 64 * y + frame) % 256) / 255; };
  const Played gif =
      gif_of(2, false, [&](int frame, int x, int y) { return glm::vec4(glm::vec3(level(frame, x, y)), 1); });
  for (int i = 0; i < 256; ++i) EXPECT_EQ(gif.frames.at(1).at(i % 64, i / 64), level(1, i % 64, i / 64));
}

TEST_F(Animations, WhatStaysStillInAGifNeitherFlickersNorIsStoredAgain) {
  for (const bool dither : {false, true}) {
    const auto pixel = [](int frame, int x, int y) {
      return y < 60 ? color_chart(x, y) : glm::vec4(glm::vec3(255 - 4 * x, 30 * frame, 255) / 255.0F, 1);
    };
    gif_of(1, dither, pixel);
    const size_t one = contents_of(path_).size();
    const Played gif = gif_of(8, dither, pixel);
    EXPECT_LT(contents_of(path_).size(), 2 * one);
    expect_same_in_imagemagick(gif);
    const Rect still{{0, 0}, {64, 60}};
    for (int frame = 0; frame < 8; ++frame) {
      EXPECT_EQ(largest_difference(crop(gif.frames.at(frame), still), crop(gif.frames[0], still)), 0);
      EXPECT_NEAR(255 * mean(channel_of(crop(gif.frames[frame], {{0, 60}, {64, 4}}), 1)), 30 * frame, 4);
    }
  }
}

TEST_F(Animations, AGifsPaletteHasRoomForASparkInOneLateFrame) {
  const Played gif = gif_of(6, false, [](int frame, int x, int y) {
    return frame == 4 && x < 2 && y < 2 ? glm::vec4(0, 0, 1, 1) : color_chart(x, y);
  });
  EXPECT_THAT(crop(gif.frames.at(4), {{1, 1}, {1, 1}}).values, ElementsAre(0, 0, 1, 1));
  // An even grid of 16 x 16 over the chart would be 4 levels out.
  const Image red = image_of({64, 64}, [](double x, double) { return color_chart(static_cast<int>(64 * x), 0).r; });
  EXPECT_LT(255 * mean_difference(channel_of(gif.frames[0], 0), red), 5);
}

TEST_F(Animations, DitherBringsAGifsLocalMeansNearer) {
  const Image green = image_of({64, 64}, [](double, double y) { return color_chart(0, static_cast<int>(64 * y)).g; });
  const auto error = [&](bool dither) {
    const Played gif = gif_of(1, dither, [](int, int x, int y) { return color_chart(x, y); });
    return mean_difference(shrunk(channel_of(gif.frames.at(0), 1), 2), shrunk(green, 2));
  };
  EXPECT_LT(error(true), 0.8 * error(false));
}

TEST_F(Animations, AGifsHolesMoveAndLeaveNoTrailAndDitherGivesPartialCover) {
  const auto pixel = [](int frame, int x, int) { return glm::vec4(1, 0.2, 0, x / 16 == frame ? 0.7 : 0.25); };
  const Played cut = gif_of(3, false, pixel);
  expect_same_in_imagemagick(cut);
  for (int frame = 0; frame < 3; ++frame) {
    const Image bar = image_of({64, 64}, [&](double x, double) { return static_cast<int>(4 * x) == frame; });
    EXPECT_EQ(largest_difference(channel_of(cut.frames.at(frame), 3), bar), 0) << frame;
  }
  const Image cover = channel_of(gif_of(3, true, pixel).frames.at(1), 3);
  EXPECT_NEAR(mean(crop(cover, {{16, 0}, {16, 64}})), 0.7, 0.02);
  EXPECT_NEAR(mean(crop(cover, {{0, 0}, {16, 64}})), 0.25, 0.02);
  EXPECT_EQ(highest(channel_of(gif_of(2, true, [](int, int, int) { return glm::vec4(0); }).frames.at(1), 3)), 0);
}

TEST_F(Animations, APngsDitherStaysStillAndAStillDocumentTakesOneFrame) {
  const Document still = changed(solid_material(), {"layers.0.motion=null"});
  const Played png = loop_of(still, Map::color, Format::png8, {2, true});
  EXPECT_EQ(png.frames.at(0).values, png.frames.at(1).values);
  const Played plain = loop_of(still, Map::color, Format::png8, {});
  ASSERT_EQ(plain.frames.size(), 1);
  EXPECT_NE(plain.frames[0].values, png.frames[0].values);
  EXPECT_THAT(read_png(path_).chunks, ElementsAre("IHDR", "IDAT", "IEND"));
}

TEST_F(Animations, AVolumePlaysAsASheetAndWhatAGifCannotHoldIsAPng) {
  const Document volume = small_volume();
  const ExportPlan plan = plan_export(volume,
                                      {.folder = folder_.path(),
                                       .images{{.map = Map::height}, {.channels{{}, {}, {}, {Map::height}}}},
                                       .format = Format::gif,
                                       .height_format = Format::gif,
                                       .animation = Animation::animated,
                                       .frames = 2,
                                       .columns = 2},
                                      "a");
  write(plan.document, plan.outputs, {0.5});
  ASSERT_THAT(folder_.names(), ElementsAre("a_height.gif", "a_packed.png"));
  const Image slice = crop(stacked(volume, Map::height, 0.5 + volume.loop / 2), {{0, 5 * 7}, {13, 7}});
  for (const auto& [file, channel] : {std::pair("a_height.gif", 0), {"a_packed.png", 3}}) {
    const Image sheet = channel_of(played(folder_ / file).frames.at(1), channel);
    EXPECT_LT(largest_difference(crop(sheet, {{13, 14}, {13, 7}}), slice), rounding(8)) << file;
  }
  EXPECT_EQ(recipe_time(folder_ / "a_packed.png"), 0.5);
}

TEST_F(Animations, FramesReachTheDiskAsTheyAreDrawnAndACancelLeavesNothing) {
  const Document document = changed(solid_material(), {"size=64", "layers.0.cells=30"});
  for (const Format format : {Format::gif, Format::png8}) {
    {
      Export files(renderer(), document, {{.path = folder_ / "a", .format = format}}, {}, FileLayout::whole, Loop{40});
      for (double before = 0; files.progress() < 0.8; before = files.progress()) {
        ASSERT_FALSE(files.step());
        ASSERT_GE(files.progress(), before);
      }
      EXPECT_GT(bytes_under(folder_), 40000);
    }
    EXPECT_THAT(folder_.names(), testing::IsEmpty());
  }
}

TEST(FrameTiming, DelaysAddUpToTheLoopAndNoneIsOneThatBrowsersStretch) {
  for (const auto& [format, most] : {std::pair(Format::gif, 118), {Format::png8, 215}}) {
    for (int frames = 2; frames <= most; ++frames) {
      const FrameTiming timing = timing_for(format, 2.37, frames);
      std::vector<int> delays(frames);
      for (int i = 0; i < frames; ++i) delays[i] = 1000 * timing.delay_of(i) / timing.ticks_a_second;
      EXPECT_EQ(std::accumulate(delays.begin(), delays.end(), 0), 2370);
      EXPECT_GT(std::ranges::min(delays), 10);
      EXPECT_LE(std::ranges::max(delays) - std::ranges::min(delays), 1000 / timing.ticks_a_second);
    }
    EXPECT_THAT(error_of([format = format, most = most] { timing_for(format, 2.37, most + 1); }),
                HasSubstr(fmt::format("a loop of 2.37 s takes up to {}, not", most)));
  }
  EXPECT_THAT(error_of([] { timing_for(Format::gif, 3600, 5); }), HasSubstr("needs at least 6, not 5"));
  EXPECT_THAT(error_of([] { timing_for(Format::png16, 3600, 54); }), HasSubstr("needs at least 55, not 54"));
  EXPECT_THAT(error_of([] { timing_for(Format::exr, 1, 2); }), HasSubstr("a .exr file cannot play"));
}

TEST(FrameTiming, TheUsualCountSuitsEveryLoopInBothFormats) {
  Document document = solid_material();
  for (const auto& [loop, frames] :
       {std::pair(0.01, 1), {0.03, 1}, {0.07, 1}, {0.97, 24}, {1.5, 30}, {8.0, 200}, {3600.0, 1024}}) {
    document.loop = loop;
    EXPECT_EQ(usual_frames(document, catalog()), frames) << loop;
    for (const Format format : {Format::gif, Format::png8}) EXPECT_EQ(timing_for(format, loop, frames).frames, frames);
  }
}

}  // namespace
}  // namespace cellsmith::test
