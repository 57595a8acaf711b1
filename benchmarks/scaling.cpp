// Whole renders of the colour map, read back to memory, as one thing at a time grows tenfold.
#include <fmt/format.h>

#include "benchmarks.hpp"

namespace cellsmith::benchmarks {
namespace {

std::string add_render(const std::string& name, int layers, int octaves, glm::ivec2 size) {
  Document document{.size = size};
  for (int i = 0; i < layers; ++i) {
    // At this lacunarity the tenth octave is still far coarser than a pixel, so none fades out.
    document.layers.push_back(
        {.name = std::to_string(i),
         .noise{.source = "perlin", .seed = i, .fractal = Fractal{.octaves = octaves, .lacunarity = 1.4}},
         .writes{{.map = Map::color, .gradient = Gradient(), .opacity = 0.5}}});
  }
  add_timed(name, static_cast<double>(size.x) * size.y,
            [=] { return [=] { renderer().render(document, Map::color); }; });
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
