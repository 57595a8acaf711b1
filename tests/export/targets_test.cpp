#include <glad/gl.h>

#include <nlohmann/json.hpp>

#include "render/pipeline.hpp"
#include "solids.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Targets : public testing::Test {
 protected:
  void write_material(const Document& document, ExportSetup setup) const {
    setup.folder = folder_.path();
    write(document, plan_files(document, setup));
  }

  /// Khronos's validator finds no error and no warning.
  void expect_valid(const std::string& file) const {
    const Outcome outcome = run_node("validate_gltf.js", folder_ / file);
    EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
  }

  void expect_channel(const std::string& file, int channel, const Image& expected) const {
    EXPECT_LT(largest_difference(channel_of(read_png(folder_ / file).image, channel), expected), rounding(8))
        << file << ", channel " << channel;
  }

  ScratchFolder folder_;
};

TEST_F(Targets, MapsWritesEachAloneWithADeepHeight) {
  write_material(solid_material(), {.name = "m"});
  EXPECT_EQ(folder_.names().size(), all_maps.size());
  for (const Map map : all_maps) {
    const Png png = read_png(folder_ / ("m_" + name_of(map) + ".png"));
    EXPECT_EQ(png.depth, map == Map::height ? 16 : 8);
    EXPECT_LT(largest_difference(png.image, renderer().render(solid_material(), map)), rounding(png.depth));
  }
}

TEST_F(Targets, OrmAndMaskHoldTheirChannels) {
  const Document document = solid_material();
  const auto map = [&](Map which) { return renderer().render(document, which); };
  write_material(document, {.name = "m", .target = Target::unreal});
  EXPECT_THAT(folder_.names(), ElementsAre("m_color.png", "m_height.png", "m_normal.png", "m_orm.png"));
  expect_channel("m_orm.png", 0, map(Map::ao));
  expect_channel("m_orm.png", 1, map(Map::roughness));
  expect_channel("m_orm.png", 2, map(Map::metallic));

  write_material(document, {.name = "m", .target = Target::unity});
  Image smoothness = map(Map::roughness);
  for (float& value : smoothness.values) value = 1 - value;
  expect_channel("m_mask.png", 0, map(Map::metallic));
  expect_channel("m_mask.png", 1, map(Map::ao));
  expect_channel("m_mask.png", 2, image_of(document.size, [](double, double) { return 1.0; }));
  expect_channel("m_mask.png", 3, smoothness);
}

TEST_F(Targets, WhatAFormatCannotHoldIsAPng) {
  write_material(full_material(),
                 {.name = "m", .target = Target::unity, .format = Format::jpeg, .height_format = Format::r16});
  EXPECT_THAT(folder_.names(),
              ElementsAre("m_color.png", "m_emission.jpg", "m_height.r16", "m_mask.png", "m_normal.jpg"));
}

TEST_F(Targets, UnitysRawHeightStartsAtTheBottomRowAsItsTerrainDoes) {
  const Document document = changed(solid_material(), {"size=9x300"});
  const Image height = renderer().render(document, Map::height);
  for (const auto& [target, format, bottom_first] : {std::tuple(Target::unity, Format::raw, true),
                                                     {Target::unity, Format::r16, false},
                                                     {Target::unreal, Format::raw, false}}) {
    write_material(document, {.name = "m", .target = target, .images{{.map = Map::height}}, .height_format = format});
    const Image stored = raw_image(contents_of(folder_ / ("m_height." + facts_of(format).extension)), height.size, 1);
    for (int y = 0; y < 300; ++y) {
      const Image row = crop(stored, {{0, bottom_first ? 299 - y : y}, {9, 1}});
      ASSERT_LT(largest_difference(row, crop(height, {{0, y}, {9, 1}})), rounding(16)) << y;
    }
  }
}

TEST_F(Targets, EachFurtherMapCostsOnlyItsFinishingPass) {
  renderer();
  Renderer own;
  // With no time passing, a program that has drawn the picture once draws it in one piece.
  own.pipeline().pacer().set_clock([] { return 0.0; });
  const Document document = changed(full_material(), {"samples=9"});
  const auto triangles = [&](const std::set<Map>& maps) {
    ExportSetup setup{.name = "m", .images = plain_images(maps)};
    setup.folder = folder_.path();
    Export untimed(own, document, plan_files(document, setup), RenderOptions());
    finish(untimed);
    GLuint query = 0;
    GLuint count = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    Export counted(own, document, plan_files(document, setup), RenderOptions());
    finish(counted);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    glDeleteQueries(1, &query);
    return count;
  };
  // Roughness is read as the stack wrote it.
  EXPECT_EQ(triangles({Map::height, Map::normal, Map::roughness, Map::emission}), triangles({Map::height}) + 2 * 2);
}

TEST_F(Targets, GltfIsValidAndWearsEveryMap) {
  write_material(changed(full_material(), {"material.glow=3"}), {.name = "m", .target = Target::gltf});
  expect_valid("m.gltf");
  const auto gltf = nlohmann::json::parse(contents_of(folder_ / "m.gltf"));
  const auto& material = gltf["materials"][0];
  const auto file_of = [&](const nlohmann::json& slot) {
    return gltf["images"][gltf["textures"][slot["index"].get<int>()]["source"].get<int>()]["uri"];
  };
  EXPECT_EQ(file_of(material["pbrMetallicRoughness"]["baseColorTexture"]), "m_color.png");
  EXPECT_EQ(file_of(material["pbrMetallicRoughness"]["metallicRoughnessTexture"]), "m_orm.png");
  EXPECT_EQ(file_of(material["occlusionTexture"]), "m_orm.png");
  EXPECT_EQ(file_of(material["normalTexture"]), "m_normal.png");
  EXPECT_EQ(file_of(material["emissiveTexture"]), "m_emission.png");
  EXPECT_EQ(material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"], 3);
  EXPECT_EQ(material["alphaMode"], "BLEND");
  EXPECT_TRUE(gltf["meshes"][0]["primitives"][0]["attributes"].contains("TANGENT"));

  write_material(
      solid_material(),
      {.name = "j", .target = Target::gltf, .format = Format::jpeg, .animation = Animation::flipbook, .frames = 4});
  expect_valid("j.gltf");
  EXPECT_EQ(error_of([&] { write_material(solid_material(), {.target = Target::gltf, .format = Format::exr}); }),
            "glTF holds only PNG and JPEG images");
}

TEST_F(Targets, GodotGetsAnOrmMaterialWithRelativePaths) {
  write_material(changed(full_material(), {"material.glow=2.5"}), {.name = "m", .target = Target::godot});
  EXPECT_EQ(contents_of(folder_ / "m.tres"), R"x([gd_resource type="ORMMaterial3D" format=3]

[ext_resource type="Texture2D" path="m_color.png" id="color"]
[ext_resource type="Texture2D" path="m_orm.png" id="orm"]
[ext_resource type="Texture2D" path="m_emission.png" id="emission"]
[ext_resource type="Texture2D" path="m_normal.png" id="normal"]
[ext_resource type="Texture2D" path="m_height.png" id="height"]

[resource]
resource_name = "m"
transparency = 1
albedo_texture = ExtResource("color")
orm_texture = ExtResource("orm")
emission_enabled = true
emission_energy_multiplier = 2.5
emission_texture = ExtResource("emission")
normal_enabled = true
normal_texture = ExtResource("normal")
ao_enabled = true
heightmap_scale = 20
heightmap_deep_parallax = true
heightmap_texture = ExtResource("height")
texture_repeat = true
)x");
}

TEST_F(Targets, NoNameLeavesTheFolderOrBreaksTheText) {
  const std::string name = "../石 \"50%\"\n#\\\xff{}";
  const std::string safe = "_._石 _50%__#_{}";
  for (const Target target : {Target::gltf, Target::godot})
    write_material(solid_material(), {.name = name, .target = target});
  EXPECT_THAT(folder_.names(), testing::AllOf(testing::SizeIs(6), testing::Each(testing::StartsWith(safe))));
  expect_valid(safe + ".gltf");
  EXPECT_THAT(contents_of(folder_ / (safe + ".tres")), HasSubstr("\nresource_name = \"" + safe + "\"\n"));

  std::string endless;
  while (endless.size() < 1000) endless += "石";
  EXPECT_EQ(file_name_from(endless), endless.substr(0, 159));
  EXPECT_EQ(file_name_from(" "), "material");
}

TEST_F(Targets, ASphereGoesOnAGlobeThatWrapsOnlyAcross) {
  write_material(small_sphere(), {.name = "m", .target = Target::gltf});
  expect_valid("m.gltf");
  const auto gltf = nlohmann::json::parse(contents_of(folder_ / "m.gltf"));
  EXPECT_EQ(gltf["accessors"][0]["max"], nlohmann::json({0.5, 0.5, 0.5}));
  EXPECT_EQ(gltf["samplers"][0]["wrapS"], GL_REPEAT);
  EXPECT_EQ(gltf["samplers"][0]["wrapT"], GL_CLAMP_TO_EDGE);
}

}  // namespace
}  // namespace cellsmith::test
