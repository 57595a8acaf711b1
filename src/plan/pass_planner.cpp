#include "plan/pass_planner.hpp"

#include <cmath>
#include <numbers>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/layer_paths.hpp"

namespace cellsmith {
namespace {

/// With no layers. A draft of a volume has fewer slices too.
Document drawn_at(const Document& document, glm::ivec2 picture) {
  const double slices = static_cast<double>(volume_size(document).z) * picture.x / document.size.x;
  return {.size = picture, .domain = document.domain, .slices = std::max(1, static_cast<int>(std::lround(slices)))};
}

std::optional<Space> space_of(const Document& document) {
  if (document.domain == Domain::plane) return std::nullopt;
  if (document.domain == Domain::volume) return Space{Domain::volume, 1.0 / glm::dvec3(volume_size(document))};
  return Space{Domain::sphere, glm::dvec3(2 * std::numbers::pi / document.size.x)};
}

}  // namespace

PassPlanner::PassPlanner(Planning& planning, glm::ivec2 picture, int samples, const Section& section)
    : planning_(planning),
      document_(planning.document),
      catalog_(planning.catalog),
      space_(space_of(drawn_at(document_, picture))),
      plan_{.hash = document_.hash,
            .resolution = section_size(drawn_at(document_, picture), section),
            .samples = samples} {}

size_t PassPlanner::add_whole(Key what, const FilterGrid& grid, Rect area,
                              const std::function<size_t(PassPlanner&)>& fill) {
  const Key key = key_of(what, grid, area);
  if (!planning_.wholes.contains(key)) {
    PassPlanner inner(planning_, grid.texels * grid.pixels);
    inner.plan_.shrink = grid.pixels;
    inner.plan_.result = fill(inner);
    const auto own = std::make_shared<const Plan>(std::move(inner.plan_));
    const Pass& last = own->passes.back();
    planning_.wholes[key] = {.work = WholePass{area},
                             .own_plan = own,
                             .targets = last.targets,
                             .follows_phase = last.follows_phase,
                             .follows_clock = last.follows_clock};
  }
  return plan_.add(planning_.wholes[key]);
}

size_t PassPlanner::once(Key what, const std::function<size_t()>& make) {
  if (const auto known = added_.find(what); known != added_.end()) return known->second;
  const size_t position = make();
  return added_[what] = position;
}

void PassPlanner::refuse_in_shader(size_t layer, std::string_view reason) const {
  if (planning_.purpose != Purpose::standalone) return;
  fail(
      "a self-contained shader cannot hold layer {}, which {}; hide it and whatever reads it, or export the map as an "
      "image",
      in_quotes(layer_path(document_, layer)), reason);
}

}  // namespace cellsmith
