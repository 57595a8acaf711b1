// What is promised of every document, tried on random ones.
#include "support/random_documents.hpp"

#include <gtest/gtest.h>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"
#include "cellsmith/render/continuity.hpp"
#include "document/domains.hpp"
#include "document/links.hpp"
#include "render/job.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using MapImages = std::map<Map, Image>;

/// With none of what is done only to be quick.
Pipeline& plain_pipeline() {
  static Renderer own = renderer_with({});
  own.pipeline().draw_as_on_a_gpu();
  own.pipeline().compile_as_written();
  return own.pipeline();
}

/// Partway through the loop, and through a volume. Of a large picture it draws only the corner.
MapImages draw_every_map(const Document& document, JobOptions options, Pipeline& pipeline = renderer().pipeline()) {
  const glm::ivec2 size = glm::min(document.size, glm::ivec2(331, 277));
  std::vector<Map> maps = maps_of(document.domain);
  // It draws the height again at 512 pixels, which takes longer than all else here.
  std::erase(maps, Map::ao);
  options.moment = moment_at(document, 0.6 * document.loop, {.depth = 0.3});
  Job job(pipeline, document, maps, options);
  MapImages images;
  for (const Rect& tile : tiles_of(size, job.tile_size())) {
    job.evaluate(tile);
    for (const Map map : maps)
      job.read(map, images.try_emplace(map, size, channel_count(map)).first->second, tile.origin);
  }
  return images;
}

void require_alike(const MapImages& first, const MapImages& second, double share, std::string_view how) {
  for (const auto& [map, image] : first) {
    const double differing = share_differing(image, second.at(map), 0.5 / 255);
    if (!(differing <= share)) fail("{}, a share of {} of its {} differs", how, differing, name_of(map));
  }
}

void require_to_tile_and_loop(const Document& document) {
  const Continuity found = measure_continuity(renderer(), document);
  const bool closed = document.tile || document.domain == Domain::sphere;
  if (closed && std::max({found.across, found.down, found.deep}) > Continuity::tolerance)
    fail("it has seams: {} across, {} down and {} deep", found.across, found.down, found.deep);
  if (found.loop > Continuity::tolerance) fail("it does not loop: {}", found.loop);
}

/// A clamp would hide a value that is not finite.
void require_finite_noises(Document document) {
  for (const Layer& layer : std::vector(document.layers)) {
    document.layers = {{.noise = layer.noise, .offset = layer.offset, .warp = layer.warp, .motion = layer.motion}};
    for_each_link(document.layers[0], [](const std::string& /*name*/, const Link& /*link*/) { return false; });
    if (!std::isfinite(mean(raw_values(document, 0.6)))) fail("{} is not finite", layer.name);
  }
}

/// The preview keeps passes from one edit to the next, so it first draws the document as it was two edits ago.
MapImages preview_after_edits(const Document& document) {
  Document earlier = document;
  earlier.layers.front().noise.seed ^= 1;
  std::swap(earlier.layers[earlier.layers.size() / 2].range.x, earlier.layers[earlier.layers.size() / 2].range.y);
  draw_every_map(earlier, {.preview = true});
  return draw_every_map(document, {.preview = true});
}

void require_sound(Document document) {
  if (reopened(document) != document) fail("saving changes it");
  document.size = {48, 48};
  document.slices = 0;
  document.samples = 1;
  require_to_tile_and_loop(document);
  require_finite_noises(document);

  const MapImages whole = draw_every_map(document, {});
  for (const auto& [map, image] : whole) {
    if (!(lowest(image) >= 0 && highest(image) <= 1.0001)) fail("its {} is out of range", name_of(map));
  }
  require_alike(whole, draw_every_map(document, {.tile_size{19, 27}}), 0, "in other tiles");
  // Other programs may round otherwise, and so move a hard edge across a pixel's middle.
  require_alike(whole, preview_after_edits(document), Continuity::tolerance, "in the preview");
  require_alike(whole, draw_every_map(document, {}, plain_pipeline()), Continuity::tolerance, "drawn plainly");
}

/// It keeps a cellular layer's lattice, jitter, output, placing and motion, and loses what rules out a shortlist.
Document fit_for_shortlists(const Document& document) {
  const bool volume = document.domain == Domain::volume;
  const Layer& layer = document.layers.front();
  Noise noise{.source = "cellular", .seed = layer.noise.seed, .params = layer.noise.params};
  noise.cells.across = volume ? 4 + layer.noise.cells.across / 3 : 24 + layer.noise.cells.across;
  noise.cells.across = std::ceil(noise.cells.across);
  for (const char* key : {"metric", "sizes", "search", "rounding"}) noise.params.erase(key);
  if (noise.params.at("output") == Value("smooth")) noise.params["output"] = "edge";
  return {.size = glm::ivec2(volume ? limits::volume_side : 2048),
          .tile = document.tile,
          .hash = document.hash,
          .layers{{.noise = noise, .offset = layer.offset, .motion = layer.motion, .rotate = layer.rotate}},
          .domain = document.domain};
}

void require_shortlisted_as_searched(const Document& any) {
  const Document document = fit_for_shortlists(any);
  const Plan plan = plan_noise(document, 0, catalog());
  if (!shortlisting_of(plan, plan.passes[plan.result])) fail("it has no shortlists");
  require_alike(draw_every_map(document, {}), draw_every_map(document, {}, plain_pipeline()), 1e-4, "from shortlists");
}

TEST(RandomDocuments, AreSavedWholeAndTileAndLoopAndHaveOnePicture) {
  using enum Feature;
  const std::vector features{group, control, filter, inside, at, rotation, surface_read, below, image, free_points};
  EXPECT_TRUE(holds_for_random_documents({.count = 4, .most_layers = 4, .for_rendering = true, .features = features},
                                         require_sound));
}

TEST(RandomDocuments, AreSoundAtTheExtremesOfEverySetting) {
  EXPECT_TRUE(holds_for_random_documents({.count = 12, .most_layers = 1, .for_rendering = true, .extreme = true},
                                         require_sound));
}

TEST(RandomDocuments, AreSoundAsVolumesAndSpheres) {
  for (const Domain domain : {Domain::volume, Domain::sphere}) {
    EXPECT_TRUE(holds_for_random_documents({.count = 2, .most_layers = 3, .for_rendering = true, .domain = domain},
                                           require_sound));
  }
}

TEST(RandomDocuments, AreDrawnAlikeFromShortlists) {
  for (const Domain domain : {Domain::plane, Domain::volume}) {
    const Trials trials{.count = 4, .most_layers = 1, .for_rendering = true, .domain = domain, .source = "cellular"};
    EXPECT_TRUE(holds_for_random_documents(trials, require_shortlisted_as_searched));
  }
}

}  // namespace
}  // namespace cellsmith::test
