#include "editor/panels/find_bar.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "cellsmith/base/error.hpp"
#include "editor/model/labels.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;
using FindInput = FindState::Input;

constexpr float count_width = 72;

bool find_switch(const char* label, const char* help, bool& value) {
  const bool pressed = ui::button({label, help, ui::Icon::none, value ? ui::Look::primary : ui::Look::quiet, px(30)});
  value ^= pressed;
  return pressed;
}

void draw_match_count(const CodeText& code, const CodeQuery& query) {
  ImGui::Dummy({px(count_width), ImGui::GetFrameHeight()});
  if (query.text.empty()) return;
  const std::vector<TextSelection> matches = find_all(code.text, query);
  const std::optional<size_t> current = selected_match(matches, code.selection);
  const std::string words = matches.empty() ? "No match"
                            : current       ? fmt::format("{} of {}", *current + 1, matches.size())
                                            : fmt::format("{} found", matches.size());
  ui::landmark(words);
  ui::draw_text(words, ui::item_min(), ui::item_max(), matches.empty() ? ui::color::error : ui::color::label, 0.5F,
                ui::context().fonts.small());
}

}  // namespace

void FindBar::carry_out(CodeRequest request) const {
  if (request == CodeRequest::none) return;
  if (request == CodeRequest::find || request == CodeRequest::replace || state.query.text.empty())
    return open(request == CodeRequest::replace);
  state.shown = true;
  go(request == CodeRequest::next_match ? 1 : -1);
}

/// What is selected in the code becomes the query, and then only the replacement is left to type.
void FindBar::open(bool replaces) const {
  const std::string_view selected = buffer.code().selected();
  const bool takes = editor.typing() && !selected.empty() && selected.find('\n') == std::string_view::npos;
  if (takes) state.query.text = selected;
  const bool has_query = takes || (state.shown && !state.query.text.empty());
  state.wants_caret = replaces && has_query && !read_only ? FindInput::replace : FindInput::find;
  state.replaces = replaces || (state.shown && state.replaces);
  state.shown = true;
  editor.leave();
  // An input selects all of its text only as it takes the caret.
  if (state.typing_in != FindInput::none) ImGui::ClearActiveID();
}

void FindBar::close() const {
  state.shown = false;
  if (!editor.typing()) editor.enter();
}

void FindBar::go(int step) const { buffer.select(next_match(buffer.code(), state.query, step)); }

void FindBar::replace(bool all) const {
  if (read_only) return;
  if (!all) return buffer.change(with_match_replaced(buffer.code(), state.query, state.replacement));
  try {
    const size_t count = find_all(buffer.text(), state.query).size();
    buffer.change(with_all_replaced(buffer.code(), state.query, state.replacement));
    notice.show(fmt::format("Replaced {} {}.", count, count == 1 ? "match" : "matches"));
  } catch (const Error& error) {
    notice.show(as_sentence(error.what()));
  }
}

bool FindBar::take_key(ui::Chord chord) const {
  if (!state.shown) return false;
  const bool enter = chord.is_enter();
  if (chord == ui::Chord{GLFW_KEY_ESCAPE}) {
    close();
  } else if (chord.switches_finding()) {
    (chord.key == GLFW_KEY_C ? state.query.match_case : state.query.whole_word) ^= true;
    go(0);
  } else if (enter && chord.modifiers == (GLFW_MOD_CONTROL | GLFW_MOD_ALT) && state.replaces) {
    replace(true);
  } else if (enter && chord.modifiers == 0 && state.typing_in == FindInput::replace) {
    replace(false);
  } else if (enter && state.typing_in != FindInput::none) {
    go(chord.modifiers == GLFW_MOD_SHIFT ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

void FindBar::draw_input(FindInput input, float width) const {
  const bool finds = input == FindInput::find;
  const std::string name = finds ? "find" : "replacement";
  std::string& text = finds ? state.query.text : state.replacement;
  ImGui::SetCursorPosX(px(8));
  if (state.wants_caret == input) ui::focus_next_input();
  ImGui::SetNextItemWidth(width);
  ui::text_stop(name);
  const bool typed = ImGui::InputTextWithHint(("##" + name).c_str(), finds ? "Find" : "Replace with", &text,
                                              ImGuiInputTextFlags_AutoSelectAll);
  ui::context().fonts.require(text);
  ui::landmark(name);
  if (typed && finds) go(0);
  if (!ImGui::IsItemActive()) return;
  state.typing_in = input;
  ui::context().events.type_code({GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER, GLFW_KEY_ESCAPE, GLFW_KEY_Z, GLFW_KEY_Y});
}

void FindBar::draw_find_row(float input_width) const {
  draw_input(FindInput::find, input_width);
  // Tab goes from one input straight to the other, since all between them have keys.
  const ui::Unreachable by_their_keys;
  ImGui::SameLine(0, px(4));
  bool switched = find_switch("Aa", "Tells capitals from small letters.\nShortcut: Alt+C", state.query.match_case);
  ImGui::SameLine(0, px(2));
  switched |= find_switch("W", "Finds only whole words.\nShortcut: Alt+W", state.query.whole_word);
  if (switched) go(0);
  ImGui::SameLine(0, 0);
  draw_match_count(buffer.code(), state.query);
  ImGui::SameLine(0, 0);
  if (ui::icon_button("previous", ui::Icon::up, "Goes to the match before.\nShortcut: Shift+F3")) go(-1);
  ImGui::SameLine(0, 0);
  if (ui::icon_button("next", ui::Icon::down, "Goes to the next match.\nShortcut: F3")) go(1);
  ImGui::SameLine(0, 0);
  if (ui::icon_button("close", ui::Icon::close, "Closes this bar (Escape).")) close();
}

void FindBar::draw_replace_row(float input_width) const {
  ImGui::BeginDisabled(read_only);
  draw_input(FindInput::replace, input_width);
  ImGui::SameLine(0, px(4));
  const bool one = ui::button({"Replace", "Replaces the selected match, and goes to the next.\nShortcut: Enter"});
  ImGui::SameLine(0, px(4));
  const bool all = ui::button({"All", "Replaces every match, as one step to undo.\nShortcut: Ctrl+Alt+Enter"});
  ImGui::EndDisabled();
  if (one || all) replace(all);
}

void FindBar::draw() const {
  state.typing_in = FindInput::none;
  if (!state.shown) {
    state.wants_caret = FindInput::none;
    return;
  }
  const ui::Scope scope("find");
  const float beside = px(4) + 2 * px(30) + px(2) + px(count_width) + 3 * ImGui::GetFrameHeight();
  const float input_width = std::clamp(ImGui::GetWindowWidth() - px(16) - beside, px(60), px(320));
  const float top = ui::cursor().y;
  draw_find_row(input_width);
  if (state.replaces) draw_replace_row(input_width);
  state.wants_caret = FindInput::none;
  // After a click on a button the keys are still the bar's, so that Ctrl+Z undoes a replacement and not the document.
  const bool clicked = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && ImGui::IsWindowHovered() &&
                       ui::mouse().y >= top && ui::mouse().y < ui::cursor().y;
  if (clicked && state.shown && !ImGui::IsAnyItemActive()) state.wants_caret = FindInput::find;
  ImGui::SetCursorPos({0, ImGui::GetCursorPosY() + px(2)});
}

}  // namespace cellsmith::editor
