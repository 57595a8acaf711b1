// What is done only to be quick in llvmpipe must draw what a GPU is given.
#include <gtest/gtest.h>

#include "cellsmith/document/presets.hpp"
#include "plan/shortlist.hpp"
#include "render/job.hpp"
#include "support/rendering.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

Pipeline& untuned() {
  static Renderer own = renderer_with({});
  own.pipeline().draw_as_on_a_gpu();
  return own.pipeline();
}

Document large_cells(const Settings& params, double cells = 32) {
  return {.size{2048, 2048}, .layers{{.noise{.source = "cellular", .cells{cells}, .params = params}}}};
}

Plan plan_of(const Document& document) { return plan_noise(document, 0, renderer().catalog()); }

std::optional<int> patch_side(const Document& document) {
  const Plan plan = plan_of(document);
  const std::optional<Shortlisting> lists = shortlisting_of(plan, plan.passes[plan.result]);
  return lists ? std::optional(lists->patch_side) : std::nullopt;
}

/// Across the picture's corner, and on no patch's border.
constexpr Rect shortlisted_area{{-141, -93}, {530, 415}};

void expect_as_searched(const Document& document, Moment moment = {}) {
  ASSERT_TRUE(patch_side(document));
  const Image listed = PassRunner(renderer().pipeline(), plan_of(document)).read(shortlisted_area, 4, moment);
  const Image searched = PassRunner(untuned(), plan_of(document)).read(shortlisted_area, 4, moment);
  // A pixel whose middle is on a border may go to either cell.
  EXPECT_LT(share_differing(listed, searched, 2e-5), 1e-5);
}

TEST(Shortlists, GiveEveryOutputAsTheSearchDoes) {
  for (const char* output : {"f3", "f2-f1", "edge"}) {
    SCOPED_TRACE(output);
    expect_as_searched(large_cells({{"output", output}}, 64));
  }
}

TEST(Shortlists, FollowALayerThatIsStaggeredTurnedAndMoving) {
  Document document = large_cells({{"output", "edge"}, {"lattice", "hex"}}, 27);
  Layer& layer = document.layers.front();
  layer.offset = {0.3, -7.6};
  layer.rotate = 27;
  layer.motion = Motion{.amount = 0.7, .scroll{1, -2}};
  expect_as_searched(document, {.phase = 0.37});
}

TEST(Shortlists, ServeAVolume) {
  for (const char* output : {"f2-f1", "edge"}) {
    Document document = large_cells({{"output", output}}, 8);
    document.domain = Domain::volume;
    document.size = {512, 512};
    expect_as_searched(document, {.section{.depth = 0.41}});
  }
}

TEST(Shortlists, LeaveToTheSearchWhatTheyCannotProveHoweverThePictureIsCut) {
  Renderer own = renderer_with({});
  const Document document = large_cells({{"output", "edge"}}, 64);
  const Image whole = PassRunner(own.pipeline(), plan_of(document)).read({.size = document.size}, 1);
  if (own.pipeline().tuned_for_llvmpipe()) {
    ASSERT_EQ(own.pipeline().compilations(), 2) << "no list fell short, so this shows nothing";
  }
  EXPECT_EQ(share_differing(whole, PassRunner(untuned(), plan_of(document)).read({.size = document.size}, 1), 2e-5), 0);

  PassRunner runner(own.pipeline(), plan_of(document));
  Image cut(document.size, 1);
  for (const Rect& tile : tiles_of(document.size, {201, 333})) {
    runner.draw(tile);
    own.pipeline().read(runner.result(), {.size = tile.size}, cut, tile.origin);
  }
  EXPECT_TRUE(cut.values == whole.values);
}

TEST(Shortlists, AreOnlyForWideCellsWithAShortReach) {
  EXPECT_EQ(patch_side(large_cells({}, 32)), 64);
  EXPECT_EQ(patch_side(large_cells({}, 33)), 32);
  EXPECT_EQ(patch_side(large_cells({}, 65)), std::nullopt);
  for (const Settings& params : {Settings{{"search", "3x3"}},
                                 {{"metric", "manhattan"}},
                                 {{"sizes", "random"}},
                                 {{"output", "smooth"}},
                                 {{"output", "edge"}, {"rounding", 0.1}}})
    EXPECT_EQ(patch_side(large_cells(params)), std::nullopt) << params.begin()->first;
  Document warped = large_cells({});
  warped.layers.front().warp.emplace();
  EXPECT_EQ(patch_side(warped), std::nullopt);
}

/// A corner of a map, as a file has it.
Image corner_by(Pipeline& pipeline, const Document& document, Map map) {
  const Rect corner{.size{48, 48}};
  Job job(pipeline, document, {map}, {});
  Image image(corner.size, channel_count(map));
  job.evaluate(corner);
  job.read(map, image, {0, 0});
  return image;
}

double share_changed_by_tuning(const Document& document, Map map, double tolerance) {
  return share_differing(corner_by(renderer().pipeline(), document, map), corner_by(untuned(), document, map),
                         tolerance);
}

/// The last two octaves of its noise are too fine to show at 1024.
Document large_fractal() {
  Layer layer{.noise{.source = "perlin", .cells{100}, .fractal = Fractal{.octaves = 6}}};
  layer.warp.emplace().noise.fractal = Fractal{.octaves = 2};
  return {.size{1024, 1024}, .layers{layer}};
}

int octaves_written_out(const Document& document) {
  const Plan plan = plan_maps(document, std::array{Map::height}, renderer().catalog(), {.may_tailor = true});
  return std::get<NoisePass>(plan.passes[plan.passes[plan.result].inputs.front()].work).noise.unrolled;
}

TEST(Tuning, ALongStackHasTheSamePixelsWithItsNumbersInTheUniformBlock) {
  Document document = load_preset("wood", renderer().catalog());
  document.size = {48, 48};
  EXPECT_EQ(share_changed_by_tuning(document, Map::color, 1e-6), 0);
}

TEST(Tailoring, WritesOutOnlyTheLightOctavesThatShowInALargePicture) {
  Document document = large_fractal();
  EXPECT_EQ(octaves_written_out(document), 4);
  document.size = {1024, 512};
  EXPECT_EQ(octaves_written_out(document), 0);
  document = large_fractal();
  document.layers.front().noise.source = "cellular";
  EXPECT_EQ(octaves_written_out(document), 0);
}

// Erosion makes much of the last bit.
TEST(Tailoring, ChangesNoBitOfAHeight) { EXPECT_EQ(share_changed_by_tuning(large_fractal(), Map::height, 0), 0); }

TEST(Tailoring, LeavesALongStackAsItWas) {
  Document document = load_preset("wood", renderer().catalog());
  document.size = {1024, 1024};
  EXPECT_EQ(share_changed_by_tuning(document, Map::color, 1e-6), 0);
}

}  // namespace
}  // namespace cellsmith::test
