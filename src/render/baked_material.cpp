#include "render/baked_material.hpp"

#include "gl/driver.hpp"

namespace cellsmith {

BakedMaterial::BakedMaterial(Pipeline& pipeline, glm::ivec2 resolution) : pipeline_(pipeline), resolution_(resolution) {
  for (const GLenum format : {GL_SRGB8_ALPHA8, GL_SRGB8_ALPHA8, GL_RGBA8, GL_R16, GL_RGBA8})
    textures_.emplace_back(resolution, format);
  has_mipmaps_.resize(textures_.size());
}

size_t BakedMaterial::texture_index(Map map) {
  switch (map) {
    case Map::color: return 0;
    case Map::emission: return 1;
    case Map::normal: return 2;
    case Map::height: return 3;
    default: return 4;
  }
}

int BakedMaterial::channel(Map map) {
  switch (map) {
    case Map::roughness: return 1;
    case Map::metallic: return 2;
    case Map::opacity: return 3;
    default: return 0;
  }
}

void BakedMaterial::start(const Document& document, std::span<const Map> wanted, JobOptions options) {
  job_.reset();
  pending_.clear();
  options.resolution = resolution_;
  // The stack is always built for every map, so that which of them changed is never structure.
  auto job = std::make_unique<Job>(pipeline_, document, std::vector(all_maps.begin(), all_maps.end()), options);
  material_ = document.material;
  for (const Map map : wanted) {
    if (const Key shows = job->fingerprint(map); held_[map] != shows) pending_[map] = shows;
  }
  if (pending_.empty()) return;
  tiles_ = job->tiles();
  tiles_done_ = 0;
  job_ = std::move(job);
}

bool BakedMaterial::step() {
  if (!job_) return true;
  for (const auto& [map, shows] : pending_) {
    if (!job_->prepare(map)) return false;
  }
  const Rect tile = tiles_[tiles_done_];
  job_->evaluate(tile);
  for (const auto& [map, shows] : pending_) {
    held_.erase(map);
    has_mipmaps_[texture_index(map)] = false;
    const auto writes = [shared = texture_index(map) == texture_index(Map::ao), own = channel(map)](int index) {
      return static_cast<GLboolean>(!shared || index == own);
    };
    struct WriteMask {
      ~WriteMask() { glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE); }
    } restore;
    glColorMask(writes(0), writes(1), writes(2), writes(3));
    job_->finish(map, texture(map), tile.origin);
  }
  gl::check_errors();
  if (++tiles_done_ < tiles_.size()) return false;
  for (const auto& [map, shows] : pending_) held_[map] = shows;
  job_.reset();
  return true;
}

void BakedMaterial::bind(Map map, int unit, gl::Filter filter) {
  if (filter >= gl::Filter::mipmapped && !has_mipmaps_[texture_index(map)]) {
    texture(map).build_mipmaps(unit);
    has_mipmaps_[texture_index(map)] = true;
  }
  texture(map).bind(unit, filter);
}

}  // namespace cellsmith
