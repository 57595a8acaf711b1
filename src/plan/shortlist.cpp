#include "plan/shortlist.hpp"

namespace cellsmith {
namespace {

constexpr double fewest_shortlisted_pixels = 1 << 21;

/// llvmpipe shares out squares of the first, and below the second the triangles cost more than the lists save.
constexpr std::array patch_sides{64, 32};

/// With these, fewer than one patch in a thousand needs a point that it does not list.
constexpr int plane_points = 14;
constexpr int volume_points = 20;

const NoisePass* only_noise(const Plan& plan, const Pass& pass) {
  if (pass.inputs.empty()) return std::get_if<NoisePass>(&pass.work);
  const bool inlines = pass.inputs.size() == 1 && plan.input(pass, 0).inlined;
  return inlines && std::holds_alternative<StackPass>(pass.work) ? only_noise(plan, plan.input(pass, 0)) : nullptr;
}

bool has_short_reach(const PlacedSource& noise) {
  const auto is = [&](const char* key, const Value& value) {
    const auto found = noise.values.find(key);
    return found != noise.values.end() && found->second == value;
  };
  return noise.source == "cellular" && !noise.fractal && is("metric", "euclidean") && is("sizes", "even") &&
         is("search", "exact") && !is("output", "smooth") && (!is("output", "edge") || is("rounding", 0.0));
}

bool lies_straight(const NoisePass& work) {
  return !work.warp && work.placing.mapping == Mapping::plain && !work.placing.middle && work.yields == Yield::noise &&
         (!work.space || work.space->domain == Domain::volume);
}

}  // namespace

std::optional<Shortlisting> shortlisting_of(const Plan& plan, const Pass& pass) {
  const NoisePass* work = only_noise(plan, pass);
  // What a patch leaves out is drawn underneath it, which a sum of samples would count twice.
  const bool summed = plan.samples > 1 && &pass == &plan.passes[plan.result];
  if (work == nullptr || summed || pass.derivatives || !lies_straight(*work) || !has_short_reach(work->noise))
    return std::nullopt;
  const glm::dvec3 pixels = work->space ? 1.0 / work->space->voxel : glm::dvec3(plan.resolution, 1);
  if (pixels.x * pixels.y * pixels.z < fewest_shortlisted_pixels) return std::nullopt;

  const Octave& grid = work->noise.octaves.front();
  const glm::dvec2 cell = glm::dvec2(pixels) * work->placing.thinning / grid.cells;
  const double widest =
      work->space ? std::min({cell.x, cell.y, pixels.z / grid.cells_z}) / 2 : std::min(cell.x, cell.y);
  for (const int side : patch_sides) {
    if (side <= widest) return Shortlisting{side, work->space ? volume_points : plane_points};
  }
  return std::nullopt;
}

}  // namespace cellsmith
