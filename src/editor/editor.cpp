#include "editor/editor.hpp"

#include <GLFW/glfw3.h>

#include <fstream>

#include "cellsmith/base/error.hpp"
#include "editor/actions.hpp"
#include "editor/commands.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/model/clock.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/theme.hpp"
#include "gl/driver.hpp"

namespace cellsmith::editor {
namespace {

constexpr const char* opening_input = "preset:cobblestones";

/// How often the files in use, the autosave and the preferences are looked at, in seconds.
constexpr double housekeeping_period = 0.125;

/// ImGui needs two more frames after a change to size and place whatever it opened.
constexpr int settling_frames = 3;

void clear(ImU32 color) {
  const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(color);
  glClearColor(parts.x, parts.y, parts.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

/// At the remembered size, as far as the screen has room for it.
void show_window(GLFWwindow* window, glm::ivec2 size) {
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glm::ivec2 room{0, 0};
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    if (room.x > 0 && room.y > 0) size = glm::min(size, room);
  }
  glfwSetWindowSizeLimits(window, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowSize(window, size.x, size.y);
  glfwShowWindow(window);
  glfwSwapInterval(1);
}

}  // namespace

Editor::Editor(const std::string& input, const std::filesystem::path& shader_folder,
               const std::filesystem::path& configuration)
    : hot_reload_(shader_folder),
      preferences_file_(configuration / "preferences.json"),
      window_(Preferences().window),
      ui_(window_.handle()),
      app_(ShaderLibrary(shader_folder), Preferences::load(preferences_file_), configuration / "recovery"),
      stored_preferences_(app_.preferences) {
  adopt(app_, read_work(input.empty() ? opening_input : input, app_.catalog()));
  if (auto dialog = recovery_dialog(app_)) app_.dialogs.push_back(std::move(dialog));
  glm::vec2 scale(1);
  if (std::error_code ignored; !std::filesystem::exists(preferences_file_, ignored))
    glfwGetWindowContentScale(window_.handle(), &scale.x, &scale.y);
  show_window(window_.handle(), scale * glm::vec2(app_.preferences.window));
}

void Editor::run() {
  catch_interrupts();
  try {
    while (!app_.quitting && !interrupted()) turn();
  } catch (const std::exception&) {
    app_.autosave.flush(app_.work, app_.catalog());
    throw;
  }
  keep_house();
  // Being told to stop from outside gives no chance to ask, so the work is kept for the next start.
  if (app_.quitting) {
    app_.autosave.discard();
  } else {
    app_.autosave.flush(app_.work, app_.catalog());
  }
}

bool Editor::busy() const { return drawing() || app_.compiling > 0; }

/// Whether there is work that frames carry on. Waiting for the compiler is not, and frames would only slow it.
bool Editor::drawing() const {
  const bool picture = app_.compiling == 0 && (app_.preview.busy() || studies_busy_);
  return picture || app_.compiling != precompiler_.remaining() || app_.running_export ||
         (!app_.dialogs.empty() && app_.dialogs.back()->busy());
}

bool Editor::turn() {
  const bool hidden = glfwGetWindowAttrib(window_.handle(), GLFW_ICONIFIED) != 0 && !app_.running_export;
  const auto wants_frame = [&] {
    const bool moving =
        frames_owed_ > 0 || drawing() || (app_.playback.playing() && app_.compiling == 0) || ui_.tooltip_due();
    const bool repeating = ImGui::GetIO().WantTextInput && ui_.input.holds_key();
    return ui_.input.pending() || repeating || (moving && !hidden);
  };
  if (const double compile_at = app_.code.typed_at + HotReload::typing_delay; now() < compile_at)
    housekeeping_due_ = std::min(housekeeping_due_, compile_at);
  if (wants_frame()) {
    glfwPollEvents();
  } else {
    glfwWaitEventsTimeout(std::max(0.001, housekeeping_due_ - now()));
  }
  if (now() >= housekeeping_due_) keep_house();
  if (!wants_frame()) return false;
  frame();
  return true;
}

void Editor::keep_house() {
  housekeeping_due_ = now() + housekeeping_period;
  if (hot_reload_.update(app_, now())) frames_owed_ = settling_frames;
  if (!app_.notice.text.empty() && now() > app_.notice.until) {
    app_.notice = {};
    frames_owed_ = 1;
  }
  glfwGetWindowSize(window_.handle(), &app_.preferences.window.x, &app_.preferences.window.y);
  try {
    app_.autosave.update(app_.work, app_.catalog(), now());
    if (app_.preferences != stored_preferences_ && !ImGui::IsAnyMouseDown()) {
      stored_preferences_ = app_.preferences;
      stored_preferences_.save(preferences_file_);
    }
  } catch (const Error& error) {
    app_.notify(error.what());
    frames_owed_ = 1;
  }
}

void Editor::frame() {
  const double start = now();
  if (ui_.input.pending() || ui_.tooltip_due()) frames_owed_ = settling_frames;
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  const bool keys_are_free = !ImGui::IsAnyItemActive() && GImGui->OpenPopupStack.empty() && app_.dialogs.empty();
  const std::vector<ui::Chord> chords = ui_.begin_frame(app_.preferences.scale);
  app_.playback.advance(start, app_.work.document.loop);

  ui_.input.typing_code = false;
  draw_layout(app_);
  Dialog::draw_front(app_);
  const bool interacting = ImGui::IsAnyItemActive() || ImGui::IsAnyMouseDown();
  if (!ImGui::IsAnyMouseDown()) app_.attempt([&] { app_.work.commit(app_.catalog()); });
  take_input(chords, keys_are_free);
  ImGui::Render();

  const double work_start = now();
  work(interacting);
  const double worked = now() - work_start;
  paint();
  interface_seconds_ += 0.2 * (std::min(now() - start - worked, 2 * interface_seconds_) - interface_seconds_);

  const std::string title = fmt::format("{}{} – Cellsmith", app_.work.unsaved() ? "*" : "", app_.work.title());
  if (title != std::exchange(title_, title)) glfwSetWindowTitle(window_.handle(), title.c_str());
  if (ui_.fonts.out_of_date()) frames_owed_ = settling_frames;
  ++frames_;
  report();
}

void Editor::take_input(const std::vector<ui::Chord>& chords, bool keys_are_free) {
  for (const ui::Chord& chord : chords) {
    const bool free = ui_.input.typing_code ? chord.passes_text_fields() : keys_are_free;
    if (free && app_.dialogs.empty()) run_shortcut(app_, chord);
  }
  if (const std::vector<std::string> files = ui_.input.take_dropped_files(); !files.empty())
    open_input(app_, files.front());
  if (glfwWindowShouldClose(window_.handle()) != 0) {
    glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
    app_.dialogs.clear();
    quit(app_);
  }
}

void Editor::precompile(const Scene& scene) {
  const bool same = scene.shader_revision == precompiled_.shader_revision && scene.map == precompiled_.map &&
                    scene.document == precompiled_.document;
  // A drag changes only numbers, and has no time to spare.
  if (!same && !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
    precompiler_.request(scene.document, !scene.map, app_.renderer.pipeline());
    precompiled_ = scene;
  }
  const size_t remaining = precompiler_.remaining();
  if (std::exchange(app_.compiling, remaining) != remaining) frames_owed_ = std::max(frames_owed_, 1);
}

/// Shares out the frame's time. While a control is held, rendering gets less than the interface
/// itself takes, so that such a frame is never twice as long as an idle one.
void Editor::work(bool interacting) {
  const double drag_frame = std::max(0.42 * interface_seconds_, 0.003);
  const double free_frame = std::max(2 * interface_seconds_, 0.012);
  const Budget budget = interacting ? Budget{5 * drag_frame, drag_frame, drag_frame / 2}
                                    : Budget{std::max(free_frame, 0.045), std::max(free_frame, 0.045), free_frame};
  const bool was_busy = busy();
  if (app_.running_export) continue_export(app_, budget.refining_frame);

  const double start = now();
  const Scene scene = app_.scene();
  precompile(scene);
  if (app_.compiling > 0) return;
  // Thumbnails take turns with refinement, and join in a drag only on a machine with time to spare.
  const bool resting = scene == app_.preview.scene() && !app_.preview.drafting();
  if (!resting) app_.preview.update(scene, budget);
  studies_busy_ = true;
  while (studies_busy_ && !app_.preview.drafting() &&
         now() < start + (resting ? budget.refining_frame : drag_frame / 5)) {
    studies_busy_ = app_.studies.update(app_.work.document, app_.work.selected, !interacting);
    glFinish();
  }
  // An animation never rests.
  if (app_.playback.playing() && !interacting)
    studies_busy_ = app_.studies.update(app_.work.document, app_.work.selected, true);
  if (resting && !studies_busy_) app_.preview.update(scene, budget);
  // What was just finished shows in the next frame's status line.
  if (was_busy || busy()) frames_owed_ = std::max(frames_owed_, 1);
}

void Editor::paint() {
  const glm::ivec2 size = glm::vec2(ImGui::GetIO().DisplaySize);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  clear(ui::color::panel);
  const Area& viewport = app_.viewport;
  glEnable(GL_SCISSOR_TEST);
  const glm::ivec4 box(viewport.corner, viewport.size);
  glScissor(box.x, size.y - box.y - box.w, box.z, box.w);
  clear(ui::color::well);
  glDisable(GL_SCISSOR_TEST);
  try {
    present(app_.renderer.pipeline(), app_.preview, app_.map_view, viewport, size.y);
    gl::check_errors();
  } catch (const Error& error) {
    app_.shader_error = error.what();
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  ui_.draw();
  glfwSwapBuffers(window_.handle());
}

/// For tests that drive the window from outside: where each control is, and whether all is at rest.
void Editor::report() {
  static const char* const file = std::getenv("CELLSMITH_REPORT");
  if (file == nullptr) return;
  const bool resting = !busy() && frames_owed_ == 0 && !ui_.input.pending();
  std::string text = fmt::format("frames\t{}\ncompilations\t{}\nresting\t{:d}\nreleases\t{}\n", frames_,
                                 app_.renderer.pipeline().compilations(), resting, ui_.input.releases());
  for (const auto& [name, box] : ui_.landmarks)
    text += fmt::format("{}\t{} {} {} {}\n", name, box.x, box.y, box.z, box.w);
  const std::string draft = std::string(file) + ".new";
  std::ofstream(draft) << text;
  std::rename(draft.c_str(), file);
}

}  // namespace cellsmith::editor
