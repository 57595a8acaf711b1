#include "cellsmith/render/continuity.hpp"

#include <algorithm>
#include <numeric>

#include "document/reads.hpp"
#include "render/job.hpp"

namespace cellsmith {
namespace {

/// A power of two makes every pixel's place exact, so that rounding is the same one tile on.
constexpr glm::ivec2 measured_size{256, 256};
constexpr float visible_difference = 2.0F / 255;

/// The middle of a voxel at that size, and so on no cell's wall.
constexpr double measured_depth = 77.5 / 256;

std::vector<Image> draw(Pipeline& pipeline, const Document& document, glm::ivec3 tiles_away, double phase) {
  const std::vector maps(writable_maps.begin(), writable_maps.end());
  Job job(
      pipeline, document, maps,
      {.resolution = measured_size, .moment{phase, phase * document.loop, {.depth = measured_depth + tiles_away.z}}});
  job.evaluate({glm::ivec2(tiles_away) * measured_size, measured_size});
  std::vector<Image> images;
  for (const Map map : maps) job.read(map, images.emplace_back(measured_size, channel_count(map)), {0, 0});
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

/// The steps from the line before `line` to that line, which for line 0 cross the picture's edge.
std::vector<float> steps_at(const Image& image, int axis, int line) {
  std::vector<float> steps;
  for (int along = 0; along < image.size[1 - axis]; ++along) {
    glm::ivec2 here(along);
    here[axis] = line;
    glm::ivec2 before = here;
    before[axis] = (line + image.size[axis] - 1) % image.size[axis];
    for (int channel = 0; channel < image.channels; ++channel)
      steps.push_back(std::abs(image.at(here.x, here.y, channel) - image.at(before.x, before.y, channel)));
  }
  return steps;
}

/// The share of values that jump across an edge, in the map where that is largest. An edge that is no sharper than
/// some line inside, as a chequerboard's is, counts as none.
double jumping_share(const std::vector<Image>& maps, int axis) {
  constexpr double leeway = 1.5;
  const auto total = [](const std::vector<float>& steps) { return std::accumulate(steps.begin(), steps.end(), 0.0); };
  double worst = 0;
  for (const Image& image : maps) {
    double inside = 0;
    for (int line = 1; line < image.size[axis]; ++line) inside = std::max(inside, total(steps_at(image, axis, line)));
    const std::vector<float> edge = steps_at(image, axis, 0);
    if (total(edge) <= leeway * inside) continue;
    const auto jumps = std::ranges::count_if(edge, [](float step) { return step > visible_difference; });
    worst = std::max(worst, static_cast<double>(jumps) / static_cast<double>(edge.size()));
  }
  return worst;
}

bool has_whole_shader(const Document& document, const Catalog& catalog) {
  return std::ranges::any_of(document.layers, [&](const Layer& layer) {
    return std::ranges::any_of(noises_of(layer),
                               [&](const Noise* noise) { return catalog.source(noise->source).whole_shader(); });
  });
}

Continuity measure_at(Pipeline& pipeline, const Document& document, double phase, bool by_edges) {
  const std::vector<Image> home = draw(pipeline, document, {0, 0, 0}, phase);
  const auto seam = [&](int axis) {
    glm::ivec3 tiles_away(0);
    tiles_away[axis] = 1;
    const double differing = differing_share(home, draw(pipeline, document, tiles_away, phase));
    return by_edges ? std::max(differing, jumping_share(home, axis)) : differing;
  };
  return {seam(0), document.domain == Domain::sphere ? 0 : seam(1),
          differing_share(home, draw(pipeline, document, {0, 0, 0}, phase + 1)),
          document.domain == Domain::volume ? seam(2) : 0};
}

}  // namespace

Continuity measure_continuity(Renderer& renderer, const Document& document) {
  const bool by_edges = document.domain == Domain::plane && has_whole_shader(document, renderer.catalog());
  // Partway through the loop, so that whatever moves has moved.
  const Continuity partway = measure_at(renderer.pipeline(), document, 0.3125, by_edges);
  if (!by_edges) return partway;
  // A shader that fades in or out may have settled by then.
  const Continuity start = measure_at(renderer.pipeline(), document, 0, true);
  return {std::max(start.across, partway.across), std::max(start.down, partway.down),
          std::max(start.loop, partway.loop)};
}

}  // namespace cellsmith
