// A user's shader sees a pixel's true neighbours, wherever the picture wraps and however it is cut.
#include <gmock/gmock.h>

#include "cellsmith/document/presets.hpp"
#include "cellsmith/export/export.hpp"
#include "render/job.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

class Derivatives : public testing::Test {
 protected:
  Document opened(std::string_view text, glm::ivec2 size) {
    Document document = load_input(folder.write(fmt::format("{}.frag", ++files), text), renderer().catalog());
    document.size = size;
    return document;
  }

  /// It is a quarter wherever its derivatives are one pixel across and one up.
  Document measuring(glm::ivec2 size) {
    return opened(
        "void main() { gl_FragColor = vec4(vec2(dFdx(gl_FragCoord.x), dFdy(gl_FragCoord.y)) / 4.0, 0.25, 1); }", size);
  }

  /// As an export or the preview draws it: in tiles, with the normal map's apron.
  static Image in_tiles(const Document& document, glm::ivec2 tile_size, JobOptions options = {}) {
    options.tile_size = tile_size;
    Job job(renderer().pipeline(), document, {Map::color, Map::normal}, options);
    return picture_of(job, Map::color);
  }

  static void expect_quarters(const Document& document, double time = 0) {
    for (const Image& image : {renderer().render(document, Map::color, {time}),
                               in_tiles(document, {7, 5}, {.moment = moment_at(document, time), .preview = true})}) {
      EXPECT_NEAR(lowest(image), 0.25, 0.005);
      EXPECT_NEAR(highest(image), 0.25, 0.005);
    }
  }

  ScratchFolder folder;
  int files = 0;
};

TEST_F(Derivatives, AreRightAtTheBorderAtAnySize) {
  Document document = measuring({16, 16});
  for (const glm::ivec2 size : {glm::ivec2(16, 16), {15, 16}, {16, 15}, {33, 9}, {3, 3}, {2, 2}, {1, 1}}) {
    SCOPED_TRACE(fmt::format("{} x {}", size.x, size.y));
    document.size = size;
    expect_quarters(document);
  }
}

TEST_F(Derivatives, AreRightWhereThePictureWrapsInside) {
  const Document plain = measuring({21, 18});
  const std::vector<std::vector<std::string>> cases{{"layers.0.offset=0.33,0.5"},
                                                    {"layers.0.offset=0.33,0.5", "samples=4"},
                                                    {"layers.0.offset=0.33,0.5", "tile=false"},
                                                    {"layers.0.motion.scroll=1,-2"},
                                                    {"layers.0.warp.source=flat", "layers.0.warp.amount=0.27"}};
  for (const std::vector<std::string>& assignments : cases) {
    SCOPED_TRACE(assignments.back());
    expect_quarters(with_assignments(plain, assignments, renderer().catalog()), 1.1);
  }
}

TEST_F(Derivatives, AreRightInEachOctave) {
  Document document = opened("void main() { gl_FragColor = vec4(vec3(fwidth(gl_FragCoord.x) / 8.0), 1); }", {37, 37});
  document.layers[0].noise.fractal = Fractal{.octaves = 2, .lacunarity = 3, .gain = 1};
  expect_quarters(document);
}

TEST_F(Derivatives, LeaveEachRunToStartAfresh) {
  Document document = opened(R"(#version 330
      float sized[1] = float[1](0.05), single = 0.05;
      float[] unsized = float[](0.0, 0.05);
      out vec4 color;
      void main() {
        sized[0] *= 2.0, single *= 2.0, unsized[1] *= fwidth(gl_FragCoord.x) + 1.0;
        color = vec4(vec3(sized[0] + single + unsized[1] / 2.0), 1.0);
      })",
                             {21, 18});
  document.layers[0].offset = {0.37, 0.21};
  expect_quarters(document);
}

TEST_F(Derivatives, DoNotSeeTheBordersOfTheCellsThatShiftALayer) {
  Document document = measuring({21, 18});
  document.layers[0].shift_by = "boards";
  document.layers.push_back({.name = "boards", .noise{.source = "cellular", .cells{3}}, .writes{}});
  expect_quarters(document);
}

TEST_F(Derivatives, HaveTheSameNeighboursInEveryTile) {
  const Document document =
      opened("void main() { gl_FragColor = vec4(vec3(fwidth(sin(length(gl_FragCoord.xy)))), 1); }", {23, 17});
  const Image whole = renderer().render(document, Map::color);
  EXPECT_GT(deviation(whole), 0.1);
  EXPECT_LT(largest_difference(in_tiles(document, {7, 5}), whole), 1e-6);
}

TEST_F(Derivatives, LetAnImageThroughUnchangedOrOnlyMoved) {
  for (const int side : {16, 17}) {
    const auto photo = folder / fmt::format("{}.png", side);
    save_image(renderer().render({.size{side, side}, .layers{{.noise{.source = "white", .cells{17}}}}}, Map::color),
               photo);
    Document document =
        opened("uniform sampler2D s; varying vec2 uv; void main() { gl_FragColor = texture2D(s, uv); }", {side, side});
    document.layers[0].noise.params["s"] = photo.string();
    for (const glm::ivec2 moved : {glm::ivec2(0, 0), {5, 8}}) {
      document.layers[0].offset = glm::dvec2(moved) / static_cast<double>(side);
      const Image wanted = crop(read_png(photo).image, {moved, document.size});
      EXPECT_LT(largest_difference(renderer().render(document, Map::color), wanted), 1.0 / 255) << side;
      EXPECT_LT(largest_difference(in_tiles(document, {6, 6}), wanted), 1.0 / 255) << side;
    }
  }
}

}  // namespace
}  // namespace cellsmith::test
