#pragma once

#include <filesystem>
#include <set>

#include "cellsmith/render/renderer.hpp"

namespace cellsmith::editor {

struct ExportSettings {
  std::string folder;
  int width = 0;    ///< 0 for the document's. The height keeps the document's proportions.
  int samples = 0;  ///< 0 for the document's.
  bool deep_height = true;
  bool deep_others = false;
  bool directx = false;
  std::set<Map> maps{Map::color, Map::height, Map::normal, Map::roughness, Map::ao};
  bool operator==(const ExportSettings&) const = default;
};

/// What is remembered from one start to the next.
struct Preferences {
  glm::ivec2 window{1600, 900};
  float left_pane = 264;  ///< In pixels at a scale of 1.
  float right_pane = 356;
  float scale = 1;  ///< On top of the monitor's own.
  std::vector<std::string> recent_files;
  ExportSettings exporting;

  /// Whatever is missing, damaged or out of range is left at its default.
  static Preferences load(const std::filesystem::path& file);

  /// Throws Error.
  void save(const std::filesystem::path& file) const;

  void remember_file(const std::filesystem::path& file);

  bool operator==(const Preferences&) const = default;
};

}  // namespace cellsmith::editor
