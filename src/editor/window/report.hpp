#pragma once

#include "editor/ui/context.hpp"

namespace cellsmith::editor {

/// For tests that drive the window from outside: where each control is, and whether all is at rest.
struct Report {
  int frames;
  int compilations;
  int compiled_by_window;  ///< Shaders, from their text.
  bool resting;

  /// Whether CELLSMITH_REPORT names a file.
  static bool wanted();

  /// Replaces that file in one step.
  void write(const ui::Context& ui) const;
};

}  // namespace cellsmith::editor
