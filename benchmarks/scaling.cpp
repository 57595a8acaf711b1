// One thing at a time grows tenfold, up to its limit: in whole processes, and in the work that precedes any drawing.
#include <fmt/format.h>

#include "benchmarks.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/domains.hpp"
#include "document/free_points.hpp"
#include "document/groups.hpp"
#include "document/making_controls.hpp"
#include "plan/planner.hpp"

namespace cellsmith::benchmarks {
namespace {

using MakeDocument = std::function<Document(int count)>;

/// What a process holds before it draws, and the largest budget that a cache has.
constexpr double most_mebibytes = 128 + 384;

/// At this lacunarity the tenth octave is still far coarser than a pixel, so none fades out.
Layer fractal_layer(int number, int octaves = 4) {
  return {.name = std::to_string(number),
          .noise{.source = "perlin", .seed = number, .fractal = Fractal{.octaves = octaves, .lacunarity = 1.4}},
          .writes{{.map = Map::color, .gradient = Gradient(), .opacity = 0.5}}};
}

Document plain_layers(int count) {
  Document document;
  for (int i = 0; i < count; ++i) document.layers.push_back(fractal_layer(i));
  return document;
}

/// Each has a layer, and they lie in one another as deep as they may.
Document nested_groups(int count) {
  Document document;
  for (int first = 0; first < count; first += limits::group_depth) {
    const int deepest = std::min(limits::group_depth, count - first);
    for (int depth = 1; depth <= deepest; ++depth) {
      document.layers.push_back(fractal_layer(first + depth));
      document.layers.back().depth = depth;
    }
    for (int depth = deepest - 1; depth >= 0; --depth) {
      Layer& group = document.layers.emplace_back(new_group("group", {.start = static_cast<Start>(depth % 2)}));
      group.depth = depth;
      group.opacity = 0.5;
    }
  }
  return document;
}

/// Each has a write that the next masks, and every other one has a control.
Document linked_layers(int count) {
  Document document = plain_layers(count);
  for (int i = 0; i + 1 < count; ++i) document.layers[i].writes[0].mask = Mask{std::to_string(i + 1)};
  for (int i = 0; i < count; i += 2) make_control(document, "amount", i, "opacity", renderer().catalog());
  return document;
}

/// Each is masked by the next, and so by all above it.
Document chained_masks(int count) {
  Document document = plain_layers(count);
  for (int i = 0; i + 1 < count; ++i) document.layers[i].mask = Mask{std::to_string(i + 1), Read::value, 0, {-9, 1}};
  return document;
}

/// Every other one is the colour so far, and so waits for all under it.
Document layers_of_below(int count) {
  Document document = plain_layers(count);
  for (int i = 1; i < count; i += 2) document.layers[i].noise = {.source = "below", .params{{"map", "color"}}};
  return document;
}

Document free_points(int side) {
  return {.layers{{.noise{.source = "voronoi", .cells{static_cast<double>(side)}, .params{{"output", "edge"}}}}}};
}

Document placed_points(int count) {
  Document document = free_points(1);
  for (int i = 0; i < count; ++i)
    document.layers[0].noise.points.placed[first_added_number + i] = glm::fract(glm::dvec2(0.7549, 0.5698) * (i + 1.0));
  return document;
}

class Growth {
 public:
  /// Each count has ten times the work of the one before. In `options`, {0} is the count and {1} a scratch folder.
  void of_process(const std::string& what, const std::vector<int>& counts, const MakeDocument& make,
                  const std::vector<std::string>& options = {"-o", "{1}/out.png"}) {
    grow(what, counts, [&](const std::string& name, int count) {
      const auto command = [=](const std::filesystem::path& folder) {
        save_document(make(count), folder / "in.cellsmith", renderer().catalog());
        std::vector<std::string> words{CELLSMITH_PROGRAM, "render", folder / "in.cellsmith"};
        for (const std::string& option : options)
          words.push_back(fmt::format(fmt::runtime(option), count, folder.string()));
        return words;
      };
      targets.push_back({add_process(name, command, 2), "", 0, most_mebibytes, "MiB"});
    });
  }

  /// Each of the two validates it as well.
  void of_planning_and_saving(const std::string& what, const std::vector<int>& counts, const MakeDocument& make) {
    const auto add = [&](const std::string& work, void (*action)(const Document&, const Catalog&)) {
      grow(work + "/" + what, counts, [&](const std::string& name, int count) {
        add_timed(name, 0, [=] { return [=, document = make(count)] { action(document, renderer().catalog()); }; });
      });
    };
    add("planning", [](const Document& document, const Catalog& catalog) {
      plan_maps(document, maps_of(document.domain), catalog, {Purpose::preview});
    });
    add("saving", [](const Document& document, const Catalog& catalog) {
      parse_document(to_json(document, catalog), "saved", catalog);
    });
  }

  std::vector<Target> targets;

 private:
  void grow(const std::string& what, const std::vector<int>& counts,
            const std::function<void(const std::string& name, int count)>& add) {
    const auto name = [&](size_t step) { return fmt::format("scale/{}/{}", what, counts[step]); };
    for (size_t step = 0; step < counts.size(); ++step) {
      add(name(step), counts[step]);
      if (step > 0) targets.push_back({name(step), name(step - 1), 0, 11});
    }
  }
};

}  // namespace

std::vector<Target> add_scaling_benchmarks() {
  Growth growth;
  growth.of_process("pixels", {1638, 5181, limits::image_side}, [](int side) {
    return Document{.size{side, side}, .layers{fractal_layer(0)}};
  });
  growth.of_process("octaves", {1, limits::octaves}, [](int octaves) {
    return Document{.size{2048, 2048}, .layers{fractal_layer(0, octaves)}};
  });
  growth.of_process("layers", {12, 120}, plain_layers);
  growth.of_process("masks", {12, 120}, chained_masks);
  growth.of_process("below", {12, 120}, layers_of_below);
  growth.of_process("groups", {6, 60}, nested_groups);
  growth.of_process("points", {26, 81, 256}, free_points);
  growth.of_process(
      "voxels", {221, 475, limits::volume_side},
      [](int side) {
        return Document{.size{side, side}, .layers{{.noise{.source = "white"}}}, .domain = Domain::volume};
      },
      {"-o", "{1}/out.raw"});
  growth.of_process(
      "frames", {10, 102, limits::frames},
      [](int /*frames*/) {
        return Document{.size{512, 512}, .layers{{.noise{.source = "cellular"}, .motion = Motion{.amount = 1}}}};
      },
      {"--map", "height", "--frames", "{0}", "-o", "{1}/out.png"});

  growth.of_planning_and_saving("layers", {12, 120}, linked_layers);
  growth.of_planning_and_saving("masks", {12, 120}, chained_masks);
  growth.of_planning_and_saving("below", {12, 120}, layers_of_below);
  growth.of_planning_and_saving("groups", {6, 60}, nested_groups);
  growth.of_planning_and_saving("points", {6553, 65530}, placed_points);
  return growth.targets;
}

}  // namespace cellsmith::benchmarks
