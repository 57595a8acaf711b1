#include "editor/view/closeup.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "base/clock.hpp"
#include "document/domains.hpp"
#include "gl/driver.hpp"

namespace cellsmith::editor {
namespace {

/// With its border, a patch is four of the parts that are usually drawn in one step.
constexpr int patch_side = 250;
constexpr glm::ivec2 usual_part{126, 126};
constexpr size_t patch_budget = 128 << 20;

/// A draft is this many levels coarser than what is wanted.
constexpr int draft_levels = 2;

/// A draft that takes longer than this gives way to a newer scene.
constexpr double longest_draft_seconds = 1;

int longer_side(glm::ivec2 size) { return std::max(size.x, size.y); }

/// Nothing if the preview has a pixel for each of the window's, or all that there are.
std::optional<int> level_in_sight(const Scene& scene, const Sight& sight) {
  const int side = longer_side(scene.document.size);
  if (!scene.map || side * std::min(sight.scale, 1.0) <= largest_baked_side) return std::nullopt;
  return std::max(0, static_cast<int>(std::floor(-std::log2(sight.scale))));
}

struct Stretch {
  int copy;
  int start;
};

/// The patches along one axis that lie between two places.
std::vector<Stretch> stretches_between(double low, double high, int side) {
  std::vector<Stretch> stretches;
  for (auto copy = static_cast<int>(std::floor(low)); copy < high; ++copy) {
    const int first = static_cast<int>(std::max(low - copy, 0.0) * side) / patch_side * patch_side;
    for (int start = first; start < std::min(high - copy, 1.0) * side; start += patch_side)
      stretches.push_back({copy, start});
  }
  return stretches;
}

}  // namespace

Closeup::LevelJob::LevelJob(Pipeline& pipeline, const Scene& scene, const JobOptions& options)
    : job(pipeline, scene.document, maps_of(scene.document.domain), options),
      marker(pipeline, job, scene.marking, options) {}

Closeup::Closeup(Pipeline& pipeline) : pipeline_(pipeline), kept_(patch_budget) {}

glm::ivec2 Closeup::resolution_at(int level) const {
  return fit_within(scene_.document.size, longer_side(scene_.document.size) >> level);
}

std::optional<glm::ivec2> Closeup::resolution() const {
  return level_ ? std::optional(resolution_at(*level_)) : std::nullopt;
}

void Closeup::look(const Scene& scene, const Sight& sight) {
  sight_ = sight;
  level_ = level_in_sight(scene, sight);
  behind_ = level_ && scene != scene_;
  const bool waits = drafting_ && now() < changed_at_ + longest_draft_seconds &&
                     scene.shader_revision == scene_.shader_revision && scene.document.size == scene_.document.size;
  if (!level_ || (behind_ && !waits)) {
    drawing_.reset();
    in_hand_.reset();
    faults_.clear();
    drafting_ = level_ && !shown_.empty();
  }
  if (behind_ && !waits) {
    scene_ = scene;
    contents_.clear();
    changed_at_ = now();
    behind_ = false;
  }
  gather();
}

/// From the middle of the view outwards. Each has those of its textures that were drawn before.
std::vector<MapPatch> Closeup::patches_at(int level) {
  const glm::ivec2 resolution = resolution_at(level);
  const auto contents = contents_.find(longer_side(resolution));
  std::vector<MapPatch> patches;
  for (const Stretch down : stretches_between(sight_.low.y, sight_.high.y, resolution.y)) {
    for (const Stretch across : stretches_between(sight_.low.x, sight_.high.x, resolution.x)) {
      const glm::ivec2 origin(across.start, down.start);
      MapPatch patch{scene_.map.value_or(Map::color),
                     resolution,
                     {origin, glm::min(resolution - origin, patch_side)},
                     {across.copy, down.copy}};
      if (contents != contents_.end()) {
        const auto& [map, marks] = contents->second;
        if (marks) patch.marks = kept_.find(key_of(*marks, resolution, origin));
        if (!marks || patch.marks) patch.pixels = kept_.find(key_of(map, resolution, origin));
      }
      patches.push_back(std::move(patch));
    }
  }
  std::ranges::stable_sort(patches, {}, [&](const MapPatch& patch) {
    const glm::dvec2 middle = (sight_.low + sight_.high) / 2.0 - glm::dvec2(patch.copy);
    return glm::distance(middle * glm::dvec2(resolution), glm::dvec2(patch.area.origin + patch.area.size / 2));
  });
  return patches;
}

void Closeup::gather() {
  wanted_.clear();
  if (!level_ || !faults_.empty()) return show({});
  const auto drawn = [](const MapPatch& patch) { return patch.pixels != nullptr; };
  std::vector<MapPatch> shown;
  const bool complete = std::ranges::all_of(patches_at(*level_), drawn);
  for (int level = *level_ + (complete ? 0 : draft_levels); level >= *level_; --level) {
    const std::vector<MapPatch> patches = patches_at(level);
    const bool betters_preview = longer_side(resolution_at(level)) > largest_baked_side;
    if (level == *level_ + draft_levels && std::ranges::all_of(patches, drawn)) drafting_ = false;
    if (level == *level_ || (level == *level_ + draft_levels && (drafting_ || betters_preview)))
      std::ranges::remove_copy_if(patches, std::back_inserter(wanted_), drawn);
    std::ranges::copy_if(patches, std::back_inserter(shown), drawn);
  }
  drafting_ = drafting_ && !complete;
  if (!drafting_) show(std::move(shown));
}

void Closeup::show(std::vector<MapPatch> patches) {
  if (patches != shown_) ++pictures_;
  shown_ = std::move(patches);
}

void Closeup::step() {
  if (wanted_.empty()) return;
  try {
    const glm::ivec2 resolution = wanted_.front().resolution;
    if (drawing_ && drawing_->job.resolution() == resolution) {
      if (drawing_->job.prepare(wanted_.front().map) && drawing_->marker.prepare()) draw_part();
      return;
    }
    in_hand_.reset();
    drawing_.emplace(pipeline_, scene_,
                     JobOptions{.resolution = resolution,
                                .moment = scene_.moment,
                                .tile_size = usual_part,
                                .pace = frame_pace,
                                .preview = true});
    contents_[longer_side(resolution)] = {
        drawing_->job.fingerprint(wanted_.front().map),
        scene_.marking.any() ? std::optional(drawing_->marker.fingerprint()) : std::nullopt};
  } catch (const std::exception& failure) {
    faults_ = diagnostics_of(failure);
    drafting_ = false;
  }
  gather();
}

void Closeup::draw_part() {
  if (!drawing_) return;
  if (!in_hand_) {
    const glm::ivec2 size = wanted_.front().area.size + 2;
    in_hand_ = wanted_.front();
    in_hand_->pixels = std::make_shared<gl::Texture>(size, BakedMaterial::format_of(in_hand_->map));
    in_hand_->marks = scene_.marking.any() ? std::make_shared<gl::Texture>(size, GL_RGBA8) : nullptr;
    parts_ = drawing_->job.tiling({.size = size});
  }
  const MapPatch& patch = *in_hand_;
  const Rect part = parts_.take(std::min(drawing_->job.tile_pixels(), drawing_->marker.tile_pixels()));
  const Rect tile{patch.area.origin - 1 + part.origin, part.size};
  drawing_->job.evaluate(tile);
  drawing_->job.finish(patch.map, *patch.pixels, part.origin);
  if (patch.marks) drawing_->marker.draw(tile, *patch.marks, part.origin);
  gl::check_errors();
  if (!parts_.done()) return;

  const auto& [map, marks] = contents_.at(longer_side(patch.resolution));
  kept_.insert(key_of(map, patch.resolution, patch.area.origin), patch.pixels, patch.pixels->bytes());
  if (marks) kept_.insert(key_of(*marks, patch.resolution, patch.area.origin), patch.marks, patch.marks->bytes());
  gather();
  in_hand_.reset();
}

const MapPatch* Closeup::patch_at(glm::dvec2 uv) const {
  const auto holds = [&](const MapPatch& patch) {
    const glm::ivec2 at = glm::ivec2(glm::fract(uv) * glm::dvec2(patch.resolution)) - patch.area.origin;
    return at == glm::clamp(at, glm::ivec2(0), patch.area.size - 1);
  };
  const auto found = std::find_if(shown_.rbegin(), shown_.rend(), holds);
  return found == shown_.rend() ? nullptr : &*found;
}

}  // namespace cellsmith::editor
