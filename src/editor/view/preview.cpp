#include "editor/view/preview.hpp"

#include <tuple>
#include <utility>

#include "base/clock.hpp"
#include "gl/driver.hpp"

namespace cellsmith::editor {
namespace {

/// Where drafts begin: 131 pixels a side for maps, and 261 for the lit picture alone.
constexpr int first_level = 6;
constexpr int first_lit_level = 10;

/// A draft of at most half this side, 369 pixels, is bettered by one such before the real thing.
constexpr int middle_level = 12;

/// As `lit_resolution` takes it, for 128 voxels a side.
constexpr int software_volume_side = 724;

/// With more than this in view, a draft is of the whole tile, whose occlusion is cheaper.
constexpr double most_partial_share = 0.6;

/// Where the fine lit picture takes longer than this, the finished maps are first shown in a draft of it.
constexpr double slow_light_seconds = 0.5;

constexpr double longest_buffer_wait = 0.5;

/// The time slice cuts their passes, so only a very slow driver needs smaller ones.
constexpr glm::ivec2 full_tile{512, 256};
constexpr TilePace full_pace{frame_pace.quick, 2};

/// What was learnt of the time that one takes says nothing of the other.
bool are_unlike(const Document& a, const Document& b) {
  return a.name != b.name || a.domain != b.domain || a.layers.size() != b.layers.size();
}

/// All that decides what the lit view shows of a tile.
auto outlook(const Scene& scene) {
  const LitView& view = scene.view;
  return std::tie(view.shape, view.orbit, view.zoom, view.repeat, scene.viewport, scene.stage.mesh,
                  scene.document.domain, scene.document.size);
}

}  // namespace

Preview::Preview(Pipeline& pipeline)
    : pipeline_(pipeline),
      software_(gl::renders_in_software()),
      lit_(pipeline),
      maps_pace_(first_level),
      lit_pace_(first_lit_level) {}

void Preview::look(const Sight& sight) {
  sight_ = {sight.low, glm::max(sight.high - sight.low, 0.01)};
  if (uncovered()) behind_ = true;
}

void Preview::update(const Scene& scene, const Budget& budget) {
  try {
    follow(scene, budget);
    if (draft_.tasks > 0) {
      const TimeSlice::Opening opening(pipeline_.time_slice(), budget.draft_frame);
      do {
        continue_draft(budget);
        if (draft_.tasks == 0) follow(scene, budget);
      } while (draft_.tasks > 0 && !pipeline_.time_slice().over());
    } else if (now() >= drafted_at_ + budget.rest) {
      const TimeSlice::Opening opening(pipeline_.time_slice(), budget.refining_frame);
      while (!tasks_.empty() && !pipeline_.time_slice().over()) step();
    }
  } catch (const std::exception& failure) {
    faults_ = diagnostics_of(failure);
    tasks_.clear();
    refining_.reset();
    draft_ = {};
    ++pictures_;
  }
  behind_ = scene != scene_;
}

bool Preview::has_picture_of(std::optional<Map> map) const { return scene_.map == map && views_shown_.contains(map); }

/// Begins a draft of the scene, if it needs one and the last is out of the way.
void Preview::follow(const Scene& scene, const Budget& budget) {
  // A draft that is waiting for the compiler, or long for buffers, is not worth finishing.
  if (draft_.tasks > 0 && draft_.compilations == pipeline_.compilations() &&
      draft_.buffer_time <= longest_buffer_wait && scene.shader_revision == scene_.shader_revision)
    return;
  if (scene == scene_ && !uncovered()) return;
  const bool maps_changed = !maps_complete_ || !same_maps(scene, scene_);
  if (!same_maps(scene, scene_)) unchanged_layers_ = unchanged_layers(scene_, scene);
  if (are_unlike(scene.document, scene_.document)) maps_pace_ = DraftPace(first_level);
  if (outlook(scene) != outlook(scene_)) lit_part_.reset();
  scene_ = scene;
  plan_draft(maps_changed, budget);
}

void Preview::plan_draft(bool maps_changed, const Budget& budget) {
  DraftPace& pace = maps_changed ? maps_pace_ : lit_pace_;
  const int top = top_level(maps_changed);
  const int level = pace.level(top);
  const auto unless_top = [&](int of) { return level < top ? std::optional(of) : std::nullopt; };

  faults_.clear();
  refining_.reset();
  tasks_.clear();
  time_spent_ = 0;
  finished_ = false;
  maps_complete_ = !maps_changed;
  drafted_part_ = part_in_view();
  if (maps_changed) tasks_.push_back(bake(unless_top(level), true));
  if (!scene_.map) tasks_.push_back(light(unless_top(maps_changed ? lit_level_for(level) : level)));
  tasks_.push_back(show(budget.showing));
  draft_ = {tasks_.size(), &pace, top, pipeline_.compilations()};
  if (level < top) plan_refinement(level, maps_changed, budget);
  tasks_.emplace_back([this] {
    render_time_ = time_spent_;
    return finished_ = true;
  });
  if (!scene_.map && !lit_part_) tasks_.push_back(find_part_in_view());
  tasks_.emplace_back([this] {
    const int next = maps_pace_.level(top_level(true));
    if (next < top_level(true) && !scene_.marches()) tasks_.push_back(bake(next, false));
    return true;
  });
}

void Preview::plan_refinement(int level_shown, bool maps_changed, const Budget& budget) {
  const bool lit = !scene_.map;
  const int top = top_level(maps_changed);
  if (level_shown + 4 <= middle_level && middle_level + 2 < top) {
    if (maps_changed) tasks_.push_back(bake(middle_level, true));
    if (lit) tasks_.push_back(light(lit_level_for(middle_level)));
    tasks_.push_back(show(0));
  }
  tasks_.emplace_back([this] {
    top_began_ = time_spent_;
    return true;
  });
  const auto load = [this, seconds = budget.draft] { return (time_spent_ - top_began_) / seconds; };
  if (maps_changed) {
    tasks_.push_back(bake(std::nullopt, true));
    tasks_.emplace_back([this, load, compilations = pipeline_.compilations()] {
      if (compilations == pipeline_.compilations())
        maps_pace_.limit(load() / scene_.document.samples, level_for(full_resolution()));
      return true;
    });
  }
  if (lit && maps_changed && !scene_.marches() && shown_ && lit_.fine_seconds(*shown_, scene_) > slow_light_seconds) {
    tasks_.push_back(light(std::max(level_for(scene_.viewport) - 1, 0)));
    tasks_.push_back(show(0));
  }
  if (lit) tasks_.push_back(light(std::nullopt));
  tasks_.emplace_back([load, top, pace = draft_.pace] {
    pace->measured_top(load(), top);
    return true;
  });
}

void Preview::continue_draft(const Budget& budget) {
  const size_t tasks_before = tasks_.size();
  const int buffer_steps = pipeline_.buffer_steps();
  const int compilations = pipeline_.compilations();
  const double took = step();
  if (pipeline_.buffer_steps() == buffer_steps) {
    draft_.longest_step = std::max(draft_.longest_step, took);
    if (pipeline_.compilations() == compilations) draft_.drawing_time += took;
  } else {
    draft_.buffer_time += took;
  }
  draft_.tasks -= tasks_before - tasks_.size();
  if (draft_.tasks > 0) {
    // The last pictures may have been quick only because their layers were kept.
    if (draft_.pace->gives_up(draft_.drawing_time / budget.draft, draft_.top_level))
      plan_draft(draft_.pace == &maps_pace_, budget);
    return;
  }
  drafted_at_ = now();
  if (draft_.compilations != pipeline_.compilations()) return;
  // A step that cannot be cut, such as a volume's light, must not be much longer than a frame.
  const double whole = (time_spent_ - draft_.buffer_time + budget.showing) / budget.draft;
  const double overrun = draft_.longest_step / (1.5 * budget.draft_frame);
  draft_.pace->measured(overrun > 1 ? std::max(whole, overrun) : whole, draft_.top_level);
}

/// Returns the time that it took. That of a short one may be counted with a later one of its task, since the GPU is not
/// waited for after each.
double Preview::step() {
  const double start = now();
  if (tasks_.front()()) {
    tasks_.pop_front();
    pipeline_.pacer().wait();
  } else {
    pipeline_.pacer().keep_up();
  }
  time_spent_ += now() - start;
  return now() - start;
}

glm::ivec2 Preview::resolution_for(int side) const {
  return scene_.map ? fit_within(scene_.document.size, side) : lit_resolution(scene_.document, side);
}

glm::ivec2 Preview::full_resolution() const {
  return resolution_for(scene_.marches() && software_ ? software_volume_side : largest_baked_side);
}

/// A level counts the pixels that are drawn, so the less is in view, the finer they are.
glm::ivec2 Preview::draft_resolution(int level) const {
  const int finer = static_cast<int>(-levels_in(part_in_view().share()));
  const glm::ivec2 resolution = resolution_for(side_of_level(level + finer));
  return 1.1 * resolution.x < full_resolution().x ? resolution : full_resolution();
}

/// One above the level at which a draft has all the pixels of the real thing.
int Preview::top_level(bool with_maps) const {
  const int lit = scene_.map ? 0 : level_for(scene_.viewport);
  return 1 + std::max(lit, with_maps ? level_for(full_resolution()) : 0);
}

/// The middle of a shape shows about as much of the maps as a picture of their own level holds. Coarse maps get a
/// finer one, which costs little and keeps the outline sharp.
int Preview::lit_level_for(int level) const {
  constexpr int sharp_level = 14;
  return level + std::clamp((sharp_level - level) / 2, 0, scene_.marches() ? 2 : 4);
}

PicturePart Preview::part_in_view() const {
  const PicturePart part = scene_.map ? sight_ : lit_part_.value_or(PicturePart());
  return part.share() > most_partial_share ? PicturePart() : part;
}

/// Whether the 2D view has moved off the part that was drafted, before the rest is drawn.
bool Preview::uncovered() const {
  return scene_.map && !maps_complete_ && drafted_part_ != PicturePart() && drafted_part_ != part_in_view();
}

std::shared_ptr<BakedMaterial> Preview::start_baking(std::optional<int> level) {
  const glm::ivec2 resolution = level ? draft_resolution(*level) : full_resolution();
  std::shared_ptr<BakedMaterial>& material = level ? drafted_ : full_;
  if (!material || material->asked_resolution() != resolution)
    material = std::make_shared<BakedMaterial>(pipeline_, resolution);
  Document document = scene_.document;
  JobOptions options{.moment = scene_.moment,
                     .tile_size = level ? resolution : full_tile,
                     .pace = level ? TilePace() : full_pace,
                     .preview = true,
                     .draft = level.has_value(),
                     .unchanged_layers = unchanged_layers_};
  if (level) {
    document.samples = 1;
    options.relief_width = std::min(options.relief_width, side_of_level(*level - 4));
  }
  const PicturePart part = level ? part_in_view() : PicturePart();
  if (scene_.map) {
    material->start(document, {&*scene_.map, 1}, options, scene_.marking, part);
  } else {
    material->start_lit(document, options, scene_.marking, part);
  }
  return material;
}

Preview::Task Preview::bake(std::optional<int> level, bool show) {
  return [this, level, show, material = std::shared_ptr<BakedMaterial>()]() mutable {
    if (!material) material = start_baking(level);
    const int rows = material->rows_done();
    const bool done = material->step();
    if (!level && scene_.map && (done || material->rows_done() != rows)) ++pictures_;
    refining_ = !level && !done ? material : nullptr;
    if (done && show) shown_ = material;
    if (done && !level) maps_complete_ = true;
    return done;
  };
}

Preview::Task Preview::light(std::optional<int> level) {
  return [this, level, started = false]() mutable {
    if (!std::exchange(started, true)) lit_.start(scene_, level ? std::optional(side_of_level(*level)) : std::nullopt);
    const int rows = lit_.fine_rows();
    const bool done = lit_.step(*shown_, scene_);
    if (!level && (done || lit_.fine_rows() != rows)) ++pictures_;
    return done;
  };
}

Preview::Task Preview::show(double seconds) {
  return [this, seconds] {
    if (!pipeline_.time_slice().set_aside(seconds)) return false;
    if (!scene_.map) lit_.show_draft();
    views_shown_ = {scene_.map};
    if (!scene_.map && !scene_.marches()) views_shown_.insert(all_maps.begin(), all_maps.end());
    ++pictures_;
    return true;
  };
}

Preview::Task Preview::find_part_in_view() {
  return [this] {
    lit_part_ = lit_.part_in_view(*shown_, scene_);
    return true;
  };
}

}  // namespace cellsmith::editor
