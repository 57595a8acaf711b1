#pragma once

#include "editor/app.hpp"
#include "editor/hot_reload.hpp"
#include "editor/ui/context.hpp"
#include "editor/window/main_window.hpp"
#include "editor/window_painter.hpp"

namespace cellsmith::editor {

/// The window and its loop. It draws only when something has changed, and what must go on while the window is out of
/// sight is done between frames.
class Editor {
 public:
  /// Opens `input`, a file or "preset:NAME", or the opening material if that is empty.
  /// Throws Error if there is no display or no OpenGL 3.3, or if `input` cannot be read.
  Editor(const std::string& input, const std::filesystem::path& shader_folder,
         const std::filesystem::path& configuration);

  /// Goes on from one whose context was lost, which must be gone. Throws Error likewise.
  Editor(Handover handover, const std::filesystem::path& shader_folder);

  /// Returns nothing when the window is closed. When a context is lost, it autosaves and gives up its work, and is then
  /// good only to destroy.
  std::optional<Handover> run();

  /// One turn of that loop, which waits for an event if there is nothing to do. Returns whether it drew.
  bool turn();

  /// Draws whether or not anything has changed.
  void frame();

  /// Whether it has pictures or files still to work on.
  bool busy() const;

  App& app() { return app_; }
  ui::Context& ui() { return ui_; }

 private:
  Editor(std::unique_ptr<Workspace> workspace, const std::filesystem::path& shader_folder);

  Handover hand_over(bool was_exporting);
  FrameNeed frame_need() const;
  double frame_due() const;
  void hear_workers();
  void keep_house();
  void take_input(const std::vector<ui::Chord>& chords, bool keys_are_free);
  void work(bool interacting);

  std::unique_ptr<Workspace> workspace_;
  MainWindow window_;
  ui::Context ui_;
  App app_;
  HotReload hot_reload_;
  WindowPainter painter_{window_, ui_};

  Preferences stored_preferences_;
  FrameSchedule schedule_;
  double housekeeping_due_ = 0;
  FrameLoad load_;            ///< Of the last frame.
  int frames_owed_ = 1;       ///< Whether or not they can be seen.
  bool out_of_date_ = false;  ///< A frame is owed to whoever looks.
  int frames_ = 0;
};

}  // namespace cellsmith::editor
