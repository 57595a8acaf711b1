#pragma once

#include "cellsmith/export/export.hpp"
#include "editor/model/preferences.hpp"
#include "export/file_plan.hpp"

namespace cellsmith::editor {

/// All that the export dialog asks.
struct ExportOrder {
  ExportSettings settings;
  std::string name;
  bool operator==(const ExportOrder&) const = default;
};

/// What the export dialog's settings come to for one document.
struct ExportPlan {
  Document document;  ///< At the export's size and samples.
  FilePlan outputs;
  NormalConvention normal;
};

/// Throws Error for settings that cannot be met.
ExportPlan plan_export(const Document& document, const ExportSettings& settings, std::string_view name);

/// Throws Error if the document misses a file, or if the export would replace one that it reads, or its `own_file`.
void check_export(const ExportPlan& plan, const ShaderLibrary& library, const std::filesystem::path& own_file);

/// Of one frame.
glm::ivec2 export_size(const Document& document, const ExportSettings& settings);

NormalConvention export_normal(const ExportSettings& settings);

}  // namespace cellsmith::editor
