#pragma once

#include "editor/dialogs/dialog.hpp"
#include "editor/view/doctor_run.hpp"

namespace cellsmith::editor {

/// Shows a run's report as it grows, and stops the run when it closes.
std::unique_ptr<Dialog> graphics_report_dialog(Workers& workers);

}  // namespace cellsmith::editor
