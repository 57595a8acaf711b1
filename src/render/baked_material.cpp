#include "render/baked_material.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "document/domains.hpp"
#include "document/edits.hpp"
#include "gl/driver.hpp"

namespace cellsmith {
namespace {

constexpr std::array maps_with_textures{Map::color, Map::emission, Map::normal, Map::height, Map::opacity};

/// The map in whose texture it lies.
Map holder_of(Map map) {
  switch (map) {
    case Map::ao: return Map::color;
    case Map::roughness: return Map::normal;
    case Map::metallic: return Map::emission;
    default: return map;
  }
}

}  // namespace

LitMaps lit_maps_of(const Document& document) {
  if (writes_map(document, Map::opacity)) return LitMaps::translucent;
  return writes_map(document, Map::emission) || writes_map(document, Map::metallic) ? LitMaps::glow_or_metal
                                                                                    : LitMaps::plain;
}

glm::ivec2 lit_resolution(const Document& document, int side) {
  if (document.domain != Domain::volume) return fit_within(document.size, side);
  // A voxel has no normal or occlusion to find.
  const double most = std::min<double>(std::round(std::cbrt(4.0 * side * side)), largest_baked_voxels);
  const glm::ivec3 voxels = volume_size(document);
  const double scale = most / std::max({voxels.x, voxels.y, voxels.z});
  if (scale >= 1) return document.size;
  // Odd, for the reason given at `scratch_size`.
  return glm::min(glm::ivec2(glm::dvec2(document.size) * scale) | 1, largest_baked_voxels);
}

BakedMaterial::BakedMaterial(Pipeline& pipeline, glm::ivec2 resolution)
    : pipeline_(pipeline), asked_resolution_(resolution) {
  allocate(resolution);
}

void BakedMaterial::allocate(glm::ivec2 resolution) {
  if (std::exchange(resolution_, resolution) == resolution) return;
  textures_.clear();
  // After a draft of one part, mipmaps and displacement still read the rest.
  for (const Map map : maps_with_textures) pipeline_.clear(textures_.emplace_back(resolution, format_of(map)));
  has_mipmaps_.assign(textures_.size(), false);
  held_.clear();
  marks_.reset();
}

size_t BakedMaterial::texture_index(Map map) {
  return std::ranges::find(maps_with_textures, holder_of(map)) - maps_with_textures.begin();
}

GLenum BakedMaterial::format_of(Map map) {
  return is_color(holder_of(map)) ? GL_SRGB8_ALPHA8 : map == Map::height ? GL_R16 : GL_RGBA8;
}

int BakedMaterial::channel(Map map) { return holder_of(map) == map ? 0 : 3; }

void BakedMaterial::drop_work() {
  marker_.reset();
  job_.reset();
  pending_.clear();
  pending_occlusion_.reset();
  draft_occlusion_.restart();
  tile_.reset();
  tiling_ = {};
  rects_.clear();
  next_volume_.reset();
}

void BakedMaterial::describe(const Document& document) {
  domain_ = document.domain;
  material_ = document.material;
  glows_ = writes_map(document, Map::emission);
  lit_maps_ = lit_maps_of(document);
}

void BakedMaterial::start_lit(const Document& document, const JobOptions& options, const Marking& marking,
                              const PicturePart& part) {
  if (document.domain != Domain::volume) return start(document, all_maps, options, marking, part);
  drop_work();
  next_volume_ = std::make_unique<BakedVolume>(pipeline_, document, asked_resolution_, options, marking);
  describe(document);
  marks_.reset();
  if (volume_ && volume_->fingerprint() == next_volume_->fingerprint()) next_volume_.reset();
}

void BakedMaterial::start(const Document& document, std::span<const Map> wanted, JobOptions options,
                          const Marking& marking, const PicturePart& part) {
  drop_work();
  options.resolution = asked_resolution_;
  const bool drafts_occlusion = options.draft && part == PicturePart() && DraftOcclusion::suits(document);
  // The stack is always built for every map, so that which of them changed is never structure.
  std::vector<Map> planned = maps_of(document.domain);
  if (drafts_occlusion) std::erase(planned, Map::ao);
  auto job = std::make_unique<Job>(pipeline_, document, planned, options);
  describe(document);
  allocate(job->resolution());
  volume_.reset();
  std::vector<Rect> rects = part.rects(resolution_);
  part_key_ = key_of(rects);
  for (const Map asked : wanted) {
    const Map map = asked == Map::ao && drafts_occlusion ? Map::height : asked;
    const Key shows = key_of(job->fingerprint(map), part_key_);
    if (held_[map] != shows) pending_[map] = shows;
    if (map != asked && held_[asked] != key_of(shows, material_)) pending_occlusion_ = key_of(shows, material_);
  }
  start_marks(*job, marking, options);
  if (pending_.empty() && !marker_) return;
  rects_ = std::move(rects);
  job_ = std::move(job);
}

void BakedMaterial::start_marks(Job& job, const Marking& marking, const JobOptions& options) {
  if (!marking.any()) return marks_.reset();
  const Key shows = key_of(marker_.emplace(pipeline_, job, marking, options).fingerprint(), part_key_);
  if (!marks_) {
    // It may be shown before it is complete.
    pipeline_.clear(marks_.emplace(Marks{{resolution_, GL_RGBA8}}).texture);
  }
  if (marks_->holds == shows) return marker_.reset();
  marks_->holds.reset();
  marks_->flagged = marking.implausible ? std::optional(glm::dvec3(0)) : std::nullopt;
}

int BakedMaterial::rows_done() const {
  if (!job_) return resolution_.y;
  return tile_ ? tile_->area.origin.y : tiling_.rows_done();
}

Rect BakedMaterial::take_tile() {
  if (tiling_.done()) {
    tiling_ = job_->tiling(rects_.back());
    rects_.pop_back();
  }
  int wanted = draws_maps() ? job_->tile_pixels() : TilePace::most_pixels;
  if (marker_) wanted = std::min(wanted, marker_->tile_pixels());
  // Noises are kept by their tiles, so a time that only wavers must not cut other ones.
  if (wanted == pixels_in(job_->tile_size()) || 2 * wanted < tile_pixels_ || wanted > 2 * tile_pixels_)
    tile_pixels_ = wanted;
  return tiling_.take(tile_pixels_);
}

void BakedMaterial::draw_marks(Rect tile) {
  if (!marker_ || !marks_) return;
  marker_->draw(tile, marks_->texture, tile.origin);
  marks_->has_mipmaps = false;
  if (marks_->flagged)
    *marks_->flagged += count_flags(pipeline_, marks_->texture, tile) / (1.0 * resolution_.x * resolution_.y);
  if (!tiles_done()) return;
  marks_->holds = key_of(marker_->fingerprint(), part_key_);
  marker_.reset();
}

void BakedMaterial::begin_to_draw(Map map) {
  held_.erase(map);
  has_mipmaps_[texture_index(map)] = false;
}

/// False if the time slice ends first.
bool BakedMaterial::draw_tile(Tile& tile) {
  tile.evaluated = tile.evaluated || !draws_maps() || job_->evaluate_some(tile.area);
  if (!tile.evaluated) return false;
  TimeSlice& slice = pipeline_.time_slice();
  for (; tile.maps_done < pending_.size(); ++tile.maps_done) {
    if (!slice.grant(0)) return false;
    const Map map = std::next(pending_.begin(), static_cast<std::ptrdiff_t>(tile.maps_done))->first;
    begin_to_draw(map);
    job_->finish(map, texture(map), tile.area.origin, channel(map));
    if (slice.open()) pipeline_.pacer().keep_up();
  }
  return true;
}

bool BakedMaterial::draw_draft_occlusion() {
  if (!pending_occlusion_) return true;
  begin_to_draw(Map::ao);
  if (!draft_occlusion_.step(texture(Map::height), material_, texture(Map::ao))) return false;
  held_[Map::ao] = *std::exchange(pending_occlusion_, std::nullopt);
  return true;
}

bool BakedMaterial::step() {
  if (next_volume_ && next_volume_->step()) volume_ = std::move(next_volume_);
  if (!job_) return next_volume_ == nullptr && draw_draft_occlusion();
  for (const auto& [map, shows] : pending_) {
    if (!job_->prepare(map)) return false;
  }
  if (marker_ && !marker_->prepare()) return false;
  if (!tile_) tile_ = {take_tile()};
  if (!draw_tile(*tile_)) return false;
  draw_marks(std::exchange(tile_, std::nullopt)->area);
  gl::check_errors();
  if (!tiles_done()) return false;
  for (const auto& [map, shows] : pending_) held_[map] = shows;
  job_.reset();
  return !pending_occlusion_;
}

void BakedMaterial::bind(Map map, int unit, gl::Filter filter) {
  if (filter == gl::Filter::mipmapped && !has_mipmaps_[texture_index(map)]) {
    texture(map).build_mipmaps(unit);
    has_mipmaps_[texture_index(map)] = true;
  }
  texture(map).bind(unit, filter);
}

void BakedMaterial::bind_marks(int unit, gl::Filter filter) {
  if (!marks_) return;
  if (filter == gl::Filter::mipmapped && !std::exchange(marks_->has_mipmaps, true)) marks_->texture.build_mipmaps(unit);
  marks_->texture.bind(unit, filter);
}

}  // namespace cellsmith
