#pragma once

#include "editor/actions/source_actions.hpp"

namespace cellsmith::editor {

/// Gives a file that was dropped on the window to the dialog in front, if that asks for one. Otherwise it takes the
/// place of a missing file of its name, or else is opened, and either cancels the dialogs.
void take_dropped_file(const std::filesystem::path& file, DialogStack& dialogs, const SourceActions& sources,
                       const DocumentActions& documents);

}  // namespace cellsmith::editor
