#pragma once

#include <vector>

#include "editor/model/code_state.hpp"
#include "editor/model/notice.hpp"
#include "editor/ui/chord.hpp"
#include "editor/ui/code_editor.hpp"

namespace cellsmith::editor {

/// Finding and replacing in the file that the code panel shows.
struct FindBar {
  FindState& state;
  CodeBuffer& buffer;
  ui::CodeEditor& editor;
  Notice& notice;
  bool read_only;

  void carry_out(CodeRequest request) const;

  /// For a key that is pressed anywhere in the panel. Returns whether it was the bar's.
  bool take_key(ui::Chord chord) const;

  /// At the cursor, if it is shown.
  void draw() const;

 private:
  void open(bool replaces) const;
  void close() const;
  void go(int step) const;
  void replace(bool all) const;
  void draw_input(FindState::Input input, float width) const;
  void draw_find_row(float input_width) const;
  void draw_replace_row(float input_width) const;
};

}  // namespace cellsmith::editor
