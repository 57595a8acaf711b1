#pragma once

#include "editor/dialogs/dialog.hpp"
#include "editor/model/autosave.hpp"
#include "editor/model/export_plan.hpp"
#include "editor/model/playback.hpp"
#include "editor/ui/code_editor.hpp"
#include "editor/view/layer_thumbnails.hpp"
#include "editor/view/present.hpp"

namespace cellsmith::editor {

/// The inspector's pages. All but the last are about the selected layer.
enum class Tab { noise, tone, writes, material };

/// A line for the status bar.
struct Notice {
  std::string text;
  double until = 0;
};

struct CodePanel {
  bool shown = false;
  float share = 0.56F;  ///< Of the width that it divides with the picture.
  std::string source;   ///< That of the layer that it shows.
  std::string file;
  std::optional<int> line_to_reveal;
  double typed_at = 0;
  ui::CodeEditor editor;
};

/// A map's name as the interface shows it.
std::string map_label(Map map);

/// Everything that the panels, dialogs and commands share.
struct App {
  App(ShaderLibrary library, Preferences stored, const std::filesystem::path& recovery_folder);

  const Catalog& catalog() const { return renderer.catalog(); }

  /// Runs `action`, and shows any Error that it throws in a dialog. Returns whether it succeeded.
  bool attempt(const std::function<void()>& action);

  void notify(std::string text);

  /// Selects a layer, or the nearest that exists, and turns the inspector to it.
  void select(size_t layer);

  /// Whether any layer reads the clock, so that time runs on past the end of the loop.
  bool timed() const;

  /// The moment that is shown and exported.
  Moment moment() const;

  /// Why the picture is not up to date, or empty.
  const std::string& error() const { return shader_error.empty() ? preview.error() : shader_error; }

  /// What the preview should show now.
  Scene scene();

  Renderer renderer;
  Preferences preferences;
  Work work;
  Autosave autosave;
  Playback playback;
  Preview preview;
  LayerThumbnails studies;

  std::optional<Map> shown_map;  ///< Nothing for the lit view.
  MapView map_view;
  LitView lit_view;
  Area viewport;
  CodePanel code;
  Tab tab = Tab::noise;
  bool renaming = false;  ///< Asks the inspector to put the caret in the name of the layer.

  std::string export_name;  ///< Empty until this document has been exported.
  std::optional<Export> running_export;
  std::string export_summary;

  std::vector<std::unique_ptr<Dialog>> dialogs;  ///< Only the last is shown.
  size_t compiling = 0;                          ///< How many programs the picture is waiting for.
  Notice notice;
  std::string shader_error;  ///< Why the edited shader files could not be loaded.
  bool quitting = false;
};

}  // namespace cellsmith::editor
