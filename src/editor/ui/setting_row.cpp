#include "editor/ui/setting_row.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/words.hpp"
#include "document/driven_setting.hpp"
#include "editor/model/setting_names.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor::ui {
namespace {

SettingHost*& innermost_host() {
  static SettingHost* host = nullptr;
  return host;
}

std::vector<SettingPart> parts_of(const Parameter& parameter, const Value& value, const Third* third) {
  const SettingHost* host = SettingHost::current();
  const auto key_of_row = [&](const Parameter& shown) { return host != nullptr ? host->key_of(shown.key) : ""; };
  const std::string key = key_of_row(parameter);
  const bool three_counts = std::holds_alternative<CellCount>(value) && number_list(value).count == 3;
  std::vector<SettingPart> parts{{three_counts ? "All" : "Both", key}};
  if (number_list(value).count != 2 && !three_counts) return parts;
  for (const char* word : pair_words(parameter.key))
    parts.push_back({label_from_key(word), fmt::format("{}.{}", key, parts.size() - 1)});
  if (three_counts || third != nullptr)
    parts.push_back({"Deep", third != nullptr ? key_of_row(third->parameter) : key + ".2"});
  return parts;
}

enum class ResetTo { opened, factory };

/// What a setting can go back to. One that was not there when the document was opened goes to its default.
struct ResetValues {
  std::optional<Value> opened;
  std::optional<Value> factory;

  const std::optional<Value>& at(ResetTo to) const { return to == ResetTo::opened && opened ? opened : factory; }
};

ResetValues reset_values_of(const Parameter& parameter, const Value& current,
                            const std::function<bool(const Value&)>& accepts) {
  SettingHost* host = SettingHost::current();
  ResetValues values{host != nullptr ? host->opened_value(host->key_of(parameter.key)) : std::nullopt,
                     parameter.initial};
  for (std::optional<Value>* value : {&values.opened, &values.factory}) {
    if (*value &&
        ((*value)->index() != current.index() || parameter.objection(**value) || (accepts && !accepts(**value))))
      value->reset();
  }
  return values;
}

/// The ways back of a row's setting, and of its third number.
class Resets {
 public:
  Resets(const Parameter& parameter, const Value& current, const std::function<bool(const Value&)>& accepts,
         Third* third)
      : current_(current), values_(reset_values_of(parameter, current, accepts)), third_(third) {
    if (third != nullptr) third_values_ = reset_values_of(third->parameter, third->value, {});
  }

  bool changes(ResetTo to) const {
    return values_.at(to).value_or(current_) != current_ ||
           (third_ != nullptr && third_values_.at(to).value_or(third_->value) != third_->value);
  }

  std::optional<Value> take(ResetTo to) const {
    if (third_ != nullptr) third_->value = third_values_.at(to).value_or(third_->value);
    return values_.at(to);
  }

  std::optional<Value> draw_items() const {
    std::optional<Value> picked;
    const auto offer = [&](const char* label, ResetTo to, const char* help) {
      if (menu_item(label, text_of(to), false, changes(to))) picked = take(to);
      tooltip(help);
    };
    offer("Reset", ResetTo::opened, "Goes back to the value that was opened.");
    if (values_.opened && values_.factory)
      offer("Reset to default", ResetTo::factory, "Goes back to the factory value, which a new one has.");
    return picked;
  }

 private:
  std::string text_of(ResetTo to) const {
    const std::optional<Value>& value = values_.at(to);
    const std::optional<Value>& third_value = third_values_.at(to);
    return (value ? value_text(*value) : "") + (third_value ? ", " + value_text(*third_value) : "");
  }

  const Value& current_;
  ResetValues values_;
  Third* third_;
  ResetValues third_values_;
};

}  // namespace

SettingHost::SettingHost() : outer_(std::exchange(innermost_host(), this)), scope_length_(context().scope.size()) {}

SettingHost::~SettingHost() { innermost_host() = outer_; }

SettingHost* SettingHost::current() { return innermost_host(); }

std::string SettingHost::key_of(std::string_view name) const {
  std::string key = context().scope.substr(scope_length_);
  std::ranges::replace(key, '/', '.');
  return key.append(name);
}

Domain rows_domain() { return innermost_host() != nullptr ? innermost_host()->domain() : Domain::plane; }

Row setting_row(const Parameter& parameter, const Value& current, const std::function<bool(const Value&)>& accepts,
                Third* third) {
  const glm::vec2 corner = cursor();
  const glm::vec2 end = corner + glm::vec2(available().x, ImGui::GetFrameHeight());
  Row row{row_label(label_from_key(parameter.key), parameter.help)};
  const glm::vec2 input = cursor();
  SettingHost* host = SettingHost::current();
  const std::vector<SettingPart> parts = parts_of(parameter, current, third);
  const auto is_free = [&] {
    return host == nullptr ||
           std::ranges::all_of(parts, [&](const SettingPart& part) { return host->driver_of(part.key).empty(); });
  };

  if (pointer_in(corner, end) && is_free()) {
    if (const Resets resets(parameter, current, accepts, third); resets.changes(ResetTo::opened)) {
      ImGui::SetCursorScreenPos(input - glm::vec2(ImGui::GetFrameHeight() + px(2), 0));
      canvas().AddRectFilled(cursor(), cursor() + ImGui::GetFrameHeight(), color::card, px(4));
      if (const Unreachable by_the_menu;
          icon_button("reset " + parameter.key, Icon::reset, "Resets it to the value that was opened."))
        row.reset = resets.take(ResetTo::opened);
      ImGui::SameLine(0, px(2));
    }
  }
  if (!begin_menu_of(parameter.key, corner, end)) return row;
  const Resets resets(parameter, current, accepts, third);
  {
    const Scope scope("menu");
    // Asked first, because an item that is picked closes the popup.
    const float opened_at = ImGui::GetMousePosOnOpeningCurrentPopup().x;
    if (is_free()) row.reset = resets.draw_items();
    const float along = std::min((opened_at - input.x) / (end.x - input.x), 0.99F);
    const auto pointed = static_cast<int>(std::ceil(std::max(along, 0.0F) * static_cast<float>(parts.size() - 1)));
    if (host != nullptr) host->draw_menu(parts, pointed);
  }
  ImGui::EndPopup();
  return row;
}

bool begin_menu_of(std::string_view name, glm::vec2 low, glm::vec2 high) {
  const std::string popup = std::string(name) + " menu";
  if (pointer_in(low, high) && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup(popup.c_str());
  return ImGui::BeginPopup(popup.c_str());
}

bool driven_value(std::string_view name, const Value& value, float width) {
  SettingHost* host = SettingHost::current();
  const std::string control = host != nullptr ? host->driver_of(host->key_of(name)) : "";
  if (!control.empty()) control_link(name, control, value_text(value), width);
  return !control.empty();
}

void control_link(std::string_view name, const std::string& control, std::string_view shown, float width) {
  const std::string id = std::string(name) + " control";
  const bool pressed = hit_area(id, {width, ImGui::GetFrameHeight()}).pressed;
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  draw_ground(hovered ? color::control : color::card);
  draw_outline(item_min(), item_max(), hovered ? color::accent : color::accent_dim, px(4), 1);
  draw_icon(Icon::link, {item_min().x + px(14), (item_min().y + item_max().y) / 2}, color::accent);
  const glm::vec2 low = item_min() + px(27, 0);
  const glm::vec2 high = item_max() - px(8, 0);
  draw_text(shown, low, high, color::label, 1);
  if (const float room = high.x - low.x - text_width(shown) - px(6); room > px(32))
    draw_text(label_from_key(control), low, {low.x + room, high.y}, color::accent);
  tooltip(fmt::format("The control {} drives this.", in_quotes(control)),
          "Click to go to it. Right-click to release the setting.");
  if (pressed) SettingHost::current()->show_control(control);
}

std::string value_text(const Value& value) {
  if (const auto* on = std::get_if<bool>(&value)) return *on ? "on" : "off";
  const NumberList list = number_list(value);
  if (list.count == 3 && value == value_of_color(color_of_value(value))) return to_hex(color_of_value(value));
  if (const auto* words = std::get_if<std::string>(&value); words != nullptr && list.count == 0)
    return words->size() <= 24 ? *words : "";
  std::vector<std::string> numbers(list.count);
  for (int i = 0; i < list.count; ++i) numbers[i] = format_number(list.numbers[i]);
  return fmt::format("{}", fmt::join(numbers, ", "));
}

}  // namespace cellsmith::editor::ui
