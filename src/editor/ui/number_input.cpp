#include "editor/ui/number_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/clock.hpp"
#include "cellsmith/base/error.hpp"
#include "editor/model/number_expression.hpp"

namespace cellsmith::editor::ui {
namespace {

/// Maps values to the bar, 0 to 1, and back.
class Scale {
 public:
  explicit Scale(const NumberInput& spec) : bar_(spec.slider.value_or(spec.range)) {
    logarithmic_ = bar_.low > 0 && bar_.high / bar_.low >= 40;
    // Lengths in picture widths start at 0, and the smallest of them are the most used.
    rooted_ = bar_.low == 0 && bar_.high <= 0.25 && spec.range.low == 0;
    // A seed has no useful ends, and just counts up as it is dragged.
    endless_ = !logarithmic_ && bar_.high - bar_.low > 1e5;
    if (endless_) bar_ = {0, 30};
  }

  bool has_bar() const { return !endless_; }

  double share(double value) const {
    if (rooted_) return std::sqrt(value / bar_.high);
    return logarithmic_ ? std::log(value / bar_.low) / std::log(bar_.high / bar_.low)
                        : (value - bar_.low) / (bar_.high - bar_.low);
  }

  /// Rounded to about what one pixel of dragging can tell apart.
  double value(double share, bool fine) const {
    double exact = rooted_ ? share * share * bar_.high : bar_.low + share * (bar_.high - bar_.low);
    if (logarithmic_) exact = bar_.low * std::pow(bar_.high / bar_.low, share);
    double size = logarithmic_ ? exact : bar_.high - bar_.low;
    if (rooted_) size = std::max(10 * exact, 0.01);
    const double per_unit = std::pow(10, (fine ? 3 : 2) - std::floor(std::log10(size)));
    return std::round(exact * per_unit) / per_unit;
  }

  /// What an arrow key adds to a value: 1, 2 or 5 times a power of ten, and about a hundredth of the bar there.
  double step_at(double value) const {
    double rough = (bar_.high - bar_.low) / 100;
    if (logarithmic_) rough = value / 25;
    if (rooted_) rough = std::max(value, bar_.high / 100) / 25;
    const double power = std::pow(10, std::floor(std::log10(std::max(rough, 1e-9))));
    return power * (rough < 1.5 * power ? 1 : rough < 3.5 * power ? 2 : rough < 7.5 * power ? 5 : 10);
  }

 private:
  Interval bar_;
  bool logarithmic_ = false;
  bool rooted_ = false;
  bool endless_ = false;
};

double tidy(double value, const NumberInput& spec) {
  if (!spec.whole) return std::clamp(value, spec.range.low, spec.range.high);
  return std::clamp(std::round(value), std::ceil(spec.range.low), spec.range.high);
}

std::string with_unit(double value, const NumberInput& spec) {
  return format_number(value).append(suffix_of(unit_named_in(spec.help)));
}

/// A line of small type that points at the last item from above, where it hides nothing that Tab goes on to.
void draw_bubble(const std::string& words, bool fault) {
  if (!in_front() || !ImGui::IsItemVisible()) return;
  context().fonts.require(words);
  ImFont* font = context().fonts.small();
  const float wrap = px(280);
  const glm::vec2 size = glm::vec2(font->CalcTextSizeA(font_size(font), FLT_MAX, wrap, words.c_str())) + px(18, 10);
  const glm::vec2 tip(std::round((item_min().x + item_max().x) / 2), item_min().y - px(3));
  const float left = std::min(std::max(tip.x - size.x / 2, px(4)), ImGui::GetIO().DisplaySize.x - size.x - px(4));
  const glm::vec2 low(std::round(left), tip.y - px(5) - size.y);
  const ImU32 ground = fault ? color::error : color::fill;
  ImDrawList& front = *ImGui::GetForegroundDrawList();
  front.AddRectFilled(low, low + size, ground, px(5));
  front.AddTriangleFilled(tip, tip + px(-6, -6), tip + px(6, -6), ground);
  front.AddText(font, font_size(font), low + px(9, 5), fault ? color::well : color::text, words.c_str(), nullptr, wrap);
}

void start_typing(ImGuiID id, std::string text) {
  context().typing = {.input = id, .text = std::move(text), .starts = true};
  context().events.wait_for_caret();
}

double evaluated(const std::string& text, const NumberInput& spec, double value) {
  return evaluate_number(text, {value, spec.slider.value_or(spec.range), spec.whole, unit_named_in(spec.help)});
}

/// Takes a text as the value, or else keeps it with the reason why not. Returns whether it was taken.
bool accept(ImGuiID id, const std::string& text, const NumberInput& spec, double& value) {
  Refusal& refusal = context().refusal;
  try {
    value = tidy(evaluated(text, spec, value), spec);
    if (refusal.input == id) refusal = {};
    return true;
  } catch (const Error& error) {
    refusal = {id, text, error.what(), value, now()};
    return false;
  }
}

/// Says what Enter would make of a text, where that is not plain from the text.
void draw_outcome(const std::string& text, const NumberInput& spec, double value) {
  try {
    const double exact = evaluated(text, spec, value);
    const double taken = tidy(exact, spec);
    const char* limit = exact > spec.range.high ? ", the most" : exact < spec.range.low ? ", the least" : "";
    if (taken != exact || text.find_first_not_of("0123456789.", text.starts_with('-') ? 1 : 0) != std::string::npos)
      draw_bubble("= " + with_unit(taken, spec) + limit, false);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): half of an expression is no mistake yet.
  }
}

/// The input while it takes text. It has an id of its own, so that ImGui starts it afresh.
void take_text(const NumberInput& spec, double& value) {
  Typing& typing = context().typing;
  Refusal& refusal = context().refusal;
  typing.drawn = true;
  const std::string id = "##typing " + std::string(spec.name);
  if (std::exchange(typing.starts, false)) focus_next_input();
  ImGui::SetNextItemWidth(spec.width);
  ImGui::InputText(id.c_str(), &typing.text, ImGuiInputTextFlags_AutoSelectAll);
  context().fonts.require(typing.text);
  landmark(spec.name);
  tab_stop(spec.name, Role::number);
  if (refusal.input == typing.input && refusal.text != typing.text) refusal = {};
  if (refusal.input != typing.input) draw_outcome(typing.text, spec, value);
  if (!ImGui::IsItemDeactivated()) return;
  const Typing typed = std::exchange(typing, {});
  if (key_pressed(ImGuiKey_Escape) || typed.text.empty()) {
    if (refusal.input == typed.input) refusal = {};
  } else if (!accept(typed.input, typed.text, spec, value) && enter_pressed()) {
    start_typing(typed.input, typed.text);
  }
}

/// Marks the last item, whose text was refused. The reason shows for a while, and whenever the item is looked at.
void draw_refusal(const NumberInput& spec, bool looked_at) {
  constexpr double seconds_shown = 5;
  const Refusal& refusal = context().refusal;
  landmark(std::string(spec.name) + " refused");
  draw_outline(item_min(), item_max(), color::error, px(4), px(3) / 2);
  if (looked_at || now() < refusal.time + seconds_shown)
    draw_bubble(refusal.reason + " It stays at " + with_unit(refusal.value, spec) + ".", true);
}

void step(const Keys& keys, const NumberInput& spec, const Scale& scale, double& value) {
  const Interval bar = spec.slider.value_or(spec.range);
  if (keys.end != 0 && scale.has_bar()) value = tidy(keys.end > 0 ? bar.high : bar.low, spec);
  const int steps = keys.arrow.x - keys.arrow.y - 10 * keys.page;
  if (steps == 0) return;
  const double size = spec.whole ? 1 : scale.step_at(value) / (keys.fine ? 10 : 1);
  value = tidy(std::round((value + steps * size) * 1e9) / 1e9, spec);
}

void drag(const NumberInput& spec, const Scale& scale, double& value) {
  Context& state = context();
  if (ImGui::IsItemActivated()) {
    state.dragged = scale.share(value);
    state.drag_started = false;
  }
  if (ImGui::IsItemActive() && (state.drag_started || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3)))) {
    const bool fine = ImGui::GetIO().KeyShift;
    const float moved = state.drag_started ? mouse_delta().x : ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x;
    state.drag_started = true;
    state.dragged += moved / std::max(spec.width, px(160)) * (fine ? 0.1 : 1);
    state.dragged = std::clamp(state.dragged, scale.share(spec.range.low), scale.share(spec.range.high));
    if (moved != 0) value = tidy(scale.value(state.dragged, fine || spec.whole), spec);
  }
}

}  // namespace

bool number_input(const NumberInput& spec, double& value) {
  Context& state = context();
  const double before = value;
  const std::string name(spec.name);
  const ImGuiID id = ImGui::GetID(name.c_str());
  if (state.refusal.input == id && state.refusal.value != value) state.refusal = {};
  if (state.typing.input == id) {
    take_text(spec, value);
    if (state.refusal.input == id) draw_refusal(spec, true);
    return value != before;
  }

  const Scale scale(spec);
  const bool released = ImGui::InvisibleButton(name.c_str(), {std::max(spec.width, 1.0F), ImGui::GetFrameHeight()});
  landmark(spec.name);
  const Keys keys = tab_stop(spec.name, Role::number);
  drag(spec, scale, value);
  step(keys, spec, scale, value);
  if (const char* pasted = keys.pasted ? ImGui::GetClipboardText() : nullptr) accept(id, pasted, spec, value);
  if ((released && !state.drag_started) || keys.pressed || keys.typed || keys.removed)
    start_typing(id, state.refusal.input == id ? state.refusal.text : fmt::format("{}", value));

  const bool active = ImGui::IsItemActive();
  const bool hot = active || ImGui::IsItemHovered();
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  draw_ground(hot ? color::hover : color::control);
  if (scale.has_bar()) {
    const float end = item_min().x + spec.width * static_cast<float>(std::clamp(scale.share(value), 0.0, 1.0));
    canvas().PushClipRect(item_min(), {std::round(end), item_max().y}, true);
    draw_ground(active ? color::accent_dim : color::fill);
    canvas().PopClipRect();
  }
  draw_text(with_unit(value, spec), item_min(), item_max(), color::text, 0.5F);
  if (state.refusal.input == id) {
    draw_refusal(spec, hot || keys.focused);
  } else {
    tooltip(spec.help, "Drag, with Shift for fine steps, or click to type a number, 1/4 or 50%. Right-click for more.");
  }
  return value != before;
}

std::string format_number(double value) {
  if (std::abs(value) >= 0.01) return fmt::format("{}", std::round(value * 1e4) / 1e4);
  std::string digits = fmt::format("{:.5f}", std::round(value * 1e5) / 1e5 + 0.0);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

}  // namespace cellsmith::editor::ui
