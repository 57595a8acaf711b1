#include "editor/ui/menus.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

namespace cellsmith::editor::ui {
namespace {

std::optional<Picked> stepped_choice(const Keys& keys, const std::vector<ChoiceGroup>& groups, const Choice& current) {
  std::vector<Picked> all;
  for (const ChoiceGroup& group : groups) {
    for (int i = 0; i < std::ssize(group.choices); ++i) all.push_back({i, group.choices[i].name});
  }
  const auto found = std::ranges::find(all, current.name, &Picked::name);
  const int before = found == all.end() ? -1 : static_cast<int>(found - all.begin());
  const int after = keys.stepped(before, static_cast<int>(all.size()));
  return after == before ? std::nullopt : std::optional(all[after]);
}

Keys dropdown_box(std::string_view name, std::string_view help, const Choice& current, float width) {
  const Keys keys = hit_area(name, {width, ImGui::GetFrameHeight()}, Role::list);
  draw_ground(ImGui::IsItemHovered() ? color::hover : color::control);
  draw_text(current.name, item_min() + px(8, 0), item_max() - px(22, 0), color::text);
  draw_icon(Icon::down, {item_max().x - px(13), (item_min().y + item_max().y) / 2}, color::label);
  tooltip(help, current.help);
  return keys;
}

/// Opens below the last item, unless only above it is there room. A `wide` one ends at its right side.
bool begin_list(const std::string& popup, size_t rows, bool wide) {
  if (!ImGui::IsPopupOpen(popup.c_str())) return false;
  const float height = static_cast<float>(rows) * ImGui::GetFrameHeight() + px(24);
  const bool below = item_max().y + height < ImGui::GetIO().DisplaySize.y || item_min().y < height;
  ImGui::SetNextWindowPos({wide ? item_max().x : item_min().x, below ? item_max().y + px(2) : item_min().y - px(2)},
                          ImGuiCond_Always, {wide ? 1.0F : 0.0F, below ? 0.0F : 1.0F});
  ImGui::SetNextWindowSizeConstraints({item_max().x - item_min().x, 0},
                                      {FLT_MAX, below ? ImGui::GetIO().DisplaySize.y - item_max().y - px(8) : FLT_MAX});
  return ImGui::BeginPopup(popup.c_str());
}

std::optional<Picked> pick_from_group(const std::vector<Choice>& choices, const std::string& current) {
  const auto marked = static_cast<int>(std::ranges::find(choices, current, &Choice::name) - choices.begin());
  const std::optional<int> index = pick_from(choices, marked);
  return index ? std::optional(Picked{*index, choices[*index].name}) : std::nullopt;
}

std::optional<Picked> pick_from_columns(const std::vector<ChoiceGroup>& groups, const std::string& current) {
  std::optional<Picked> picked;
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(8, 0));
  const bool begun = ImGui::BeginTable("groups", static_cast<int>(groups.size()));
  ImGui::PopStyleVar();
  if (!begun) return picked;
  const float widest = 0.7F * ImGui::GetIO().DisplaySize.x / static_cast<float>(groups.size());
  for (const ChoiceGroup& group : groups) {
    float width = px(92);
    for (const Choice& choice : group.choices)
      width = std::max(width, std::min(text_width(choice.name) + px(18), widest));
    ImGui::TableSetupColumn(group.title.c_str(), ImGuiTableColumnFlags_WidthFixed, width);
  }
  for (const ChoiceGroup& group : groups) {
    ImGui::TableNextColumn();
    text(group.title, color::faint, context().fonts.small());
    if (std::optional<Picked> own = pick_from_group(group.choices, current)) picked = std::move(own);
  }
  ImGui::EndTable();
  return picked;
}

}  // namespace

bool dropdown(std::string_view name, std::string_view help, std::span<const Choice> choices, int& chosen, float width) {
  const std::string popup = std::string(name) + " list";
  const Choice current = chosen >= 0 && chosen < std::ssize(choices) ? choices[chosen] : Choice();
  const int before = chosen;
  const Keys keys = dropdown_box(name, help, current, width);
  if (keys.pressed) ImGui::OpenPopup(popup.c_str());
  // The arrows stop short of the choices at the end that open a dialog.
  const auto plain = std::ranges::find_if(choices, [](const Choice& choice) { return choice.name.ends_with("…"); });
  chosen = keys.stepped(chosen, static_cast<int>(plain - choices.begin()));
  if (!begin_list(popup, choices.size(), false)) return chosen != before;
  {
    const Scope scope(name);
    chosen = pick_from(choices, chosen).value_or(chosen);
  }
  ImGui::EndPopup();
  return chosen != before;
}

std::optional<Picked> dropdown(std::string_view name, std::string_view help, const Choice& current, float width,
                               const std::function<std::vector<ChoiceGroup>()>& list) {
  const std::string popup = std::string(name) + " list";
  std::vector<ChoiceGroup>& groups = context().listed;
  const Keys keys = dropdown_box(name, help, current, width);
  if (keys.steers()) return stepped_choice(keys, list(), current);
  if (keys.pressed) {
    groups = list();
    ImGui::OpenPopup(popup.c_str());
  }
  const bool columns = groups.size() > 1;
  size_t rows = 0;
  for (const ChoiceGroup& group : groups) rows = std::max(rows, group.choices.size() + (columns ? 1 : 0));
  if (groups.empty() || !begin_list(popup, rows, columns)) return std::nullopt;
  std::optional<Picked> picked;
  {
    const Scope scope(name);
    picked = columns ? pick_from_columns(groups, current.name) : pick_from_group(groups.front().choices, current.name);
  }
  ImGui::EndPopup();
  return picked;
}

std::optional<int> pick_from(std::span<const Choice> choices, int current) {
  std::optional<int> picked;
  for (int i = 0; i < std::ssize(choices); ++i) {
    ImGui::PushID(i);
    if (menu_item(choices[i].name, {}, i == current)) picked = i;
    tooltip(choices[i].help);
    ImGui::PopID();
  }
  return picked;
}

bool menu_item(std::string_view label, std::string_view shortcut, bool checked, bool enabled) {
  const std::string id = "##" + std::string(label);
  const float width =
      std::min(text_width(label), px(420)) + (shortcut.empty() ? px(24) : text_width(shortcut) + px(36));
  const float height = ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.y;
  const glm::vec2 low = cursor();
  const glm::vec2 high = low + glm::vec2(std::max(width, available().x), height);
  const ImGuiSelectableFlags flags =
      (enabled ? 0 : ImGuiSelectableFlags_Disabled) | static_cast<int>(ImGuiSelectableFlags_SpanAvailWidth);
  context().focus.prefers_next |= checked;
  const Unreachable greyed(!enabled);
  const Keys keys = tab_stop(label, Role::item, low - px(1, 0), high + px(1, 0));
  const bool pressed = ImGui::Selectable(id.c_str(), keys.focused, flags, {width, height}) || keys.pressed;
  if (keys.pressed) ImGui::CloseCurrentPopup();
  landmark(label);
  draw_text(label, low, high, !enabled ? color::faint : checked ? color::accent : color::text);
  draw_text(shortcut, low, high, color::faint, 1);
  if (checked && shortcut.empty()) draw_icon(Icon::check, {high.x - px(6), (low.y + high.y) / 2}, color::accent);
  if (key_pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  return pressed;
}

}  // namespace cellsmith::editor::ui
