#include "export/plane_job.hpp"

#include <algorithm>

#include "document/layer_paths.hpp"

namespace cellsmith {
namespace {

Subject subject_of(const Document& document, const LayerPlane& plane) {
  const size_t layer = layer_of(document, {.layer = plane.path, .mask = plane.mask});
  if (plane.raw) return RawChannels{layer};
  return plane.mask ? Subject(LayerLanding{layer}) : LayerValue{layer};
}

}  // namespace

PlaneJob::PlaneJob(Pipeline& pipeline, const Document& document, const std::vector<Map>& maps,
                   const JobOptions& options)
    : job_(std::make_unique<Job>(pipeline, document, maps, options)) {
  for (const Map map : maps) carriers_[map] = map;
}

PlaneJob::PlaneJob(Pipeline& pipeline, const Document& document, const LayerPlane& layer, JobOptions options)
    : carriers_{{layer, Map::height}} {
  options.subject = subject_of(document, layer);
  job_ = std::make_unique<Job>(pipeline, document, std::vector{Map::height}, options);
}

bool PlaneJob::prepare(Moment moment) {
  job_->set_moment(moment);
  return std::ranges::all_of(carriers_, [&](const auto& carried) { return job_->prepare(carried.second); });
}

void PlaneJob::draw(Rect tile, Band& band, glm::ivec2 size, glm::ivec2 at) {
  job_->evaluate(tile);
  for (const auto& [plane, map] : carriers_) {
    const auto* layer = std::get_if<LayerPlane>(&plane);
    if (band[plane].size != size) band[plane] = Image(size, layer != nullptr && layer->raw ? 4 : channel_count(map));
    job_->read(map, band[plane], at);
  }
}

std::vector<PlaneJob> plane_jobs(Pipeline& pipeline, const Document& document, const std::set<Plane>& planes,
                                 const JobOptions& options) {
  std::vector<PlaneJob> jobs;
  std::vector<Map> maps;
  for (const Plane& plane : planes) {
    if (const Map* map = std::get_if<Map>(&plane)) {
      maps.push_back(*map);
    } else {
      jobs.emplace_back(pipeline, document, std::get<LayerPlane>(plane), options);
    }
  }
  if (!maps.empty()) jobs.emplace_back(pipeline, document, maps, options);
  return jobs;
}

}  // namespace cellsmith
