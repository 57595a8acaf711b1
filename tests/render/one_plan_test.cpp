// The preview, the library and the file draw one plan.
#include <gtest/gtest.h>

#include "cellsmith/export/export.hpp"
#include "cellsmith/export/shader.hpp"
#include "render/baked_material.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr std::string_view tells_motion =
    "Noise moving_noise(vec2 p, Grid grid) { return plain_noise(grid.moving ? 0.75 : 0.0); }\n";

void expect_to_move_everywhere(Renderer& own, const std::string& source) {
  const Document document{.size{8, 8}, .layers{{.noise{.source = source}, .motion = Motion()}}};
  EXPECT_EQ(mean(own.render(document, Map::height)), 0.75);
  EXPECT_EQ(mean(own.render(simplified(document), Map::height)), 0.75);

  BakedMaterial preview(own.pipeline(), document.size);
  preview.start(document, std::array{Map::height}, {.preview = true});
  finish(preview);
  Image shown(document.size, 1);
  own.pipeline().read(preview.texture(Map::height), {.size = document.size}, shown);
  EXPECT_NEAR(mean(shown), 0.75, 1e-4);

  const ScratchFolder folder;
  Export file(own, document, {{folder / "height.png", Map::height}});
  finish(file);
  EXPECT_NEAR(mean(read_png(folder / "height.png").image), 0.75, 1.0 / 255);
  EXPECT_NE(generate_shader(own, document).text.find("grid.moving = true"), std::string::npos);
}

TEST(IdleMotion, IsSeenByAUsersFileInEveryWayOfDrawing) {
  const ScratchFolder folder;
  expect_to_move_everywhere(renderer(), folder.write("moving.glsl", tells_motion));
}

TEST(IdleMotion, IsSeenByASourceAddedToTheLibrary) {
  Renderer own =
      renderer_with({{"sources/moving.glsl", "#include \"../lib/grid.glsl\"\n" + std::string(tells_motion)}});
  expect_to_move_everywhere(own, "moving");
}

TEST(Frames, ShareAJobAndEachHaveTheirOwnOcclusion) {
  const Document document = document_with(R"({"source": "perlin", "motion": {"amount": 1}})");
  Job job(renderer().pipeline(), document, {Map::ao}, {});
  for (const double time : {0.0, 1.0, 0.0}) {
    job.set_moment(moment_at(document, time));
    EXPECT_EQ(largest_difference(picture_of(job, Map::ao), renderer().render(document, Map::ao, {time})), 0);
  }
}

}  // namespace
}  // namespace cellsmith::test
