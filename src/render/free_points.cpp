#include "render/free_points.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "gl/driver.hpp"
#include "points/point_table.hpp"
#include "render/pass_runner.hpp"

namespace cellsmith {
namespace {

/// A density with the key of its levels. Two layers that draw the same then give the same points at no cost.
struct KeyedDensity {
  DensityMap map;
  Key key = 0;
};

/// The product of the pass's inputs as the loop begins.
KeyedDensity draw_density(Pipeline& pipeline, const Plan& plan, const Pass& pass) {
  constexpr int side = DensityMap::side;
  std::vector<double> product(size_t{side} * side, 1);
  for (Slot slot = 0; slot < pass.inputs.size(); ++slot) {
    const Plan& own = *plan.input(pass, slot).own_plan;
    const Image image = PassRunner(pipeline, own).read({.size = own.resolution}, 1);
    for (int i = 0; i < side * side; ++i) {
      const float value = image.at(i % side, (2 * (i / side) + 1) * image.size.y / (2 * side), 0);
      product[i] *= value > 0 ? std::min(value, 1.0F) : 0;
    }
  }
  KeyedDensity density;
  for (const double value : product)
    density.map.levels.push_back(static_cast<std::uint16_t>(std::lround(value * DensityMap::top_level)));
  density.key = key_of(density.map);
  return density;
}

/// Makes a pass's sets in steps, and keeps each step: a drag of `relax` or of one point then repeats little.
class PointMaker {
 public:
  PointMaker(Pipeline& pipeline, const Plan& plan, const Pass& pass)
      : cache_(pipeline.free_points()), work_(std::get<PointsPass>(pass.work)) {
    std::vector<Key> inputs;
    for (const size_t input : pass.inputs) inputs.push_back(plan.passes[input].key);
    if (inputs.empty()) return;
    density_ = kept<KeyedDensity>(key_of(std::string("density"), inputs, pipeline.revision()),
                                  sizeof(std::uint16_t) * DensityMap::side * DensityMap::side,
                                  [&] { return draw_density(pipeline, plan, pass); });
  }

  std::shared_ptr<const PointSet> set_at(size_t position, double phase) {
    const PointSpec& spec = work_.sets.at(position);
    const size_t made = static_cast<size_t>(spec.strewing.period.x) * spec.strewing.period.y;
    const size_t bytes = (made + spec.edits.placed.size()) * (2 + spec.split) * sizeof(OuterPoint);
    // One set is kept for each spec, whatever its edits, and the next edit starts from it.
    const std::shared_ptr<Edited> last =
        kept<Edited>(key_of(std::string("set"), spec.strewing, spec.split, spec.split_relax, density_->key), bytes,
                     [] { return Edited(); });
    if (!last->set || last->edits != spec.edits) {
      const Points points = relaxed_points(spec.strewing);
      last->set =
          std::make_shared<PointSet>(last->set ? edited_set(points, spec, *last->set) : edited_set(points, spec));
      last->edits = spec.edits;
    }
    if (work_.orbit == 0) return last->set;
    return std::make_shared<PointSet>(orbiting(*last->set, spec.strewing, work_.orbit, work_.speed * phase));
  }

 private:
  struct Edited {
    PointEdits edits;
    std::shared_ptr<const PointSet> set;
  };

  template <class Item, class Make>
  std::shared_ptr<Item> kept(Key key, size_t bytes, const Make& make) {
    std::shared_ptr<Item> item = std::static_pointer_cast<Item>(cache_.find(key));
    if (!item) cache_.insert(key, item = std::make_shared<Item>(make()), bytes);
    return item;
  }

  /// Goes on from the latest round that is kept.
  Points relaxed_points(const Strewing& strewing) {
    const auto key_after = [&](double rounds) {
      Strewing earlier = strewing;
      earlier.relax = rounds;
      return key_of(std::string("relaxed"), earlier, density_->key);
    };
    const auto found_after = [&](double rounds) {
      return std::static_pointer_cast<Points>(cache_.find(key_after(rounds)));
    };
    double done = strewing.relax;
    while (done > 0 && !found_after(done)) done = std::ceil(done) - 1;
    std::shared_ptr<Points> points = found_after(done);
    if (points && done == strewing.relax) return *points;

    const Density density(density_->map, strewing);
    const auto keep = [&](Points made) {
      points = std::make_shared<Points>(std::move(made));
      cache_.insert(key_after(done), points, 64 + std::span(*points).size_bytes());
    };
    if (!points) keep(strewn(strewing, density));
    while (done < strewing.relax) {
      const double share = std::min(strewing.relax - done, 1.0);
      done = std::min(done + 1, strewing.relax);
      keep(relaxed(*points, Torus(strewing.period), density, share));
    }
    return *points;
  }

  RecentCache<void>& cache_;
  const PointsPass& work_;
  std::shared_ptr<KeyedDensity> density_ = std::make_shared<KeyedDensity>();
};

/// As shaders/passes/point_rows.glsl reads it.
gl::Texture texture_of_rows(std::span<const glm::vec4> rows) {
  constexpr int width = 1024;
  const int whole_lines = static_cast<int>(rows.size() / width);
  const int rest = static_cast<int>(rows.size() % width);
  // The height is odd for the reason given at `scratch_size`.
  const int height = scratch_size({width, whole_lines + 1}).y;
  if (height > gl::limit(GL_MAX_TEXTURE_SIZE)) fail("a layer has more free points than this GPU's textures can hold");
  gl::Texture texture({width, height}, GL_RGBA32F);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, whole_lines, GL_RGBA, GL_FLOAT, rows.data());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, whole_lines, rest, 1, GL_RGBA, GL_FLOAT, rows.last(rest).data());
  return texture;
}

gl::Texture make_table(Pipeline& pipeline, const Plan& plan, const Pass& pass, double phase) {
  const auto* work = std::get_if<PointsPass>(&pass.work);
  if (work == nullptr || pipeline.only_compiles()) return texture_of_rows(std::vector(64, glm::vec4(0)));
  PointMaker maker(pipeline, plan, pass);
  PointTable table(work->sets.size(), work->query);
  for (size_t i = 0; i < work->sets.size(); ++i) table.add(*maker.set_at(i, phase), work->sets[i]);
  return texture_of_rows(table.rows());
}

}  // namespace

std::shared_ptr<const PointSet> free_point_set(Pipeline& pipeline, const Plan& plan, const Pass& pass, size_t position,
                                               double phase) {
  return PointMaker(pipeline, plan, pass).set_at(position, phase);
}

std::shared_ptr<gl::Texture> free_point_table(Pipeline& pipeline, const Plan& plan, const Pass& pass, double phase) {
  const Key key = key_of(std::string("table"), pass.key, pass.follows_phase ? phase : 0, pipeline.revision());
  std::shared_ptr<gl::Texture> table = pipeline.point_tables().find(key);
  if (table) return table;
  table = std::make_shared<gl::Texture>(make_table(pipeline, plan, pass, phase));
  pipeline.point_tables().insert(key, table, table->bytes());
  return table;
}

}  // namespace cellsmith
