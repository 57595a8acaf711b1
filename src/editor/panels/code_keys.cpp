#include "editor/panels/code_keys.hpp"

#include <GLFW/glfw3.h>

#include "editor/model/code_indent.hpp"
#include "editor/ui/context.hpp"

namespace cellsmith::editor {
namespace {

bool undo_by_key(ui::Chord chord, CodeBuffer& buffer) {
  const bool undoes = chord == ui::Chord{GLFW_KEY_Z, GLFW_MOD_CONTROL};
  const bool redoes = chord == ui::Chord{GLFW_KEY_Z, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT} ||
                      chord == ui::Chord{GLFW_KEY_Y, GLFW_MOD_CONTROL};
  if (undoes) buffer.undo();
  if (redoes) buffer.redo();
  return undoes || redoes;
}

std::optional<CodeText> edited_by_key(ui::Chord chord, const CodeText& code) {
  if (chord.is_enter() && (chord.modifiers & ~GLFW_MOD_SHIFT) == 0) return with_new_line(code);
  if (chord == ui::Chord{GLFW_KEY_TAB}) return with_tab(code);
  if (chord == ui::Chord{GLFW_KEY_RIGHT_BRACKET, GLFW_MOD_CONTROL}) return indented(code);
  if (chord == ui::Chord{GLFW_KEY_TAB, GLFW_MOD_SHIFT} || chord == ui::Chord{GLFW_KEY_LEFT_BRACKET, GLFW_MOD_CONTROL})
    return outdented(code);
  return std::nullopt;
}

bool take_code_key(ui::Chord chord, const FindBar& bar) {
  if (bar.take_key(chord) || (!bar.read_only && undo_by_key(chord, bar.buffer))) return true;
  if (!bar.editor.typing()) return false;
  if (chord.key == GLFW_KEY_ESCAPE) {
    bar.editor.leave();
    return true;
  }
  std::optional<CodeText> edited = bar.read_only ? std::nullopt : edited_by_key(chord, bar.buffer.code());
  if (edited) bar.buffer.change(std::move(*edited));
  return edited.has_value();
}

}  // namespace

void take_code_keys(const FindBar& bar) {
  ui::Context& context = ui::context();
  const bool has_caret = bar.editor.typing() || bar.state.typing_in != FindState::Input::none;
  if (!has_caret && !context.focus.path().starts_with(context.scope + "find/")) return;
  if (ui::in_front()) std::erase_if(context.chords, [&](ui::Chord chord) { return take_code_key(chord, bar); });
}

}  // namespace cellsmith::editor
