#pragma once

#include "cellsmith/export/export.hpp"
#include "editor/model/preferences.hpp"

namespace cellsmith::editor {

/// What the export dialog's settings come to for one document.
struct ExportPlan {
  Document document;  ///< At the export's size and samples.
  std::vector<Output> outputs;
  NormalConvention normal;
};

/// Files are named NAME_MAP.png, with whatever in `name` could leave the folder or upset a file system replaced.
ExportPlan plan_export(const Document& document, const ExportSettings& settings, std::string_view name);

/// A title as the start of a file name.
std::string file_name_from(std::string_view title);

/// Whether a map holds anything but what the stack starts with.
bool uses_map(const Document& document, Map map);

}  // namespace cellsmith::editor
