#include "editor/ui/form.hpp"

#include <algorithm>
#include <cmath>

#include "editor/ui/value_input.hpp"

namespace cellsmith::editor::ui {
namespace {

/// Whether the heading that was just drawn is open, after any click on it.
bool fold_state(bool clicked, bool open_at_first) {
  bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetItemID(), open_at_first);
  open = (open != clicked) || context().outline.wants_open();
  return open || context().outline.recording();
}

/// Measured from the window, so that controls line up inside cards and out.
float control_column() {
  return ImGui::GetWindowPos().x + std::min(std::round(0.37F * ImGui::GetWindowWidth()), px(150));
}

}  // namespace

float row_label(std::string_view label, std::string_view help) {
  context().outline.label(label, help);
  ImGui::Dummy({control_column() - cursor().x, ImGui::GetFrameHeight()});
  draw_text(label, item_min(), item_max() - px(4, 0), color::label);
  tooltip(help);
  ImGui::SameLine(0, 0);
  return available().x;
}

void row_note(std::string_view name, std::string_view words, std::string_view help) {
  const float indent = control_column() - cursor().x;
  ImGui::Dummy({available().x, px(14)});
  landmark(name);
  draw_text(words, item_min() + glm::vec2(indent, -px(2)), item_max(), color::accent, 0.5F, context().fonts.small());
  tooltip(help);
}

bool parameter_row(const Parameter& parameter, Value& value, bool whole_cells, Third* third) {
  // A curve needs the whole width, and uses right-clicks itself.
  if (std::holds_alternative<Curve>(value)) return value_input(parameter, value, available().x);
  const Row row = setting_row(parameter, value, {}, third);
  const float third_width = third != nullptr ? std::floor((row.width - px(8)) / 3) : 0;
  bool changed = value_input(parameter, value, row.width - (third != nullptr ? third_width + px(4) : 0), whole_cells);
  if (third != nullptr) {
    ImGui::SameLine(0, px(4));
    changed |= value_input(third->parameter, third->value, third_width);
  }
  if (row.reset) value = *row.reset;
  return changed || row.reset;
}

void settings_rows(const Operator& described, const Settings& shown, Settings& settings,
                   const std::function<void(const Parameter&)>& layer_row) {
  for (const Parameter& parameter : described.parameters) {
    if (!offered(parameter) || !parameter.applies.holds(shown) || parameter.form == Form::image) continue;
    if (parameter.form == Form::layer) {
      if (layer_row) layer_row(parameter);
      continue;
    }
    Value value = shown.at(parameter.key);
    if (parameter_row(parameter, value)) settings[parameter.key] = value;
  }
}

bool section(std::string_view title, std::string_view help, bool* enabled, bool open_at_first) {
  space(2);
  canvas().AddRectFilled(cursor(), cursor() + glm::vec2(available().x, 1), color::control);
  space(2);
  const std::string name(title);
  const bool usable = enabled == nullptr || *enabled;
  context().outline.heading(title, help);
  const bool clicked = hit_area(title, {available().x - px(34), ImGui::GetFrameHeight()}).pressed;
  const ImGuiID id = ImGui::GetItemID();
  const bool open = fold_state(clicked && usable, open_at_first) && usable;
  draw_icon(open ? Icon::down : Icon::right, {item_min().x + px(5), (item_min().y + item_max().y) / 2},
            usable ? color::label : color::fill);
  draw_text(title, item_min() + px(18, 0), item_max(), usable ? color::text : color::faint, 0, context().fonts.bold());
  tooltip(help);
  if (enabled == nullptr) return open;
  ImGui::SameLine(0, px(4));
  if (checkbox(name + " switch", help, *enabled) || (clicked && !usable)) {
    *enabled = !usable;
    ImGui::GetStateStorage()->SetBool(id, true);
  }
  return open;
}

Card::Card() : corner_(cursor()), width_(available().x) {
  // The ground's height is known only at the end, so it goes on a layer of its own beneath.
  layers_.Split(&canvas(), 2);
  layers_.SetCurrentChannel(&canvas(), 1);
  ImGui::SetCursorScreenPos(corner_ + px(0, 4));
  ImGui::Indent(px(8));
  ImGui::GetCurrentWindow()->ContentRegionRect.Max.x -= px(8);
}

Card::~Card() {
  ImGui::GetCurrentWindow()->ContentRegionRect.Max.x += px(8);
  ImGui::Unindent(px(8));
  layers_.SetCurrentChannel(&canvas(), 0);
  canvas().AddRectFilled(corner_, {corner_.x + width_, cursor().y}, color::card, px(6));
  canvas().AddRect(corner_, {corner_.x + width_, cursor().y}, color::control, px(6));
  layers_.Merge(&canvas());
  space(0);
}

CardHeading card_heading(std::string_view title, std::string_view detail, std::string_view help, bool foldable,
                         bool open_at_first) {
  const float side = ImGui::GetFrameHeight();
  const glm::vec2 end = cursor() + glm::vec2(available().x, side);
  const bool hovered = context().focus.lies_in(cursor(), end) || pointer_in(cursor(), end);
  context().outline.heading(title, help);
  const bool clicked = hit_area("heading", {available().x - (hovered ? 3 * side : side), side}).pressed;
  if (context().unfolding == context().scope) {
    context().unfolding.clear();
    ImGui::GetStateStorage()->SetBool(ImGui::GetItemID(), true);
  }
  CardHeading heading{fold_state(clicked && foldable, open_at_first), CardAction::none};
  glm::vec2 low = item_min();
  if (foldable) {
    draw_icon(heading.open ? Icon::down : Icon::right, {low.x + px(5), low.y + side / 2}, color::label);
    low.x += px(18);
  }
  draw_text(title, low, item_max(), color::text);
  draw_text(detail, low + glm::vec2(text_width(title) + px(8), 0), item_max(), color::faint, 0,
            context().fonts.small());
  tooltip(help);
  const auto offer = [&](const char* name, Icon icon, const char* purpose, CardAction action) {
    ImGui::SameLine(0, 0);
    if (icon_button(name, icon, purpose)) heading.action = action;
  };
  if (hovered) offer("earlier", Icon::up, "Does this one sooner.", CardAction::move_up);
  if (hovered) offer("later", Icon::down, "Does this one later.", CardAction::move_down);
  offer("remove", Icon::close, "Removes it.", CardAction::remove);
  return heading;
}

}  // namespace cellsmith::editor::ui
