#include "editor/editor.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/signals.hpp"
#include "cellsmith/base/error.hpp"
#include "document/movement.hpp"
#include "editor/actions/dropped_file.hpp"
#include "editor/layout.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/window/report.hpp"
#include "gl/program.hpp"
#include "gl/reset.hpp"

namespace cellsmith::editor {
namespace {

constexpr const char* opening_input = "preset:cobblestones";

/// How often the files in use, the autosave and the preferences are looked at, in seconds.
constexpr double housekeeping_period = 0.125;

/// ImGui needs two more frames after a change to size and place whatever it opened.
constexpr int settling_frames = 3;

/// Any of ours: whatever hung another thread's is about to be drawn by the window's.
bool graphics_were_reset() { return gl::context_lost() || gl::any_context_lost(); }

/// A shader with feedback must draw every frame, and would fall ever further behind a playhead that did not wait.
void advance_playback(App& app, double time) {
  constexpr double longest_step = 0.1;
  const Document& document = app.open.document;
  if (!has_feedback(document, app.rendering.catalog())) return app.view.playback.advance(time, document.loop);
  // Each frame that passed during an error would have to be made up for.
  if (!app.rendering.preview().drafting() && app.rendering.faults().empty())
    app.view.playback.advance(time, document.loop, longest_step);
}

}  // namespace

Editor::Editor(std::unique_ptr<Workspace> workspace, const std::filesystem::path& shader_folder)
    : workspace_(std::move(workspace)),
      window_(workspace_->preferences.window),
      ui_(window_.handle()),
      app_(*workspace_, shader_folder),
      hot_reload_(app_.open, app_.rendering, app_.code, app_.notice),
      stored_preferences_(app_.preferences) {}

Editor::Editor(const std::string& input, const std::filesystem::path& shader_folder,
               const std::filesystem::path& configuration)
    : Editor(std::make_unique<Workspace>(configuration), shader_folder) {
  app_.documents.adopt(OpenDocument::load(input.empty() ? opening_input : input, app_.rendering.catalog()));
  // The shader that crashed the last run may well be the one that was asked for again.
  if (app_.documents.offer_recovery()) pause_shaders(app_.open, Pause::asking);
  app_.stage.restore();
  // The other threads compile while this one opens the window and makes its fonts.
  app_.rendering.look_ahead(app_.open, app_.view);
  window_.show();
}

Editor::Editor(Handover handover, const std::filesystem::path& shader_folder)
    : Editor(std::move(handover.workspace), shader_folder) {
  app_.rendering.reload(app_.open.drafts.texts());
  app_.reset_report = std::move(handover.report);
  if (handover.photo) app_.reference.opened.emplace(std::move(handover.photo));
  app_.reference.shown = handover.photo_shown;
  // Someone who is still typing must not have their keys taken as shortcuts.
  if (handover.typing_code) app_.code_editor.enter();
  ui_.events.hold(1);
  window_.show(handover.window_place);
}

std::optional<Handover> Editor::run() {
  catch_interrupts();
  while (!app_.quitting && !interrupted() && !window_.disconnected()) {
    const bool exporting = app_.exports.running();
    try {
      turn();
    } catch (const std::exception&) {
      if (graphics_were_reset()) return hand_over(exporting);
      app_.autosave.flush(app_.open, app_.rendering.catalog());
      throw;
    }
    if (!app_.quitting && graphics_were_reset()) return hand_over(exporting);
  }
  keep_house();
  // Being told to stop from outside gives no chance to ask, so the work is kept for the next start.
  if (app_.quitting) {
    app_.autosave.discard();
  } else {
    app_.autosave.flush(app_.open, app_.rendering.catalog());
  }
  return std::nullopt;
}

Handover Editor::hand_over(bool was_exporting) {
  std::string report = "Cellsmith has opened a new window, with your work as it was.";
  // Before all else, since a driver in this state may yet take the process down.
  try {
    app_.autosave.flush(app_.open, app_.rendering.catalog());
  } catch (const Error& error) {
    report += " " + as_sentence(error.what());
  }
  if (was_exporting) report += " The export that was running has stopped.";
  pause_shaders(app_.open, Pause::reset);
  app_.open.point_tool = {};
  app_.view.grab.reset();
  app_.code.find.typing_in = FindState::Input::none;
  gl::wait_for_reset();
  return {.workspace = std::move(workspace_),
          .report = std::move(report),
          .window_place = window_.place(),
          .photo = app_.reference.opened ? app_.reference.opened->photo : nullptr,
          .photo_shown = app_.reference.shown,
          .typing_code = ui_.events.typing_code(),
          .touched = ui_.events.releases() > 0};
}

bool Editor::busy() const { return app_.rendering.busy() || !app_.reference.loader.wanted().empty(); }

FrameNeed Editor::frame_need() const {
  if (ui_.events.pending() || frames_owed_ > 0) return FrameNeed::answer;
  const bool playing = app_.view.playback.playing() && app_.rendering.compiling() == 0;
  const bool repeating = ImGui::GetIO().WantTextInput && ui_.events.holds_key();
  const bool moving = out_of_date_ || app_.rendering.drawing() || playing || repeating || ui_.tooltip_due();
  return moving ? FrameNeed::progress : FrameNeed::none;
}

double Editor::frame_due() const {
  const FrameNeed need = frame_need();
  return need == FrameNeed::none ? HUGE_VAL : schedule_.due(need, window_.showing());
}

bool Editor::turn() {
  if (const double compile_at = app_.code.typed_at + HotReload::typing_delay; now() < compile_at)
    housekeeping_due_ = std::min(housekeeping_due_, compile_at);
  if (const double wait = std::min(frame_due(), housekeeping_due_) - now(); wait > 0) {
    glfwWaitEventsTimeout(std::max(0.001, wait));
  } else {
    glfwPollEvents();
  }
  if (graphics_were_reset() || window_.disconnected()) return false;
  if (now() >= housekeeping_due_) keep_house();
  hear_workers();
  if (now() < frame_due()) return false;
  frame();
  return true;
}

void Editor::hear_workers() {
  const Workers::News news = app_.rendering.workers().deliver();
  if (news == Workers::News::end) frames_owed_ = settling_frames;
  if (news != Workers::News::none) out_of_date_ = true;
}

void Editor::keep_house() {
  housekeeping_due_ = now() + housekeeping_period;
  // What a dialog asks must still be true when it is answered.
  if (app_.dialogs.empty() && hot_reload_.update(now())) frames_owed_ = settling_frames;
  if (app_.dialogs.has_news()) frames_owed_ = settling_frames;
  if (app_.photos.update()) frames_owed_ = settling_frames;
  if (app_.matches.update()) out_of_date_ = true;
  // Whoever comes back should still read that the export is done.
  if (!app_.notice.text().empty() && schedule_.unseen(window_.showing(), now())) app_.notice.prolong();
  if (app_.notice.expire(now())) out_of_date_ = true;
  window_.follow_scale();
  app_.preferences.window = window_.size().value_or(app_.preferences.window);
  try {
    app_.autosave.update(app_.open, app_.rendering.catalog(), now());
    if (app_.preferences != stored_preferences_ && !ImGui::IsAnyMouseDown()) {
      stored_preferences_ = app_.preferences;
      stored_preferences_.save(workspace_->preferences_file);
    }
  } catch (const Error& error) {
    app_.notice.show(error.what());
    out_of_date_ = true;
  }
}

void Editor::frame() {
  const double start = now();
  if (ui_.events.pending() || ui_.tooltip_due()) frames_owed_ = settling_frames;
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  out_of_date_ = false;
  const bool keys_are_free = !ImGui::IsAnyItemActive() && GImGui->OpenPopupStack.empty() && app_.dialogs.empty();
  const bool damaged = ui_.events.damaged();
  ui_.begin_frame(app_.preferences.scale);
  app_.rendering.begin_frame();
  advance_playback(app_, start);

  const Dialog* const dialog = app_.dialogs.front();
  draw_layout(app_);
  app_.dialogs.draw();
  if (app_.open.pause == Pause::asking && app_.dialogs.empty()) app_.run_shaders();
  const bool interacting = ImGui::IsAnyItemActive() || ImGui::IsAnyMouseDown() || ui_.focus.steering();
  if (!ImGui::IsAnyMouseDown() && !ui_.focus.steering()) app_.end_edit_when_ready();
  take_input(ui_.chords, keys_are_free);
  // What is typed next is for a dialog that has yet to be drawn, or a caret that has yet to be moved.
  if (app_.dialogs.front() != dialog || app_.code.awaited()) ui_.events.hold(1);
  ui_.focus.end_frame();
  ImGui::Render();

  const double work_start = now();
  work(interacting);
  const double worked = now() - work_start;
  if (window_.showing() == Showing::hidden) {
    out_of_date_ = true;
  } else {
    painter_.paint(app_.rendering, app_.view, !damaged && (app_.rendering.preview().busy() || load_.dragging));
  }
  schedule_.drew(start, now(), window_.refresh_rate());
  painter_.took(now() - start - worked);

  window_.set_title(fmt::format("{}{} – Cellsmith", app_.open.unsaved() ? "*" : "", app_.open.title()));
  if (ui_.fonts.out_of_date()) frames_owed_ = settling_frames;
  ++frames_;
  if (!Report::wanted()) return;
  const bool resting = !busy() && frames_owed_ == 0 && !out_of_date_ && !ui_.events.pending();
  Report{frames_, app_.rendering.pipeline().compilations(), gl::shaders_compiled_here(), resting}.write(ui_);
}

void Editor::take_input(const std::vector<ui::Chord>& chords, bool keys_are_free) {
  for (const ui::Chord& chord : chords) {
    const bool free = ui_.events.typing_code() ? chord.passes_text_inputs() : keys_are_free;
    if (free && app_.dialogs.empty()) app_.commands.run_shortcut(chord);
  }
  // While files are dragged over the window, it hears where the pointer is.
  take_dropped_files(app_.photos.take_dropped(app_.stage.take_dropped(ui_.events.take_dropped_files()), ui::mouse()),
                     app_.dialogs, app_.sources, app_.documents);
  if (glfwWindowShouldClose(window_.handle()) != 0) {
    glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
    app_.dialogs.cancel_all();
    app_.commands.run(CommandId::quit);
  }
}

void Editor::work(bool interacting) {
  load_ = {painter_.times(), interacting, ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)};
  Rendering& rendering = app_.rendering;
  const bool was_drawing = rendering.drawing();
  const size_t was_compiling = rendering.compiling();
  rendering.update(app_.open, app_.view, load_);
  // What was just finished shows in the next frame's status line.
  if (was_compiling != rendering.compiling() || was_drawing || rendering.drawing()) out_of_date_ = true;
}

}  // namespace cellsmith::editor
