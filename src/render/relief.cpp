#include "render/relief.hpp"

#include <utility>

namespace cellsmith {
namespace {

/// A row of 128 square frames.
constexpr size_t own_budget = 128 << 20;

}  // namespace

Relief::Relief(Pipeline& pipeline, const Pass& pass, glm::ivec2 tile_size, bool preview)
    : pipeline_(pipeline),
      pass_(pass),
      area_(std::get<ReliefPass>(pass.work).area),
      tile_size_(tile_size),
      revision_(pipeline.revision()),
      height_(pipeline, *pass.own_plan, preview) {
  if (!preview) own_cache_.emplace(own_budget);
}

bool Relief::prepare(Moment moment) {
  if (const Key key = key_of(pass_.key, revision_, pass_.seen(moment)); std::exchange(key_, key) != key) {
    texture_ = cache().find(key);
    tiles_left_ = texture_ ? std::vector<Rect>() : tiles_of(area_.size, tile_size_);
    if (!texture_) texture_ = std::make_shared<gl::Texture>(area_.size, GL_R32F);
  }
  if (tiles_left_.empty()) return true;
  if (!height_.prepare()) return false;

  const Rect tile = tiles_left_.back();
  height_.draw({area_.origin + tile.origin, tile.size}, moment);
  const glm::ivec2 from = area_.origin + tile.origin - height_.area().origin;
  pipeline_.bind_target(height_.result());
  texture_->bind(0);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, tile.origin.x, tile.origin.y, from.x, from.y, tile.size.x, tile.size.y);
  tiles_left_.pop_back();
  if (!tiles_left_.empty()) return false;
  cache().insert(key_, texture_, texture_->bytes());
  return true;
}

void Relief::bind(const gl::Program& program, int unit, const MapPass& occlusion) const {
  const glm::dvec2 scale = glm::dvec2(height_.plan().resolution) / glm::dvec2(area_.size);
  texture_->bind(unit, gl::Filter::linear);
  program.set("u_relief", unit);
  program.set("u_relief_from_uv", glm::vec4(scale, glm::dvec2(-area_.origin) / glm::dvec2(area_.size)));
  program.set("u_radius", glm::vec2(occlusion.occlusion_radius * scale));
  program.set("u_steepness", static_cast<float>(occlusion.depth / occlusion.occlusion_radius.x));
  program.set("u_strength", static_cast<float>(occlusion.occlusion));
}

}  // namespace cellsmith
