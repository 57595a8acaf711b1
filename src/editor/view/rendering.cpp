#include "editor/view/rendering.hpp"

#include <algorithm>
#include <utility>

#include "editor/model/clock.hpp"
#include "editor/model/paused_shaders.hpp"
#include "gl/driver.hpp"
#include "gl/reset.hpp"
#include "glsl/library/user_files.hpp"

namespace cellsmith::editor {
namespace {

constexpr double longest_refresh = 1.0 / 60;

Extras extras_of(const Scene& scene, const OpenDocument& open, const Catalog& catalog) {
  Extras extras{.marked = scene.marking.any(), .style = scene.view.style, .from_inside = scene.view.from_inside};
  if (scene.marking.mask) extras.masks.push_back(*scene.marking.mask);
  if (open.masks.on_screen.empty() || open.selected >= open.document.layers.size()) return extras;
  const Document whole = running_part(open, open.document, catalog);
  for (const MaskWatch::Slot slot : open.masks.on_screen) {
    if (MaskWatch::has_mask(whole.layers[open.selected], slot))
      extras.masks.push_back({whole, {open.selected, slot, true}});
  }
  return extras;
}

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

void Rendering::precompile(const Document& document, bool lit, const Extras& extras) {
  if (requested_.revision == pipeline_.revision() && requested_.lit == lit && requested_.document == document &&
      requested_.extras == extras)
    return;
  precompiler_.request(document, lit, pipeline_, extras);
  requested_ = {document, lit, pipeline_.revision(), extras};
}

bool Rendering::ready_for(const Document& document, bool lit) {
  precompile(document, lit);
  compiling_ = precompiler_.remaining();
  awaited_ = compiling_ > 0 || gl::any_context_lost();
  return !awaited_;
}

bool Rendering::drawing() const {
  return (compiling_ == 0 && (preview_.busy() || closeup_.busy() || thumbnails_busy_)) ||
         compiling_ != precompiler_.remaining();
}

const std::vector<Diagnostic>& Rendering::faults() const {
  if (!faults_.empty()) return faults_;
  return preview_.faults().empty() ? closeup_.faults() : preview_.faults();
}

void Rendering::advance_closeup(double deadline, bool only_draft) {
  do {
    closeup_.step();
    pipeline_.pacer().keep_up();
  } while (closeup_.busy() && closeup_.drafting() == only_draft && now() < deadline);
}

void Rendering::update(const OpenDocument& open, const View& view, FrameLoad load) {
  if (std::exchange(awaited_, false)) return;
  // Many drivers return from a swap at once, and wait for the display in the next call that needs the GPU. That is the
  // interface's time, and taken for a draft's it would keep the fastest GPU at the coarsest.
  const double swapped = now();
  pipeline_.pacer().wait();
  const double start = now();
  load.times.whole += std::min(start - swapped, longest_refresh);
  Scene scene = view.scene(open, catalog());
  scene.shader_revision = pipeline_.revision();
  // A drag changes only numbers, and has no time to spare.
  if (!load.dragging) precompile(scene.document, !scene.map, extras_of(scene, open, catalog()));
  compiling_ = precompiler_.remaining();
  const Sight sight = view.map_view.sight(view.viewport, view.picture_size(scene.document));
  closeup_.look(scene, sight);
  preview_.look(sight);
  // What has hung a precompiler's context would hang this one too.
  if (compiling_ > 0 || gl::any_context_lost()) return;

  const Budget budget = load.budget();
  // A closeup hides the preview, which can wait.
  if (closeup_.drafting()) return advance_closeup(start + budget.draft_frame, true);
  const bool resting = scene == preview_.scene() && !preview_.drafting();
  if (!resting) preview_.update(scene, budget);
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
                        mask_histograms_.update(
                            whole, open.selected, open.masks.on_screen,
                            view.playback.playing() ? Moment() : Moment{scene.moment.phase, scene.moment.seconds}));
    pipeline_.pacer().keep_up();
  }
  // An animation never rests.
  if (view.playback.playing() && !load.interacting) thumbnails_busy_ = thumbnails_.update(whole, open.selected, true);
  if (!resting || thumbnails_busy_) return;
  closeup_.busy() ? advance_closeup(deadline, false) : preview_.update(scene, budget);
}

void Rendering::present(const View& view, int window_height) {
  try {
    editor::present(pipeline_, preview_, closeup_, view.map_view, view.viewport, window_height);
    gl::check_errors();
  } catch (const Error& error) {
    faults_ = diagnostics_of(error);
  }
}

}  // namespace cellsmith::editor
