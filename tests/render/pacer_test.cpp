// Real draws under clocks that tell given times.
#include "render/pacer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "cellsmith/document/presets.hpp"
#include "export/band_renderer.hpp"
#include "render/baked_material.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Pacer::Clock stopped_clock() {
  return [] { return 0.0; };
}

Pacer::Clock racing_clock() {
  return [time = 0.0]() mutable { return time += 10; };
}

/// By it the times range from a microsecond to a second, in no order.
Pacer::Clock erratic_clock() {
  return [time = 0.0, turn = 0U]() mutable { return time += 1.0 / (1 << (++turn * 2654435761U >> 16) % 21); };
}

struct PacedPictures {
  std::vector<std::vector<float>> values;
  long long pieces = 0;
  int steps = 0;
};

void add_exported(Pipeline& pipeline, const Document& document, PacedPictures& pictures) {
  const std::set<Plane> planes{Map::color, Map::normal, Map::height};
  for (BandRenderer bands(pipeline, document, planes, {{.time = 0.05}}, 1); !bands.done(); ++pictures.steps) {
    if (!bands.step()) continue;
    const std::shared_ptr<const Band> band = bands.take_band();
    for (const auto& [plane, image] : *band) pictures.values.push_back(image.values);
  }
}

void add_previewed(Pipeline& pipeline, const Document& document, PacedPictures& pictures) {
  BakedMaterial material(pipeline, document.size);
  material.start(document, std::array{Map::color, Map::normal, Map::ao},
                 {.tile_size{40, 40}, .pace = frame_pace, .relief_width = 33, .preview = true});
  for (bool done = false; !done; ++pictures.steps) {
    const TimeSlice::Opening opening(pipeline.time_slice(), 0.01);
    done = material.step();
  }
  for (const Map map : {Map::color, Map::normal, Map::ao}) {
    Image image(document.size, 4);
    pipeline.read(material.texture(map), {.size = image.size}, image);
    pictures.values.push_back(image.values);
  }
}

PacedPictures paced_by(Pacer::Clock clock, const Document& document) {
  renderer();
  Renderer own;
  own.pipeline().time_slice().set_clock(clock);
  own.pipeline().pacer().set_clock(std::move(clock));
  PacedPictures pictures;
  if (document.domain == Domain::volume) {
    pictures.values.push_back(own.render_lit(document, {}, {45, 37}).values);
  } else {
    add_exported(own.pipeline(), document, pictures);
    add_previewed(own.pipeline(), document, pictures);
  }
  pictures.pieces = own.pipeline().pacer().pieces();
  return pictures;
}

void expect_the_same_at_any_pace(const Document& document) {
  const PacedPictures quick = paced_by(stopped_clock(), document);
  const PacedPictures slow = paced_by(racing_clock(), document);
  EXPECT_GT(slow.pieces, 2 * quick.pieces);
  EXPECT_GE(slow.steps, quick.steps);
  const auto [least, most] = std::ranges::minmax(quick.values.front());
  EXPECT_GT(most - least, 0.05);
  EXPECT_TRUE(slow.values == quick.values);
  EXPECT_TRUE(paced_by(erratic_clock(), document).values == quick.values);
}

TEST(Pacing, ChangesNoPixelOfFiltersSamplesAndWholePictures) {
  expect_the_same_at_any_pace(changed(document_with(R"(
      {"source": "value", "cells": 5, "filters": [{"type": "blur", "radius": 0.02}]},
      {"source": "value", "cells": 3, "filters": [{"type": "distance", "radius": 0.3}],
       "writes": [{"map": "height", "opacity": 0.5}]})"),
                                      {"size=75x53", "samples=2"}));
}

TEST(Pacing, ChangesNoPixelOfDerivativesLoopsAndBuffers) {
  const ScratchFolder folder;
  folder.write("Buffer A.glsl", R"(void mainImage(out vec4 color, vec2 at) {
      color = 0.5 * texelFetch(iChannel0, ivec2(at), 0) + 0.3 * fwidth(sin(length(at)));
    })");
  const auto image = folder.write("Image.glsl", R"(void mainImage(out vec4 color, vec2 at) {
      color = vec4(0, 0, texelFetch(iChannel0, ivec2(at), 0).r, 1);
      for (int i = 0; i < int(at.x) % 3; ++i) color.rg += 0.2;
      color.rg += 0.2 * vec2(dFdx(sin(at.x * at.y)), dFdy(cos(at.x * at.y)));
    })");
  Document document = load_input(image, renderer().catalog());
  document.size = {61, 47};
  expect_the_same_at_any_pace(document);
}

TEST(Pacing, ChangesNoPixelOfACloud) {
  expect_the_same_at_any_pace(
      parse_document(R"({"cellsmith": 2, "domain": "volume", "size": 12, "layers": [{"source": "value", "cells": 2}]})",
                     "test", catalog()));
}

/// Its draws only move the clock on.
class PacedDraws : public testing::Test {
 protected:
  PacedDraws() {
    renderer();
    pacer.set_clock([this] { return time; });
  }

  /// Returns the time of its longest piece.
  double draw(double per_pixel) {
    double longest = 0;
    pacer.in_pieces(cost, {.size{512, 512}}, [&] {
      glm::ivec4 box(0, 0, 512, 512);
      if (glIsEnabled(GL_SCISSOR_TEST) != 0) glGetIntegerv(GL_SCISSOR_BOX, &box.x);
      const double seconds = 0.0002 + per_pixel * box.z * box.w;
      time += seconds;
      longest = std::max(longest, seconds);
    });
    return longest;
  }

  double time = 0;
  Pacer pacer;
  Pacer::Cost cost = std::make_shared<DrawCost>();
};

TEST_F(PacedDraws, OfAFastGpuGoWholeWithNoWaitBetween) {
  for (int i = 0; i < 2; ++i) draw(1e-10);
  const long long waits = pacer.waits();
  const long long pieces = pacer.pieces();
  for (int i = 0; i < 10; ++i) {
    draw(1e-10);
    pacer.keep_up();
  }
  EXPECT_EQ(pacer.pieces(), pieces + 10);
  EXPECT_EQ(pacer.waits(), waits);
  EXPECT_FALSE(glIsEnabled(GL_SCISSOR_TEST));
}

TEST_F(PacedDraws, ThatBecomeSlowUntimedAreFoundOutByTheNextWait) {
  for (int i = 0; i < 2; ++i) draw(1e-10);
  EXPECT_GT(draw(1e-6), 0.25);
  pacer.wait();
  EXPECT_LT(draw(1e-5), 1.5 * DrawCost::piece_seconds);
}

TEST(Pacing, AFastGpuTakesAPictureInAFewTilesAndASlowOneInTheSmallest) {
  const Document document = changed(document_with(R"({"source": "value"})"), {"size=256"});
  const auto steps_by = [&](Pacer::Clock clock) {
    renderer();
    Renderer own;
    own.pipeline().pacer().set_clock(std::move(clock));
    BakedMaterial material(own.pipeline(), document.size);
    int steps = 0;
    for (const char* seed : {"seed=1", "seed=2"}) {
      material.start(changed(document, {seed}), std::array{Map::height}, {.tile_size{30, 30}, .pace = frame_pace});
      for (steps = 0; !material.step();) ++steps;
    }
    return steps;
  };
  EXPECT_LT(steps_by(stopped_clock()), 5);
  EXPECT_GE(steps_by(racing_clock()), 256 * 256 / TilePace::fewest_pixels);
}

}  // namespace
}  // namespace cellsmith::test
