#include "render/baked_volume.hpp"

#include <algorithm>
#include <cmath>

#include "document/domains.hpp"
#include "document/edits.hpp"
#include "gl/driver.hpp"

namespace cellsmith {
namespace {

glm::ivec3 voxels_at(const Document& document, glm::ivec2 resolution) {
  const glm::ivec3 whole = volume_size(document);
  const auto slices = static_cast<int>(std::lround(1.0 * whole.z * resolution.x / whole.x));
  return {resolution, std::clamp(slices, 1, largest_baked_voxels)};
}

glm::vec3 half_size_of(glm::vec3 voxels) { return voxels / std::max({voxels.x, voxels.y, voxels.z}); }

std::unique_ptr<Job> slicing_job(Pipeline& pipeline, const Document& document, glm::ivec2 resolution,
                                 JobOptions& options) {
  options.resolution = options.tile_size = resolution;
  options.moment.section = {};
  return std::make_unique<Job>(pipeline, document, maps_of(Domain::volume), options);
}

}  // namespace

VolumeStyle style_for(const Document& document, VolumeStyle chosen) {
  if (chosen != VolumeStyle::automatic) return chosen;
  return writes_map(document, Map::roughness) || writes_map(document, Map::metallic) ? VolumeStyle::solid
                                                                                     : VolumeStyle::cloud;
}

BakedVolume::BakedVolume(Pipeline& pipeline, const Document& document, glm::ivec2 resolution, JobOptions options,
                         const Marking& marking)
    : pipeline_(pipeline),
      moment_(options.moment),
      job_(slicing_job(pipeline, document, resolution, options)),
      half_size_(half_size_of(volume_size(document))),
      usual_style_(style_for(document, VolumeStyle::automatic)),
      colored_(writes_map(document, Map::color) || marking.any()),
      translucent_(writes_map(document, Map::opacity)),
      matter_(voxels_at(document, resolution), GL_RGBA8, GL_REPEAT),
      density_(voxels(), GL_R16, GL_REPEAT),
      finish_(usual_style_ == VolumeStyle::solid ? voxels() : glm::ivec3(1), GL_RGBA8, GL_REPEAT),
      emission_(writes_map(document, Map::emission) ? voxels() : glm::ivec3(1), GL_RGBA8, GL_REPEAT),
      bytes_(resolution, GL_RGBA8),
      words_(resolution, GL_R16),
      marks_(resolution, GL_RGBA8) {
  fingerprint_ = key_of(resolution, voxels().z, volume_size(document).z, document.size, usual_style_, colored_);
  for (const Map map : maps_of(Domain::volume)) fingerprint_ = key_of(fingerprint_, job_->fingerprint(map));
  if (marking.any())
    fingerprint_ = key_of(fingerprint_, marker_.emplace(pipeline, *job_, marking, options).fingerprint());
}

void BakedVolume::draw_density(const gl::Texture& target, std::optional<int> channel) {
  job_->finish(Map::height, target, {0, 0}, channel);
  if (!translucent_) return;
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ZERO, GL_SRC_COLOR);
  job_->finish(Map::opacity, target, {0, 0}, channel);
  glDisable(GL_BLEND);
}

void BakedVolume::draw_marks(Rect slice) {
  if (!marker_) return;
  marker_->set_moment(moment_);
  pipeline_.clear(marks_);
  marker_->draw(slice, marks_, {0, 0});
  marks_.bind(0);
  pipeline_.use_pass("passes/tint.frag");
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  pipeline_.draw(bytes_, slice);
  glDisable(GL_BLEND);
}

bool BakedVolume::step() {
  if (complete()) return true;
  if (!job_->prepare(Map::height) || (marker_ && !marker_->prepare())) return false;
  const Rect slice{.size = job_->resolution()};
  moment_.section = {.depth = (slices_done_ + 0.5) / voxels().z};
  job_->set_moment(moment_);
  job_->evaluate(slice);
  job_->finish(Map::color, bytes_, {0, 0});
  draw_marks(slice);
  draw_density(bytes_, 3);
  matter_.copy_slice(slices_done_);
  draw_density(words_, std::nullopt);
  density_.copy_slice(slices_done_);
  if (slices_done_ < finish_.size().z) {
    job_->finish(Map::roughness, bytes_, {0, 0});
    job_->finish(Map::metallic, bytes_, {0, 0}, 1);
    finish_.copy_slice(slices_done_);
  }
  if (slices_done_ < emission_.size().z) {
    job_->finish(Map::emission, bytes_, {0, 0});
    emission_.copy_slice(slices_done_);
  }
  gl::check_errors();
  if (++slices_done_ < voxels().z) return false;
  marker_.reset();
  job_.reset();
  return true;
}

}  // namespace cellsmith
