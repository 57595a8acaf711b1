#include "editor/ui/code_painting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/ui/widgets.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith::editor::ui {
namespace {

namespace ink {
constexpr ImU32 keyword = color::accent;
constexpr ImU32 type = IM_COL32(128, 190, 214, 255);
constexpr ImU32 number = IM_COL32(176, 208, 140, 255);
constexpr ImU32 directive = IM_COL32(196, 160, 222, 255);
constexpr ImU32 comment = IM_COL32(128, 134, 147, 255);
}  // namespace ink

bool names_type(std::string_view word) {
  constexpr std::array<std::string_view, 8> plain{"void", "bool", "int", "uint", "float", "sampler2D", "Noise", "Grid"};
  constexpr std::array<std::string_view, 5> sized{"vec", "ivec", "uvec", "bvec", "mat"};
  return std::ranges::count(plain, word) > 0 ||
         (word.back() >= '2' && word.back() <= '4' && std::ranges::count(sized, word.substr(0, word.size() - 1)) > 0);
}

ImU32 ink_of(const Token& token) {
  constexpr std::array<std::string_view, 24> keywords{"break",  "case",   "const",  "continue", "default", "discard",
                                                      "do",     "else",   "false",  "for",      "highp",   "if",
                                                      "in",     "inout",  "layout", "mediump",  "out",     "precision",
                                                      "return", "struct", "switch", "true",     "uniform", "while"};
  if (token.kind == Token::Kind::comment) return ink::comment;
  if (token.in_directive) return ink::directive;
  if (token.kind == Token::Kind::number) return ink::number;
  if (token.kind != Token::Kind::word) return color::label;
  if (token.text == "varying" || std::ranges::count(keywords, token.text) > 0) return ink::keyword;
  return names_type(token.text) ? ink::type : color::text;
}

bool in_view(float y) {
  return y + ImGui::GetFontSize() > canvas().GetClipRectMin().y && y < canvas().GetClipRectMax().y;
}

}  // namespace

float exact_width(std::string_view words) {
  ImFont* font = ImGui::GetFont();
  return font->CalcTextSizeA(font_size(font), FLT_MAX, 0, words.data(), words.data() + words.size()).x;
}

glm::vec2 offset_of(std::string_view text, size_t place) {
  const std::string_view before = text.substr(0, place);
  return {std::round(exact_width(before.substr(line_begin(text, place)))),
          static_cast<float>(std::ranges::count(before, '\n')) * ImGui::GetFontSize()};
}

void draw_tokens(const std::string& text, glm::vec2 corner) {
  glm::vec2 at = corner;
  for (const Token& token : tokenize(text)) {
    for (std::string_view rest = token.text; !rest.empty();) {
      const std::string_view piece = rest.substr(0, rest.find('\n'));
      if (in_view(at.y) && !piece.empty()) {
        canvas().AddText(at, ink_of(token), piece.data(), piece.data() + piece.size());
        at.x += exact_width(piece);
      }
      if (piece.size() < rest.size()) at = {corner.x, at.y + ImGui::GetFontSize()};
      rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
    }
  }
}

void draw_stretches(std::string_view text, std::span<const TextSelection> stretches, glm::vec2 corner, ImU32 tint) {
  size_t passed = 0;
  for (const TextSelection& stretch : stretches) {
    for (size_t at = stretch.begin(); at < stretch.end();) {
      corner.y += static_cast<float>(std::ranges::count(text.substr(passed, at - passed), '\n')) * ImGui::GetFontSize();
      passed = at;
      const std::string_view rest = text.substr(at, stretch.end() - at);
      const std::string_view piece = rest.substr(0, rest.find('\n'));
      if (in_view(corner.y)) {
        const size_t start = line_begin(text, at);
        const glm::vec2 low = corner + glm::vec2(exact_width(text.substr(start, at - start)), 0);
        const float line_end = piece.size() < rest.size() ? px(4) : 0;
        canvas().AddRectFilled(low, low + glm::vec2(exact_width(piece) + line_end, ImGui::GetFontSize()), tint);
      }
      at += piece.size() + 1;
    }
  }
}

void draw_gutter(int lines, float top, float width, std::span<const int> faulty_lines) {
  const glm::vec2 low = canvas().GetClipRectMin();
  const glm::vec2 high = canvas().GetClipRectMax();
  const float left = ImGui::GetWindowPos().x;
  canvas().AddRectFilled(low, {left + width - px(6), high.y}, color::well);
  for (int line = 1; line <= lines; ++line) {
    const float y = top + static_cast<float>(line - 1) * ImGui::GetFontSize();
    if (!in_view(y)) continue;
    const bool faulty = std::ranges::count(faulty_lines, line) > 0;
    if (faulty) canvas().AddRectFilled({low.x, y}, {high.x, y + ImGui::GetFontSize()}, with_alpha(color::error, 44));
    draw_text(std::to_string(line), {left, y}, {left + width - px(14), y + ImGui::GetFontSize()},
              faulty ? color::error : color::fill, 1);
  }
}

}  // namespace cellsmith::editor::ui
