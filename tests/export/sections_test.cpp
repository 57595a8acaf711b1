#include <nlohmann/json.hpp>

#include "cellsmith/document/presets.hpp"
#include "document/channels.hpp"
#include "export/export_plan.hpp"
#include "export/manifest.hpp"
#include "solids.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Sections : public testing::Test {
 protected:
  void export_with(const Document& document, ExportSetup setup) const {
    setup.folder = folder_.path();
    const ExportPlan plan = plan_export(document, setup, "a");
    write(plan.document, plan.outputs);
  }

  /// The picture in one cell of a file is this one of the stack.
  void expect_cell(const std::string& file, glm::ivec2 cell, const Image& stack, int index, int height) const {
    const glm::ivec2 size(stack.size.x, height);
    const Png png = read_png(folder_ / file);
    EXPECT_LT(largest_difference(crop(png.image, {cell * size, size}), crop(stack, {{0, index * height}, size})),
              rounding(png.depth))
        << file << ", " << index;
  }

  ScratchFolder folder_;
  Document volume_ = small_volume();
};

TEST_F(Sections, AVolumeIsASheetInReadingOrderThatHoldsItsRecipe) {
  export_with(volume_, {.images{{.map = Map::height}}});
  ASSERT_EQ(read_png(folder_ / "a_height.png").image.size, glm::ivec2(26, 21));
  const Image slices = stacked(volume_, Map::height);
  for (int slice = 0; slice < 6; ++slice) expect_cell("a_height.png", {slice % 2, slice / 2}, slices, slice, 7);
  EXPECT_EQ(load_input(folder_ / "a_height.png", catalog()), volume_);
}

TEST_F(Sections, NumberedSlicesGoWithFrames) {
  export_with(
      volume_,
      {.images{{.map = Map::height}}, .animation = Animation::frames, .frames = 2, .layout = FileLayout::slices});
  EXPECT_EQ(folder_.names().size(), 12);
  expect_cell("a_height_z0004_0001.png", {0, 0}, stacked(volume_, Map::height, volume_.loop / 2), 4, 7);
}

TEST_F(Sections, RawRunsAcrossThenDownThenDeepBesideASheet) {
  export_with(volume_,
              {.images{{.map = Map::height}, parse_image("p", "opacity,1-layer:puffs,height")}, .format = Format::raw});
  ASSERT_THAT(folder_.names(), ElementsAre("a_height.png", "p.raw"));
  const Image height = stacked(volume_, Map::height);
  expect_cell("a_height.png", {1, 2}, height, 5, 7);
  const Image raw = raw_image(contents_of(folder_ / "p.raw"), height.size, 3);
  EXPECT_LT(largest_difference(channel_of(raw, 0), stacked(volume_, Map::opacity)), rounding(16));
  EXPECT_NEAR(correlation(channel_of(raw, 1), height), -1, 1e-4);
  EXPECT_LT(largest_difference(channel_of(raw, 2), height), rounding(16));
}

TEST_F(Sections, ASphereIsSixFacesOrAStrip) {
  const Document sphere = small_sphere();
  const Image faces = stacked(sphere, Map::height);
  Export files(renderer(), sphere, {{folder_ / "f.png", Map::height, 16}}, {}, FileLayout::faces);
  finish(files);
  export_with(sphere, {.target = Target::godot, .images{{"c", Map::height}}, .layout = FileLayout::cube});
  int index = 0;
  for (const char* face : {"px", "nx", "py", "ny", "pz", "nz"}) {
    expect_cell(fmt::format("f_{}.png", face), {0, 0}, faces, index, 10);
    expect_cell("c.png", {index, 0}, faces, index, 10);
    ++index;
  }
  EXPECT_THAT(contents_of(folder_ / "c.png.import"),
              testing::AllOf(HasSubstr("cubemap_texture"), HasSubstr("slices/arrangement=3")));
}

TEST_F(Sections, GodotsImportSettingsKeepTheirIdAndTheUsersChoices) {
  export_with(volume_, {.target = Target::godot});
  EXPECT_THAT(folder_.names(), ElementsAre("a_color.png", "a_color.png.import", "a_height.png", "a_height.png.import",
                                           "a_opacity.png", "a_opacity.png.import"));
  EXPECT_THAT(contents_of(folder_ / "a_color.png.import"), HasSubstr("slices/horizontal=2\nslices/vertical=3\n"));
  const std::string theirs = "[remap]\nimporter=\"3d_texture\"\nuid=\"uid://b1\"\n[params]\ncompress/mode=2\n";
  folder_.write("a_color.png.import", theirs + "slices/horizontal=2\nslices/vertical=3\n");
  export_with(volume_, {.target = Target::godot, .columns = 6});
  EXPECT_EQ(contents_of(folder_ / "a_color.png.import"), theirs + "slices/horizontal=6\nslices/vertical=1\n");
}

TEST_F(Sections, TheManifestGivesEachEngineItsNumbers) {
  const ExportPlan plan = plan_export(
      volume_, {.folder = "x", .height_format = Format::ktx16, .width = 128, .height = 128, .slices = 128}, "a");
  const auto manifest = nlohmann::json::parse(manifest_of(plan.outputs, plan.document, {}));
  EXPECT_EQ(manifest["size"], nlohmann::json({2048, 1024}));
  EXPECT_EQ(manifest["import"]["unity"], nlohmann::json({{"columns", 16}, {"rows", 8}}));
  EXPECT_EQ(manifest["import"]["unreal"]["tile_size_x"], 128);
  EXPECT_EQ(manifest["files"].back()["levels"], 8);
}

TEST_F(Sections, ASetupKeepsProportionsAndNamesItsFiles) {
  EXPECT_EQ(export_voxels(volume_, {.width = 26}), glm::ivec3(26, 14, 12));
  EXPECT_EQ(export_size(small_sphere(), {.width = 64, .layout = FileLayout::cube}), glm::ivec2(256, 128));
  const auto last_file = [](const Document& document, const char* pattern, FileLayout layout) {
    return plan_files(document, ExportSetup{.images{{pattern}}, .layout = layout}).paths().back();
  };
  EXPECT_EQ(last_file(volume_, "{slice}_{size}", FileLayout::slices), "0005_13x7x6.png");
  EXPECT_EQ(last_file(small_sphere(), "{face}_{size}", FileLayout::faces), "nz_10.png");
}

TEST_F(Sections, WhatHasNoMeaningOrPassesALimitIsRefused) {
  const auto refusal = [](const Document& document, ExportSetup setup) {
    setup.folder = "x";
    return error_of([&] { plan_export(document, setup, "a"); });
  };
  const Document cube = changed(volume_, {"size=1024,1024,1024"});
  const std::vector<std::pair<std::string, std::string>> refusals{
      {refusal(volume_, {.target = Target::gltf}), "gltf target has no meaning for a volume"},
      {refusal(small_sphere(), {.target = Target::gltf, .layout = FileLayout::faces}), "no meaning for a cube map"},
      {refusal(volume_, {.images{parse_image("a", "ao,0,0")}}), "the ao map has no meaning in a volume"},
      {refusal(volume_, {.animation = Animation::flipbook}), "a flipbook needs one flat picture"},
      {refusal(volume_, {.layout = FileLayout::cube}), "is for a sphere, and this is a volume"},
      {refusal(volume_, {.columns = 4}), "6 slices do not fill whole rows of 4 columns"},
      {refusal(volume_, {.width = 1025}), "up to 1024 voxels a side"},
      {refusal(volume_, {.target = Target::unreal, .slices = 513}), "Unreal takes up to 512 slices"},
      {refusal(cube, {}), "32768 x 32768 pixels, past the limit of 16384; use DDS"},
      {refusal(cube, {.seeds = "1..10", .layout = FileLayout::slices}), "limit of 10000 pictures"},
      {refusal(cube, {.format = Format::dds8, .height_format = Format::r16}), "(no error)"}};
  for (const auto& [message, expected] : refusals) EXPECT_THAT(message, HasSubstr(expected));
}

TEST_F(Sections, ATextureReachesTheDiskAsItIsDrawnAndACancelLeavesNothing) {
  volume_.size = {256, 256};
  volume_.slices = 64;
  {
    Export files(renderer(), volume_, {{.path = folder_ / "a.dds", .map = Map::height, .format = Format::dds16}});
    while (files.progress() < 0.125) files.step();
    EXPECT_GT(bytes_under(folder_), 256 * 256 * 2 * 4);
  }
  EXPECT_THAT(folder_.names(), testing::IsEmpty());
}

}  // namespace
}  // namespace cellsmith::test
