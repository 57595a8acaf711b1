#include "editor/view/rendering.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/view/view_programs.hpp"
#include "gl/driver.hpp"
#include "gl/reset.hpp"
#include "glsl/library/user_files.hpp"

namespace cellsmith::editor {
namespace {

constexpr double longest_refresh = 1.0 / 60;

}  // namespace

Rendering::Rendering(std::filesystem::path shader_folder)
    : shader_folder_(std::move(shader_folder)), renderer_(ShaderLibrary(shader_folder_)) {
  library().user_files().stand_in_for_missing();
}

void Rendering::reload(const std::map<std::string, std::string>& drafts) {
  ShaderLibrary fresh = library();
  try {
    fresh = ShaderLibrary(shader_folder_);
    faults_.clear();
  } catch (const Error& error) {
    faults_ = diagnostics_of(error);
  }
  fresh.keep_operators_of(library());
  for (const auto& [path, text] : drafts) fresh.user_files().set_draft(path, text);
  pipeline_.reload(std::move(fresh));
}

void Rendering::forget_document() {
  pipeline_.reload(library().afresh());
  thumbnails_.forget();
  stand_in_.forget_document();
}

void Rendering::begin_frame() {
  programs_ended_ = precompiler_.ended();
  compiling_ = precompiler_.remaining(Need::range, Need::draft);
}

Scene Rendering::scene_of(const OpenDocument& open, const View& view) const {
  Scene scene = view.scene(open, catalog());
  scene.shader_revision = pipeline_.revision();
  return scene;
}

void Rendering::look_ahead(const OpenDocument& open, const View& view) {
  precompile(scene_of(open, view), open.selected);
  stand_in_.advance(0);
}

void Rendering::precompile(const Scene& scene, size_t selected) {
  Request request{scene.document, scene.marking, key_of_view(scene), scene.shader_revision};
  if (request == requested_) return;
  requested_ = std::move(request);
  // Before the threads are taken up with the rest.
  stand_in_.aim(scene.document, selected, scene.moment);
  const ScenePrograms programs = programs_of(scene, catalog());
  precompiler_.request(Need::draft, programs.draft);
  precompiler_.request(Need::finish, programs.finish);
}

bool Rendering::can_measure(std::vector<Plan> plans) {
  measuring_ = !precompiler_.request(Need::range, {std::move(plans)});
  return !measuring_;
}

bool Rendering::can_list_points(const Document& document, size_t layer) const {
  return precompiler_.request(Need::points, programs_of_points(document, layer, catalog()));
}

bool Rendering::drawing() const {
  if (programs_ended_ != precompiler_.ended() || stand_in_.due() || unshown_work_) return true;
  if (compiling_ > 0) return false;
  return preview_.drafting() || (finish_compiled_ && (preview_.busy() || closeup_.busy())) || thumbnails_busy_;
}

bool Rendering::busy() const {
  return precompiler_.remaining(Need::range, Need::histogram) > 0 || drawing() || workers_.busy();
}

const std::vector<Diagnostic>& Rendering::faults() const {
  if (!faults_.empty()) return faults_;
  return preview_.faults().empty() ? closeup_.faults() : preview_.faults();
}

void Rendering::advance_preview(const Scene& scene, const Budget& budget) {
  const bool changed = scene != preview_.scene();
  const bool timed = changed || preview_.refining();
  const int programs = pipeline_.compilations();
  preview_.update(scene, budget);
  unshown_work_ |= timed;
  used_new_programs_ = (used_new_programs_ && !changed) || (timed && pipeline_.compilations() != programs);
}

void Rendering::advance_closeup(double deadline, bool only_draft) {
  unshown_work_ = true;
  do {
    closeup_.step();
    pipeline_.pacer().keep_up();
  } while (closeup_.busy() && closeup_.drafting() == only_draft && now() < deadline);
}

void Rendering::update(const OpenDocument& open, const View& view, FrameLoad load) {
  // Many drivers return from a swap at once, and wait for the display in the next call that needs the GPU. That is the
  // interface's time, and taken for a draft's it would keep the fastest GPU at the coarsest.
  const double swapped = now();
  pipeline_.pacer().wait();
  const double start = now();
  load.times.whole += std::min(start - swapped, longest_refresh);
  const Scene scene = scene_of(open, view);
  map_in_view_ = scene.map;
  unshown_work_ = false;
  // A drag changes only numbers, and has no time to spare.
  if (!load.dragging) precompile(scene, open.selected);
  const Sight sight = view.map_view.sight(view.viewport, view.picture_size(scene.document));
  closeup_.look(scene, sight);
  preview_.look(sight);
  // What has hung a precompiler's context would hang this one too.
  if (gl::any_context_lost()) return;

  compiling_ = precompiler_.remaining(Need::range, Need::draft);
  finish_compiled_ = precompiler_.remaining(Need::finish, Need::finish) == 0;
  if (!std::exchange(measuring_, false) && compiling_ == 0) {
    const int pictures = preview_.pictures();
    draw_scene(scene, open, view.playback.playing(), load, start);
    // In a drag or an animation, the next draft begins as soon as one is shown.
    if (!preview_.drafting() || preview_.pictures() != pictures) stand_in_.dismiss(preview_.faults().empty());
  } else {
    stand_in_.aim(scene.document, open.selected, scene.moment);
    stand_in_.advance(start + load.budget().draft_frame);
  }
}

void Rendering::draw_scene(const Scene& scene, const OpenDocument& open, bool playing, FrameLoad load, double start) {
  const Budget budget = load.budget();
  // A closeup hides the preview, which can wait.
  if (closeup_.drafting() && finish_compiled_) return advance_closeup(start + budget.draft_frame, true);
  const bool resting = scene == preview_.scene() && !preview_.drafting();
  if (!resting) advance_preview(scene, budget);
  thumbnails_.follow(open.document.layers);
  // Solo would change what the other layers find below them.
  const std::optional<Document> unsoloed =
      open.solo ? std::optional(running_part(open, open.document, catalog())) : std::nullopt;
  const Document& whole = unsoloed ? *unsoloed : scene.document;
  // Thumbnails take turns with refinement, and join in a drag only on a machine with time to spare.
  const double deadline = start + (resting ? budget.refining_frame : load.held_frame() / 5);
  thumbnails_busy_ = true;
  while (thumbnails_busy_ && !preview_.drafting() && now() < deadline) {
    thumbnails_busy_ = thumbnails_.update(whole, open.selected, !load.interacting) ||
                       (!load.interacting &&
                        mask_histograms_.update(whole, open.selected, open.masks.on_screen,
                                                playing ? Moment() : Moment{scene.moment.phase, scene.moment.seconds}));
    unshown_work_ |= thumbnails_busy_;
    pipeline_.pacer().keep_up();
  }
  // An animation never rests.
  if (playing && !load.interacting) thumbnails_busy_ = thumbnails_.update(whole, open.selected, true);
  if (!resting || thumbnails_busy_ || !finish_compiled_) return;
  closeup_.busy() ? advance_closeup(deadline, false) : advance_preview(scene, budget);
}

bool Rendering::has_picture() const {
  // Another document's picture may stay through a short wait, which spares a flash of nothing.
  if (stand_in_.picture() || !faults().empty()) return !stand_in_.alone() && preview_.has_picture_of(map_in_view_);
  return compiling_ == 0 || preview_.has_picture_of(map_in_view_);
}

void Rendering::present(const View& view, int window_height) {
  if (!has_picture()) return;
  try {
    editor::present(pipeline_, preview_, closeup_, view.map_view, view.viewport, window_height);
    gl::check_errors();
  } catch (const Error& error) {
    faults_ = diagnostics_of(error);
  }
}

}  // namespace cellsmith::editor
