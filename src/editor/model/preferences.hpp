#pragma once

#include <filesystem>

#include "cellsmith/document/export_setup.hpp"
#include "cellsmith/render/renderer.hpp"
#include "editor/model/window_sizing.hpp"

namespace cellsmith::editor {

/// What the 3D view shows a material on, and lights it by.
struct StageChoices {
  Shape shape = Shape::sphere;
  Lighting lighting = Lighting::studio;
  std::string mesh_file;  ///< Each file stays on offer while a built-in choice is in use.
  std::string environment_file;
  bool own_mesh = false;
  bool own_environment = false;
  bool operator==(const StageChoices&) const = default;
};

/// The photo that a document was last worked on beside.
struct RememberedPhoto {
  std::string document;
  std::string photo;
  bool shown = true;
  bool operator==(const RememberedPhoto&) const = default;
};

/// What is remembered from one start to the next.
struct Preferences {
  WindowSize window;
  float left_pane = 264;  ///< In pixels at a scale of 1.
  float right_pane = 356;
  float scale = 1;                ///< On top of the monitor's own.
  bool own_file_browser = false;  ///< Even where the system has a file dialog.
  std::vector<std::string> recent_files;
  StageChoices stage;
  ExportSetup exporting;                   ///< The last export's, from which a document's first one starts.
  std::vector<std::string> export_places;  ///< Where this user has agreed to export, the latest first.
  std::vector<RememberedPhoto> photos;     ///< The latest first.

  /// Whatever is missing, damaged or out of range is left at its default.
  static Preferences load(const std::filesystem::path& file);

  /// Throws Error.
  void save(const std::filesystem::path& file) const;

  void remember_file(const std::filesystem::path& file);

  /// One with no photo forgets the document's.
  void remember_photo(const RememberedPhoto& latest);

  bool operator==(const Preferences&) const = default;
};

}  // namespace cellsmith::editor
