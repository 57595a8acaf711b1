// What is promised of every document, tried on random ones.
#include "support/random_documents.hpp"

#include <gtest/gtest.h>

#include "base/fail.hpp"
#include "cellsmith/render/continuity.hpp"
#include "document/domains.hpp"
#include "document/links.hpp"
#include "render/job.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using MapImages = std::map<Map, Image>;

/// Partway through the loop, and through a volume.
MapImages draw_every_map(const Document& document, JobOptions options) {
  std::vector<Map> maps = maps_of(document.domain);
  // It draws the height again at 512 pixels, which takes longer than all else here.
  std::erase(maps, Map::ao);
  options.moment = moment_at(document, 0.6 * document.loop, {.depth = 0.3});
  Job job(renderer().pipeline(), document, maps, options);
  MapImages images;
  for (const Rect& tile : job.tiles()) {
    job.evaluate(tile);
    for (const Map map : maps)
      job.read(map, images.try_emplace(map, document.size, channel_count(map)).first->second, tile.origin);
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
  if (parse_document(to_json(document, catalog()), "saved", catalog()) != document) fail("saving changes it");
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
}

TEST(RandomDocuments, AreSavedWholeAndTileAndLoopAndHaveOnePicture) {
  EXPECT_TRUE(holds_for_random_documents({.count = 6, .most_layers = 4, .for_rendering = true}, require_sound));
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

}  // namespace
}  // namespace cellsmith::test
