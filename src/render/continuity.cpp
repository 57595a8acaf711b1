#include "cellsmith/render/continuity.hpp"

#include "render/job.hpp"

namespace cellsmith {
namespace {

/// A power of two makes every pixel's place exact, so that rounding is the same one tile on.
constexpr glm::ivec2 resolution{256, 256};
constexpr float visible_difference = 2.0F / 255;

std::vector<Image> draw(Pipeline& pipeline, const Document& document, glm::ivec2 tiles_away, double phase) {
  const std::vector maps{Map::height, Map::color, Map::roughness, Map::metallic, Map::emission, Map::opacity};
  Job job(pipeline, document, maps, {.resolution = resolution, .moment{phase, phase * document.loop}});
  job.evaluate({tiles_away * resolution, resolution});
  std::vector<Image> images;
  for (const Map map : maps) job.read(map, images.emplace_back(resolution, channel_count(map)), {0, 0});
  return images;
}

/// In the map where it is largest. A value that is not a number differs from everything.
double differing_share(const std::vector<Image>& first, const std::vector<Image>& second) {
  double worst = 0;
  for (size_t map = 0; map < first.size(); ++map) {
    const std::vector<float>& values = first[map].values;
    double differing = 0;
    for (size_t i = 0; i < values.size(); ++i)
      differing += std::abs(values[i] - second[map].values[i]) <= visible_difference ? 0 : 1;
    worst = std::max(worst, differing / static_cast<double>(values.size()));
  }
  return worst;
}

}  // namespace

Continuity measure_continuity(Renderer& renderer, const Document& document) {
  // Partway through the loop, so that whatever moves has moved.
  constexpr double phase = 0.3125;
  Pipeline& pipeline = renderer.pipeline();
  const std::vector<Image> home = draw(pipeline, document, {0, 0}, phase);
  return {differing_share(home, draw(pipeline, document, {1, 0}, phase)),
          differing_share(home, draw(pipeline, document, {0, 1}, phase)),
          differing_share(home, draw(pipeline, document, {0, 0}, phase + 1))};
}

}  // namespace cellsmith
