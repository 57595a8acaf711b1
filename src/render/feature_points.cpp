#include "render/feature_points.hpp"

#include <glm/geometric.hpp>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/domains.hpp"
#include "document/movement.hpp"
#include "document/placing.hpp"
#include "glsl/compose/noise_function.hpp"
#include "plan/planner.hpp"
#include "points/point_set.hpp"
#include "render/free_points.hpp"
#include "render/pipeline.hpp"

namespace cellsmith {
namespace {

/// One pixel for each cell of `cells`: the point's offset from the cell's middle, and the row's start or the offset in
/// z.
Image draw_points(Pipeline& pipeline, const LoadedShader& shader, Rect cells, const Moment& moment) {
  constexpr int tile_side = 1024;
  Image image(cells.size, 3);
  const gl::Texture target(glm::min(cells.size, tile_side), GL_RGBA32F);
  for (const Rect& tile : tiles_of(cells.size, target.size())) {
    pipeline.use(shader, {.origin = cells.origin + tile.origin, .moment = moment});
    pipeline.draw(shader, target, {.size = tile.size});
    pipeline.read(target, {.size = tile.size}, image, tile.origin);
  }
  return image;
}

/// The plan of a layer whose points can be listed.
Plan plan_of_points(const Document& document, size_t index, const Catalog& catalog, bool solid) {
  validate(document, catalog);
  if (solid == (document.domain == Domain::plane))
    fail("the points of a {} have {} coordinates", name_of(document.domain), solid ? "two" : "three");
  if (index >= document.layers.size())
    fail("there is no layer {}: the document has {}, counted from 0", index, document.layers.size());
  const Layer& layer = document.layers[index];
  const Operator& source = catalog.source(layer.noise.source);
  if (!source.has_points) fail("layer {} is {} noise, which has no feature points", in_quotes(layer.name), source.name);
  if (!lies_plain(layer))
    fail("layer {} is turned, mapped or drawn by another's cells, so its points cannot be listed",
         in_quotes(layer.name));
  return plan_noise(document, index, catalog);
}

void check_point_count(const Layer& layer, double count, size_t most) {
  if (count > static_cast<double>(most))
    fail("layer {} has more than the limit of {} points to list", in_quotes(layer.name), most);
}

/// Calls `take` with the point of each cell from `first` up to `end`, counted from the place 0.
void for_each_solid_point(Pipeline& pipeline, const Plan& plan, double phase, glm::ivec3 first, glm::ivec3 end,
                          const std::function<void(glm::dvec3)>& take) {
  const auto& noise = std::get<NoisePass>(plan.passes[plan.result].work);
  const Octave& octave = noise.noise.octaves.front();
  const glm::dvec3 fraction(octave.fraction, octave.fraction_z);
  const LoadedShader shader = pipeline.load(points_shader(noise, plan.hash, pipeline.catalog()));
  const Rect cells{first, end - first};
  for (int z = first.z; z < end.z; ++z) {
    const Image drawn =
        draw_points(pipeline, shader, cells, {.phase = phase, .section{.depth = static_cast<double>(z)}});
    for (int y = 0; y < cells.size.y; ++y) {
      for (int x = 0; x < cells.size.x; ++x) {
        take(glm::dvec3(first.x + x, first.y + y, z) + 0.5 - fraction +
             glm::dvec3(drawn.at(x, y, 0), drawn.at(x, y, 1), drawn.at(x, y, 2)));
      }
    }
  }
}

/// `scrolled` is in shares of the picture.
FeaturePoints list_free_points(const PointSet& set, const Octave& octave, glm::dvec2 period, glm::dvec2 scrolled) {
  // As in the shader, a grid that does not tile counts cells before its corner back from its period.
  const glm::dvec2 origin = octave.origin - endless_period * glm::step(endless_period / 2, octave.origin);
  const glm::dvec2 shift = scrolled * octave.cells - origin - octave.fraction;
  FeaturePoints result{octave.cells, {1, 1}};
  const auto list = [&](glm::dvec2 point, int number, std::vector<glm::dvec2>& points, std::vector<int>& numbers) {
    const glm::dvec2 shown = glm::mod(point + shift, period);
    if (shown.x > octave.cells.x || shown.y > octave.cells.y) return;
    points.push_back(shown);
    numbers.push_back(number);
  };
  for (const OuterPoint& outer : set) {
    list(outer.point.at, outer.point.number, result.points, result.numbers);
    for (const FreePoint& inner : outer.inner)
      list(outer.point.at + inner.at, outer.point.number, result.inner_points, result.inner_numbers);
  }
  return result;
}

}  // namespace

SolidPoints read_solid_points(Pipeline& pipeline, const Document& document, size_t layer_index, double phase,
                              size_t most) {
  const Plan plan = plan_of_points(document, layer_index, pipeline.catalog(), true);
  const Layer& layer = document.layers[layer_index];
  const auto& noise = std::get<NoisePass>(plan.passes[plan.result].work);
  const glm::dvec3 extent(noise.noise.octaves.front().cells, noise.noise.octaves.front().cells_z);
  const Motion motion = layer.motion.value_or(Motion());
  const bool sphere = document.domain == Domain::sphere;
  if (sphere && motion.scroll != glm::ivec2(0))
    fail("layer {} spins, so its points cannot be listed", in_quotes(layer.name));

  constexpr int shell = 3;
  const int margin = sphere ? shell + 1 : noise.periodic ? 0 : 1;
  const glm::ivec3 end = glm::ivec3(glm::ceil(extent)) + margin;
  const glm::ivec3 first = sphere ? -end : glm::ivec3(0);
  const glm::dvec3 block(end - first);
  check_point_count(layer, block.x * block.y * block.z, most);
  const glm::dvec3 scrolled = scroll_at(layer, phase) * extent;
  SolidPoints result{extent};
  for_each_solid_point(pipeline, plan, phase, first, end, [&](glm::dvec3 point) {
    if (sphere) {
      const double least_radius = std::min(extent.x, extent.y);
      if (std::abs(glm::length(point / extent) - 1) * least_radius <= shell) result.points.push_back(point);
      return;
    }
    const glm::dvec3 tiles_away = glm::floor((point + scrolled) / extent);
    if (noise.periodic || tiles_away == glm::dvec3(0)) result.points.push_back(point + scrolled - tiles_away * extent);
  });
  return result;
}

FeaturePoints read_feature_points(Pipeline& pipeline, const Document& document, size_t layer_index, double phase,
                                  size_t most) {
  const Catalog& catalog = pipeline.catalog();
  const Plan plan = plan_of_points(document, layer_index, catalog, false);
  const Layer& layer = document.layers[layer_index];
  const Operator& source = catalog.source(layer.noise.source);
  const auto& noise = std::get<NoisePass>(plan.passes[plan.result].work);
  const Octave& octave = noise.noise.octaves.front();
  check_point_count(layer, octave.cells.x * octave.cells.y, most);
  const glm::dvec2 scrolled(scroll_at(layer, phase));
  if (noise.noise.points) {
    const Pass& points = plan.input(plan.passes[plan.result], *noise.noise.points);
    return list_free_points(*free_point_set(pipeline, plan, points, 0, phase), octave,
                            std::get<PointsPass>(points.work).sets.front().strewing.period, scrolled);
  }

  // A tile holds each of its points once. An endless plane is searched a little past the picture's edges.
  const bool periodic = noise.periodic;
  const Rect cells = Rect{.size = glm::ivec2(glm::ceil(octave.cells))}.grown(periodic ? 0 : 2);
  const Image drawn = draw_points(pipeline, pipeline.load(points_shader(noise, plan.hash, catalog)), cells, {phase});
  const glm::dvec2 shift = glm::dvec2(cells.origin) + scrolled * octave.cells - octave.fraction;

  const glm::dvec2 cell_size(1, source.row_height_with(noise.noise.values));
  FeaturePoints result{octave.cells * cell_size, cell_size};
  for (int y = 0; y < cells.size.y; ++y) {
    for (int x = 0; x < cells.size.x; ++x) {
      const glm::dvec2 corner = shift + glm::dvec2(x + static_cast<double>(drawn.at(x, y, 2)), y);
      const glm::dvec2 point = corner + 0.5 + glm::dvec2(drawn.at(x, y, 0), drawn.at(x, y, 1));
      const glm::dvec2 tiles_away = glm::floor(point / octave.cells);
      if (!periodic && tiles_away != glm::dvec2(0)) continue;
      result.points.push_back((point - tiles_away * octave.cells) * cell_size);
      result.cell_corners.push_back((corner - tiles_away * octave.cells) * cell_size);
    }
  }
  return result;
}

}  // namespace cellsmith
