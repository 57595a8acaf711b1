#pragma once

#include "editor/dialogs/dialog.hpp"
#include "editor/model/autosave.hpp"

namespace cellsmith::editor {

/// Hands over the one that is to be recovered, and deletes those that are discarded.
std::unique_ptr<Dialog> recovery_dialog(std::vector<Leftover> leftovers, const Catalog& catalog,
                                        std::function<void(const std::shared_ptr<Leftover>&)> chosen);

}  // namespace cellsmith::editor
