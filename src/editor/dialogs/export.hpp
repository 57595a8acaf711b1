#pragma once

#include "editor/dialogs/dialog.hpp"
#include "editor/model/export_plan.hpp"

namespace cellsmith::editor {

/// Starts from `first`. `plan` says what an order comes to, and throws Error for one that cannot be met.
std::unique_ptr<Dialog> export_dialog(Document document, ExportOrder first,
                                      std::function<ExportPlan(const ExportOrder&)> plan,
                                      std::function<void(const ExportOrder&)> confirmed);

}  // namespace cellsmith::editor
