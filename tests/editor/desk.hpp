#pragma once

#include <gtest/gtest.h>

#include "editor/actions/source_actions.hpp"
#include "glsl/library/user_files.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {

/// The editor's state and actions, with no window. Dialogs are opened, and never drawn.
class Desk : public testing::Test {
 protected:
  Desk() { library.user_files().stand_in_for_missing(); }

  /// The title of the dialog in front, or empty.
  std::string asked() const { return dialogs.empty() ? "" : dialogs.front()->title(); }

  /// Opens d.cellsmith with these layers.
  void open_layers(std::string_view listed) { documents.open_input(folder.write("d.cellsmith", text_with(listed))); }

  ScratchFolder folder;
  ShaderLibrary library;
  editor::OpenDocument open;
  editor::Autosave autosave{folder / "recovery"};
  editor::Preferences preferences;
  editor::DialogStack dialogs;
  editor::Notice notice;
  editor::InspectorState inspector;
  editor::CodeState code;
  editor::DocumentActions documents{open, library.catalog(), autosave, preferences, dialogs, notice, [] {}};
  editor::LayerActions layers{open, library.catalog(), inspector, notice};
  editor::SourceActions sources{open, library, documents, layers, code, dialogs, notice};
};

}  // namespace cellsmith::test
