#pragma once

#include <span>

#include "editor/actions/source_actions.hpp"
#include "editor/ui/code_editor.hpp"

namespace cellsmith::editor {

struct CodePanel {
  OpenDocument& open;
  const ShaderLibrary& library;
  std::span<const Diagnostic> faults;
  CodeState& state;
  ui::CodeEditor& editor;
  const DocumentActions& documents;
  const SourceActions& sources;
};

void draw_code(const CodePanel& panel);

}  // namespace cellsmith::editor
