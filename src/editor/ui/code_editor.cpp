#include "editor/ui/code_editor.hpp"

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/ui/code_painting.hpp"
#include "editor/ui/widgets.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith::editor::ui {
namespace {

constexpr ImU32 match_ground = IM_COL32(128, 190, 214, 56);
constexpr ImU32 selection_ground = with_alpha(color::accent, 84);

/// The input leaves the ends of an empty selection anywhere.
TextSelection selection_in(const ImGuiInputTextCallbackData& input) {
  const int other_end = input.CursorPos == input.SelectionStart ? input.SelectionEnd : input.SelectionStart;
  return {static_cast<size_t>(input.HasSelection() ? other_end : input.CursorPos),
          static_cast<size_t>(input.CursorPos)};
}

}  // namespace

void CodeEditor::leave() {
  if (active_ && has_caret()) ImGui::ClearActiveID();
  active_ = false;
}

/// ImGui's input does the editing, unseen and large enough never to scroll. The colours are drawn under it.
void CodeEditor::draw(CodeBuffer& buffer, const Options& options) {
  const bool other_file = std::exchange(name_, options.name) != options.name;
  if (std::exchange(read_only_, options.read_only) != options.read_only || other_file) leave();
  context().fonts.require(buffer.text());
  push_font(context().fonts.monospaced());
  const std::vector<std::string_view> lines = split_lines(buffer.text());
  const float gutter = exact_width(std::to_string(std::max<size_t>(lines.size(), 10))) + px(26);
  glm::vec2 extent(0, static_cast<float>(lines.size() + 3) * ImGui::GetFontSize());
  for (const std::string_view line : lines) extent.x = std::max(extent.x, gutter + exact_width(line) + px(24));

  // Tab is text in here, so the focus stops outside and Enter goes in.
  const bool pressed = tab_stop("text", Role::button, cursor() + px(4), cursor() + available() - px(4)).pressed;
  const bool asked = std::exchange(asked_in_, false) || pressed;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, color::well);
  ImGui::SetNextWindowContentSize(extent);
  ImGui::BeginChild(ImGui::GetID(name_.c_str()), {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::PopStyleColor();
  const glm::vec2 margin(gutter, px(8));
  const glm::vec2 corner = cursor() + margin;
  if (asked && !active_) {
    entering_ = {ImGui::GetScrollX(), ImGui::GetScrollY()};
    focus_next_input();
  }
  const CodeText before = held_;
  const bool steered = asked || (!other_file && buffer.selection() != before.selection);
  ImGui::SetCursorScreenPos(corner);
  ImGui::SetNextItemWidth(extent.x + ImGui::GetWindowWidth());
  edit(buffer, options.read_only);

  const std::string& text = buffer.text();
  draw_stretches(text, options.matches, corner, match_ground);
  draw_stretches(text, {&buffer.selection(), 1}, corner, selection_ground);
  draw_tokens(text, corner);
  const glm::vec2 caret = offset_of(text, buffer.selection().caret);
  if (active_)
    canvas().AddRectFilled(corner + caret, corner + caret + glm::vec2(px(2), ImGui::GetFontSize()), color::accent);
  if (steered || (active_ && held_ != before)) scroll_to(margin + caret, steered);
  if (entering_) {
    ImGui::SetScrollX(entering_->x);
    ImGui::SetScrollY(entering_->y);
    if (active_ || (!asked && !context().events.holding())) entering_.reset();
  }
  draw_gutter(static_cast<int>(std::ranges::count(text, '\n')) + 1, corner.y, gutter, options.faulty_lines);
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy({0, 0});
  ImGui::EndChild();
  landmark("text");
  ImGui::PopFont();
}

void CodeEditor::edit(CodeBuffer& buffer, bool read_only) {
  auto exchange = [&](ImGuiInputTextCallbackData& input) { exchange_with(input, buffer); };
  const auto call = [](ImGuiInputTextCallbackData* input) {
    (*static_cast<decltype(exchange)*>(input->UserData))(*input);
    return 0;
  };
  const float height = static_cast<float>(std::ranges::count(buffer.text(), '\n') + 3) * ImGui::GetFontSize();
  const glm::vec2 size(ImGui::CalcItemWidth() + 100 * ImGui::GetFontSize(), std::max(height, ImGui::GetWindowHeight()));
  ImGui::PushStyleColor(ImGuiCol_FrameBg, color::none);
  ImGui::PushStyleColor(ImGuiCol_Text, color::none);
  // Its own selection would cover the colours.
  ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, color::none);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  if (!active_) held_ = buffer.code();
  // An active input edits a copy of its own, and takes this one's length for the room that it has there.
  std::string text = read_only ? buffer.text() : held_.text;
  const ImGuiInputTextFlags flags = ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_CallbackAlways |
                                    (read_only ? ImGuiInputTextFlags_ReadOnly : ImGuiInputTextFlags_None);
  ImGui::InputTextMultiline("##code", &text, size, flags, call, &exchange);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(3);
  active_ = ImGui::IsItemActive();
  if (typing())
    context().events.type_code(
        {GLFW_KEY_TAB, GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER, GLFW_KEY_ESCAPE, GLFW_KEY_Z, GLFW_KEY_Y});
}

/// Whichever of the two has changed since the last frame tells the other.
void CodeEditor::exchange_with(ImGuiInputTextCallbackData& input, CodeBuffer& buffer) {
  if (entering_ || buffer.code() != held_) {
    if (!read_only_ && buffer.text() != held_.text) {
      input.DeleteChars(0, input.BufTextLen);
      input.InsertChars(0, buffer.text().c_str());
    }
    input.SelectionStart = static_cast<int>(buffer.selection().anchor);
    input.CursorPos = input.SelectionEnd = static_cast<int>(buffer.selection().caret);
  } else if (read_only_) {
    buffer.select(selection_in(input));
  } else {
    CodeText typed{{input.Buf, static_cast<size_t>(input.BufTextLen)}, selection_in(input)};
    // A cut, a paste or the removal of a word is a step of its own.
    const bool command = ImGui::GetIO().KeyCtrl != ImGui::GetIO().KeyAlt || ImGui::GetIO().KeySuper;
    command ? buffer.change(std::move(typed)) : buffer.type(std::move(typed));
  }
  held_ = buffer.code();
}

/// `place` is within the window's content. After a jump to one that is out of sight, the lines round it show too.
void CodeEditor::scroll_to(glm::vec2 place, bool jumped) {
  const glm::vec2 now = entering_.value_or(glm::vec2(ImGui::GetScrollX(), ImGui::GetScrollY()));
  const glm::vec2 size = ImGui::GetWindowSize();
  const glm::vec2 low(px(80), 0);
  const glm::vec2 high = glm::max(low, size - px(24, 16) - ImGui::GetFontSize());
  glm::vec2 scroll = glm::clamp(now, place - high, place - low);
  if (jumped && std::abs(scroll.y - now.y) > 2 * ImGui::GetFontSize()) scroll.y = std::round(place.y - size.y / 3);
  if (jumped && place.x <= high.x) scroll.x = 0;
  scroll = glm::max(scroll, 0.0F);
  if (entering_) entering_ = scroll;
  if (scroll.x != now.x) ImGui::SetScrollX(scroll.x);
  if (scroll.y != now.y) ImGui::SetScrollY(scroll.y);
}

}  // namespace cellsmith::editor::ui
