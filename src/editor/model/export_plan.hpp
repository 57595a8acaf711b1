#pragma once

#include "cellsmith/export/export.hpp"
#include "editor/model/preferences.hpp"
#include "export/file_plan.hpp"

namespace cellsmith::editor {

/// What the export dialog's settings come to for one document.
struct ExportPlan {
  Document document;  ///< At the export's size and samples.
  FilePlan outputs;
  NormalConvention normal;
};

/// Throws Error for settings that cannot be met.
ExportPlan plan_export(const Document& document, const ExportSettings& settings, std::string_view name);

/// Of one frame.
glm::ivec2 export_size(const Document& document, const ExportSettings& settings);

NormalConvention export_normal(const ExportSettings& settings);

}  // namespace cellsmith::editor
