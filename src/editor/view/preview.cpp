#include "editor/view/preview.hpp"

#include "cellsmith/base/error.hpp"
#include "editor/model/clock.hpp"
#include "gl/driver.hpp"

namespace cellsmith::editor {
namespace {

/// Drafts up to this level, 369 pixels a side, are kept up to date whenever the scene rests.
constexpr int warm_level = 6;

/// A lit draft is this many levels finer than its maps, since the shape does not fill the picture.
constexpr int lit_lead = 1;

/// Refinement waits this long after a change, in case another follows.
constexpr double rest_seconds = 0.08;

/// Odd, for the reason given at `scratch_size`.
int side_of_level(int level) { return static_cast<int>(46 * std::exp2(level / 2.0)) | 1; }

/// The level at which a picture is drawn in full.
int level_for(glm::ivec2 size) {
  int level = 0;
  while (1.2 * side_of_level(level) < std::max(size.x, size.y)) ++level;
  return level;
}

}  // namespace

Preview::Preview(Pipeline& pipeline)
    : pipeline_(pipeline),
      software_(gl::renders_in_software()),
      lit_pass_(pipeline),
      maps_pace_(software_ ? 3 : 8),
      lit_pace_(software_ ? 5 : 9) {}

void Preview::update(const Scene& scene, double draft_budget, double refine_budget) {
  try {
    if (scene != scene_) {
      const bool same_maps = maps_complete_ && scene.document == scene_.document && scene.phase == scene_.phase &&
                             scene.map == scene_.map && scene.shader_revision == scene_.shader_revision;
      scene_ = scene;
      answer_change(!same_maps, draft_budget);
    } else if (urgent_tasks_ > 0 || now() > changed_at_ + rest_seconds) {
      run_until(now() + refine_budget);
    }
  } catch (const Error& failure) {
    error_ = failure.what();
    tasks_.clear();
    urgent_tasks_ = 0;
  }
}

void Preview::answer_change(bool maps_changed, double budget) {
  const bool lit = !scene_.map;
  Pace& pace = maps_changed ? maps_pace_ : lit_pace_;
  // With time to spare, the lit view goes on to its own top level after the maps have reached theirs.
  const int top = maps_changed ? std::max(top_level(), lit ? top_lit_level() - lit_lead : 0) : top_lit_level();
  const int level = pace.level(top);
  const int lit_level = std::min(maps_changed ? level + lit_lead : level, top_lit_level());

  error_.clear();
  refining_.reset();
  tasks_.clear();
  time_spent_ = 0;
  finished_ = false;
  maps_complete_ = !maps_changed;
  if (maps_changed) tasks_.push_back(bake(std::min(level, top_level()), true));
  if (lit) tasks_.push_back(light(lit_level));
  urgent_tasks_ = tasks_.size();

  const int compilations = pipeline_.compilations();
  const double start = now();
  // Only compiling overruns this, and the window then gets a frame between one program and the next.
  const bool answered = run_until(start + 8 * budget);
  if (compilations == pipeline_.compilations()) pace.measured(now() - start, budget, top);
  changed_at_ = answered ? now() : 0;

  plan_refinement(level, maps_changed, lit_level);
}

void Preview::plan_refinement(int level_shown, bool maps_changed, int lit_level_shown) {
  const bool lit = !scene_.map;
  const bool coarse_maps = maps_changed && level_shown < top_level();
  const int last_draft = coarse_maps ? std::min(warm_level, top_level() - 1) : -1;
  if (level_shown < last_draft) tasks_.push_back(bake(last_draft, true));
  const int better_lit_level = std::min(warm_level + 2, top_lit_level() - 1);
  if (lit && lit_level_shown < better_lit_level) tasks_.push_back(light(better_lit_level));
  if (coarse_maps) tasks_.push_back(bake(top_level(), true));
  if (lit && (coarse_maps || lit_level_shown < top_lit_level())) tasks_.push_back(light(top_lit_level()));
  tasks_.emplace_back([this] {
    render_time_ = time_spent_;
    return finished_ = true;
  });
  for (int level = 0; level < last_draft; ++level) tasks_.push_back(bake(level, false));
}

/// True if the first draft is done. Times are only true once the GPU has caught up, so it is waited for.
bool Preview::run_until(double deadline) {
  const bool urgent = urgent_tasks_ > 0;
  while (!tasks_.empty() && (!urgent || urgent_tasks_ > 0)) {
    const double start = now();
    const bool done = tasks_.front()();
    glFinish();
    time_spent_ += now() - start;
    if (done) {
      tasks_.pop_front();
      urgent_tasks_ -= urgent ? 1 : 0;
    }
    if (now() > deadline) break;
  }
  return urgent_tasks_ == 0;
}

int Preview::top_level() const { return level_for(fit_within(scene_.document.size, largest_baked_side)); }

int Preview::top_lit_level() const { return std::max(1, level_for(scene_.viewport)); }

std::shared_ptr<BakedMaterial> Preview::material_at(int level) {
  const glm::ivec2 resolution =
      fit_within(scene_.document.size, level == top_level() ? largest_baked_side : side_of_level(level));
  std::shared_ptr<BakedMaterial>& material = levels_[level];
  if (!material || material->resolution() != resolution)
    material = std::make_shared<BakedMaterial>(pipeline_, resolution);
  return material;
}

Preview::Task Preview::bake(int level, bool show) {
  return [this, level, show, material = std::shared_ptr<BakedMaterial>()]() mutable {
    const bool full = level == top_level();
    if (!material) {
      material = material_at(level);
      Document document = scene_.document;
      JobOptions options{.phase = scene_.phase, .tile_side = software_ ? 190 : 510, .keep_fields = true};
      if (!full) {
        document.samples = 1;
        options.relief_width = std::min(options.relief_width, side_of_level(std::max(level - 2, 0)));
      }
      material->start(document, scene_.map ? std::span<const Map>(&*scene_.map, 1) : all_maps, options);
    }
    const bool done = material->step();
    refining_ = full && !done ? material : nullptr;
    if (done && show) shown_ = material;
    if (done && full) maps_complete_ = true;
    return done;
  };
}

Preview::Task Preview::light(int level) {
  return [this, level, rows = 0]() mutable {
    const glm::ivec2 size = scene_.viewport;
    if (level < top_lit_level()) {
      const glm::ivec2 reduced = fit_within(size, side_of_level(level));
      const auto old = lit_drafts_.find(level);
      const gl::Texture& target =
          old != lit_drafts_.end() && old->second.size() == reduced
              ? old->second
              : lit_drafts_.insert_or_assign(level, gl::Texture(reduced, GL_RGBA8)).first->second;
      lit_pass_.draw(*shown_, scene_.view, LitQuality::draft, reduced, {.size = reduced}, target, {0, 0});
      lit_draft_ = &target;
      fine_rows_ = 0;
      return true;
    }
    if (!lit_fine_ || lit_fine_->size() != size) lit_fine_.emplace(size, GL_RGBA8);
    const int band = std::min(size.y - rows, software_ ? 96 : 2048);
    lit_pass_.draw(*shown_, scene_.view, LitQuality::fine, size, {{0, rows}, {size.x, band}}, *lit_fine_, {0, rows});
    fine_rows_ = rows += band;
    return rows == size.y;
  };
}

}  // namespace cellsmith::editor
