#pragma once

#include "editor/model/export_plan.hpp"

/// The rows of the export dialog. One that does not apply is dimmed and never hidden, so that the
/// dialog keeps its size and nothing moves under the pointer.
namespace cellsmith::editor {

void draw_target_row(ExportSettings& settings);
void draw_size_rows(ExportSettings& settings, const Document& document);
void draw_format_rows(ExportSettings& settings);
void draw_map_rows(ExportSettings& settings, const Document& document);
void draw_series_rows(ExportExtent& extent);

}  // namespace cellsmith::editor
