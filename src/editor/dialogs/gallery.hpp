#pragma once

#include "cellsmith/document/catalog.hpp"
#include "editor/dialogs/dialog.hpp"

namespace cellsmith::editor {

/// Hands over the name of a preset.
std::unique_ptr<Dialog> gallery_dialog(const Catalog& catalog, std::function<void(const std::string&)> chosen);

}  // namespace cellsmith::editor
