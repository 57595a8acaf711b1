// Whole renders of the colour map, read back to memory, as one thing at a time grows tenfold.
#include <fmt/format.h>

#include "benchmarks.hpp"
#include "render/job.hpp"

namespace cellsmith::benchmarks {
namespace {

/// As an export does it, with each tile read back over the last, so that memory does not grow with the picture.
void render_in_tiles(const Document& document) {
  Job job(renderer().pipeline(), document, {Map::color}, {});
  Image pixels(JobOptions().tile_size, channel_count(Map::color));
  for (const Rect& tile : job.tiles()) {
    job.evaluate(tile);
    job.read(Map::color, pixels, {0, 0});
  }
}

std::string add_render(const std::string& name, int layers, int octaves, glm::ivec2 size) {
  Document document{.size = size};
  for (int i = 0; i < layers; ++i) {
    // At this lacunarity the tenth octave is still far coarser than a pixel, so none fades out.
    document.layers.push_back(
        {.name = std::to_string(i),
         .noise{.source = "perlin", .seed = i, .fractal = Fractal{.octaves = octaves, .lacunarity = 1.4}},
         .writes{{.map = Map::color, .gradient = Gradient(), .opacity = 0.5}}});
  }
  add_timed(name, static_cast<double>(size.x) * size.y, [=] { return [=] { render_in_tiles(document); }; });
  return name;
}

}  // namespace

std::vector<Target> add_scaling_benchmarks() {
  std::vector<Target> targets;
  const auto grow = [&](const char* what, const auto& add) {
    const std::string one = add(fmt::format("{}/1", what), 1);
    for (const int factor : {2, 5, 10})
      targets.push_back({add(fmt::format("{}/{}", what, factor), factor), one, 0, 1.1 * factor});
  };
  grow("layers", [](const std::string& name, int factor) { return add_render(name, factor, 4, {1024, 1024}); });
  grow("octaves", [](const std::string& name, int factor) { return add_render(name, 2, factor, {1024, 1024}); });
  grow("pixels", [](const std::string& name, int factor) { return add_render(name, 2, 4, {1024 * factor, 1024}); });
  return targets;
}

}  // namespace cellsmith::benchmarks
