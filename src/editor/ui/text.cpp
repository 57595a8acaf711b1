#include "editor/ui/text.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "editor/ui/context.hpp"

namespace cellsmith::editor::ui {

void text(std::string_view words, ImU32 tint, ImFont* font) {
  context().fonts.require(words);
  push_font(font);
  ImGui::PushStyleColor(ImGuiCol_Text, tint);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void paragraph(std::string_view words, ImU32 tint, ImFont* font) {
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + available().x);
  text(words, tint, font);
  ImGui::PopTextWrapPos();
}

float text_width(std::string_view words, ImFont* font) {
  font = font == nullptr ? ImGui::GetFont() : font;
  return words.empty()
             ? 0
             : std::ceil(font->CalcTextSizeA(font_size(font), FLT_MAX, 0, words.data(), words.data() + words.size()).x);
}

std::string_view take_line(std::string_view& words, float width, ImFont* font) {
  std::string_view line = words;
  while (text_width(line, font) > width && line.find(' ') != std::string_view::npos)
    line = line.substr(0, line.rfind(' '));
  words.remove_prefix(std::min(line.size() + 1, words.size()));
  return line;
}

void draw_text(std::string_view words, glm::vec2 low, glm::vec2 high, ImU32 tint, float align, ImFont* font) {
  context().fonts.require(words);
  font = font == nullptr ? ImGui::GetFont() : font;
  std::string shown(words.substr(0, words.find('\n')));
  const float room = high.x - low.x;
  if (text_width(shown, font) > room) {
    const char* cut = shown.c_str();
    font->CalcTextSizeA(font_size(font), room - text_width("…", font), 0, shown.c_str(), nullptr, &cut);
    shown = shown.substr(0, cut - shown.c_str()) + "…";
  }
  const glm::vec2 at(low.x + align * (room - text_width(shown, font)), (low.y + high.y - font_size(font)) / 2);
  canvas().AddText(font, font_size(font), at, ImGui::GetColorU32(tint), shown.c_str());
}

void draw_caption(glm::vec2 corner, glm::vec2 size, std::string_view words, float align, ImU32 tint) {
  if (size.x < px(64)) return;
  ImFont* font = context().fonts.small();
  const glm::vec2 own(std::min(text_width(words, font) + px(16), size.x - px(16)), px(22));
  const glm::vec2 low = corner + px(8) + (size - own - px(16)) * glm::vec2(align, 1);
  canvas().AddRectFilled(low, low + own, with_alpha(color::well, 200), px(4));
  draw_text(words, low, low + own, tint, 0.5F, font);
}

}  // namespace cellsmith::editor::ui
