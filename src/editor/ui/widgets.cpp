#include "editor/ui/widgets.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "cellsmith/document/limits.hpp"

namespace cellsmith::editor::ui {
namespace {

ImU32 ground_of(Look look, bool hovered) {
  switch (look) {
    case Look::primary: return hovered ? color::accent_hover : color::accent;
    case Look::selected: return color::fill;
    case Look::quiet: return hovered ? color::control : color::none;
    case Look::normal: break;
  }
  return hovered ? color::hover : color::control;
}

}  // namespace

Keys hit_area(std::string_view name, glm::vec2 size, Role role) {
  const bool clicked = ImGui::InvisibleButton(std::string(name).c_str(), {std::max(size.x, 1.0F), size.y});
  landmark(name);
  Keys keys = tab_stop(name, role);
  // A canvas takes a click to mean its place, which Enter has not.
  keys.pressed |= clicked && role != Role::canvas;
  return keys;
}

void tooltip(std::string_view help, std::string_view hint) {
  const bool asked = context().focus.explaining() && context().focus.lies_in(item_min(), item_max());
  const bool pointed = context().pointer_rests() && !ImGui::IsAnyItemActive() &&
                       ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled);
  if (help.empty() || !(asked || pointed)) return;
  if (asked) {
    const glm::bvec2 far_side = glm::greaterThan(item_min(), 0.6F * glm::vec2(ImGui::GetIO().DisplaySize));
    ImGui::SetNextWindowPos(glm::mix(glm::vec2(item_min().x, item_max().y + px(8)),
                                     glm::vec2(item_max().x, item_min().y - px(8)), far_side),
                            ImGuiCond_Always, glm::vec2(far_side));
  }
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(330));
  text(help);
  if (!hint.empty()) text(hint, color::faint, context().fonts.small());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

void draw_ground(ImU32 tint) { canvas().AddRectFilled(item_min(), item_max(), ImGui::GetColorU32(tint), px(4)); }

void draw_progress(glm::vec2 low, glm::vec2 high, double share) {
  canvas().AddRectFilled(low, high, color::control, px(2));
  canvas().AddRectFilled(low, {glm::mix(low.x, high.x, static_cast<float>(share)), high.y}, color::accent, px(2));
}

float button_width(const Button& spec) { return text_width(spec.label) + px(spec.icon == Icon::none ? 22 : 42); }

bool button(const Button& spec) {
  if (!context().outline.labelled()) context().outline.label(spec.label, spec.help);
  const bool pressed =
      hit_area(spec.label, {spec.width > 0 ? spec.width : button_width(spec), ImGui::GetFrameHeight()}).pressed;
  const bool hovered = ImGui::IsItemHovered();
  draw_ground(ground_of(spec.look, hovered));
  const ImU32 ink = spec.look == Look::primary             ? color::well
                    : spec.look == Look::quiet && !hovered ? color::label
                                                           : color::text;
  glm::vec2 low = item_min();
  glm::vec2 high = item_max();
  if (spec.icon != Icon::none) {
    const float start = (low.x + high.x - button_width(spec)) / 2;
    draw_icon(spec.icon, {std::round(start) + px(17), (low.y + high.y) / 2}, ink);
    low.x += px(20);
  }
  draw_text(spec.label, low, high, ink, 0.5F, spec.look == Look::primary ? context().fonts.bold() : nullptr);
  tooltip(spec.help);
  return pressed;
}

bool icon_button(std::string_view name, Icon icon, std::string_view help, bool lit) {
  const bool pressed = hit_area(name, glm::vec2(ImGui::GetFrameHeight())).pressed;
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) draw_ground(color::hover);
  draw_icon(icon, (item_min() + item_max()) / 2.0F, lit ? color::accent : hovered ? color::text : color::label);
  tooltip(help);
  return pressed;
}

bool icon_toggle(std::string_view name, Icon icon, std::string_view help, bool& value) {
  const bool pressed = icon_button(name, icon, help, value);
  value ^= pressed;
  return pressed;
}

bool checkbox(std::string_view name, std::string_view help, bool& value) {
  const bool pressed = hit_area(name, {px(30), ImGui::GetFrameHeight()}).pressed;
  value ^= pressed;
  const float middle = (item_min().y + item_max().y) / 2;
  const ImU32 track = value ? color::accent : ImGui::IsItemHovered() ? color::fill : color::hover;
  canvas().AddRectFilled({item_min().x, middle - px(8)}, {item_max().x, middle + px(8)}, ImGui::GetColorU32(track),
                         px(8));
  canvas().AddCircleFilled({value ? item_max().x - px(8) : item_min().x + px(8), middle}, px(6),
                           value ? color::panel : color::label, 20);
  tooltip(help);
  return pressed;
}

float segment_width(const Choice& choice) { return text_width(choice.name) + px(19); }

bool segments(std::span<const Choice> choices, int& chosen, float width) {
  const auto count = static_cast<int>(choices.size());
  const float each = std::floor(width / static_cast<float>(count));
  float total = width;
  if (width == 0) {
    for (const Choice& choice : choices) total += segment_width(choice);
  }
  canvas().AddRectFilled(cursor(), cursor() + glm::vec2(total, ImGui::GetFrameHeight()), color::card, px(4));
  const int before = chosen;
  // The row is one stop, named for its first choice.
  if (count > 0) {
    const Keys keys = tab_stop(choices.front().name + " tabs", Role::tabs, cursor(),
                               cursor() + glm::vec2(total, ImGui::GetFrameHeight()));
    chosen = keys.stepped(chosen, count);
  }
  const Unreachable one_by_one;
  for (int i = 0; i < count; ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const Look look = i == before ? Look::selected : Look::quiet;
    if (button({choices[i].name, choices[i].help, Icon::none, look, width == 0 ? segment_width(choices[i]) : each}))
      chosen = i;
  }
  return chosen != before;
}

bool text_input(std::string_view name, std::string_view help, std::string& value, float width) {
  const std::string id = "##" + std::string(name);
  // While the input is active ImGui holds the text, and gives it back on every frame.
  std::string draft = value;
  const ImGuiID own = ImGui::GetID(id.c_str());
  ImGui::SetNextItemWidth(width);
  text_stop(name);
  ImGui::InputText(id.c_str(), &draft, ImGuiInputTextFlags_AutoSelectAll);
  context().fonts.require(draft);
  landmark(name);
  tooltip(help);
  Typing& typing = context().typing;
  if (ImGui::IsItemActive()) {
    typing = {.input = own, .text = draft};
    return false;
  }
  if (typing.input != own) return false;
  const std::string typed = std::exchange(typing, {}).text;
  if (key_pressed(ImGuiKey_Escape) || typed == value || typed.size() > limits::text_bytes) return false;
  value = typed;
  return true;
}

void align_right(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, available().x - width));
}

void space(float height) { ImGui::Dummy({0, px(height)}); }

}  // namespace cellsmith::editor::ui
