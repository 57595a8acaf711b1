#include "export/export_plan.hpp"

#include <gmock/gmock.h>

namespace cellsmith::test {
namespace {

TEST(ExportPlan, KeepsProportionsAndStaysInItsFolder) {
  const ExportPlan plan = plan_export(
      {.size{200, 100}}, {.folder = "out", .images = plain_images({Map::height, Map::color}), .width = 4096}, "../a/b");
  EXPECT_EQ(plan.document.size, glm::ivec2(4096, 2048));
  EXPECT_THAT(plan.outputs.paths(), testing::ElementsAre("out/_._a_b_color.png", "out/_._a_b_height.png"));
  EXPECT_EQ(export_size({.size{100, 400}}, {.width = 16384}), glm::ivec2(4096, 16384));
}

TEST(ExportPlan, AnEngineOverridesTheChosenNormals) {
  EXPECT_EQ(export_normal({.directx = true}), NormalConvention::directx);
  EXPECT_EQ(export_normal({.target = Target::godot, .directx = true}), NormalConvention::opengl);
  EXPECT_EQ(export_normal({.target = Target::unreal}), NormalConvention::directx);
}

}  // namespace
}  // namespace cellsmith::test
