#pragma once

#include "editor/actions/exports.hpp"
#include "editor/actions/gallery_actions.hpp"
#include "editor/actions/match_actions.hpp"
#include "editor/actions/reference_actions.hpp"
#include "editor/actions/shader_copying.hpp"
#include "editor/actions/source_actions.hpp"
#include "editor/actions/stage_actions.hpp"
#include "editor/commands.hpp"
#include "editor/panels/add_menu.hpp"
#include "editor/ui/code_editor.hpp"
#include "editor/workspace.hpp"

namespace cellsmith::editor {

/// The owners of the editor's state, wired together. Only the loop, the layout and the table of commands see it
/// whole: a panel or a dialog takes the parts that it uses.
struct App {
  App(Workspace& workspace, const std::filesystem::path& shader_folder);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Makes whatever has changed one step to undo. A range that must follow its layer or its read is part of that step.
  void end_edit();

  /// The same, unless the range needs a program that is still compiling. Call it in each frame.
  void end_edit_when_ready();

  /// Sets `quitting`, after asking about a running export and unsaved changes.
  void quit();

  /// Ends a pause.
  void run_shaders();

  Preferences& preferences;
  OpenDocument& open;
  OpenedValues& opened;
  Autosave& autosave;
  View& view;
  InspectorState& inspector;
  CodeState& code;

  Rendering rendering;
  Reference reference;
  DialogStack dialogs{&preferences.own_file_browser};
  Notice notice;
  std::string reset_report;  ///< Why this window has taken another's place, until that has been read.
  ui::CodeEditor code_editor;
  Exports exports;
  bool quitting = false;

  DocumentActions documents;
  LayerActions layers;
  SourceActions sources;
  GalleryActions gallery;
  AddMenu add_menu;
  StageActions stage{view, preferences.stage, dialogs, notice};
  ReferenceActions photos{reference, documents};
  MatchActions matches{reference, documents, rendering.workers()};
  ShaderCopying copying{open, rendering.catalog(), view, code, rendering.workers(), dialogs, notice};
  Commands commands;

 private:
  void show_new_document();

  OpeningView& opening_view_;
};

}  // namespace cellsmith::editor
