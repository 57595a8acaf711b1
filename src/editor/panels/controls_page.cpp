#include "editor/panels/controls_page.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "document/control_edits.hpp"
#include "document/driven_setting.hpp"
#include "editor/panels/control_card.hpp"
#include "editor/ui/color_input.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor {
namespace {

Value as_setting(const ControlValue& value) {
  if (const auto* color = std::get_if<Color>(&value)) return value_of_color(*color);
  return std::holds_alternative<bool>(value) ? Value(std::get<bool>(value)) : Value(std::get<double>(value));
}

/// Gives a control's row what it had when it was opened, and its menu.
class ControlMenu : public ui::SettingHost {
 public:
  ControlMenu(const Inspector& panel, const ControlPlace& place, std::function<void()>& asked)
      : panel_(panel), place_(place), asked_(asked) {}

  std::optional<Value> opened_value(const std::string& /*key*/) override {
    return as_setting(panel_.opened.value_of(control()));
  }

  void draw_menu(std::span<const ui::SettingPart> /*parts*/, int /*pointed*/) override {
    Document& document = panel_.open.document;
    const auto move = [&](const char* label, std::optional<size_t> to) {
      if (ui::menu_item(label, {}, false, to.has_value()) && to)
        asked_ = [&document, from = place_.index, place = *to] { move_control(document, from, place); };
    };
    ImGui::Separator();
    if (ui::menu_item("Edit")) panel_.state.show_control(control().name, true);
    move("Move up", place_.above);
    move("Move down", place_.below);
    if (ui::menu_item("Delete")) asked_ = [&document, index = place_.index] { remove_control(document, index); };
    ui::tooltip("Removes the control. Its settings keep their values.");
  }

 private:
  const Control& control() const { return panel_.open.document.controls[place_.index]; }

  const Inspector& panel_;
  const ControlPlace& place_;
  std::function<void()>& asked_;
};

/// Returns the value that the user leaves it with.
ControlValue draw_control_input(const Control& control, float width) {
  ControlValue value = control.value;
  const float start = ui::cursor().x;
  if (auto* number = std::get_if<double>(&value)) {
    ui::number_input({control.name, control.help, control.range, {}, control.whole, width}, *number);
  } else if (auto* on = std::get_if<bool>(&value)) {
    ui::checkbox(control.name, control.help, *on);
  } else {
    const ui::Scope scope(control.name);
    ui::color_input(control.help, std::get<Color>(value), width);
  }
  ImGui::SameLine(0, std::max(0.0F, start + width - ui::item_max().x) + ui::px(2));
  return value;
}

void draw_control(const Inspector& panel, const ControlPlace& place, std::function<void()>& asked) {
  Document& document = panel.open.document;
  const Control& control = document.controls[place.index];
  InspectorState& state = panel.state;
  if (state.revealed_control == control.name) {
    state.revealed_control.clear();
    ImGui::SetScrollHereY(0.25F);
  }
  if (state.marked_control == control.name) {
    ui::canvas().AddRectFilled(ui::cursor() + ui::px(-6, 4),
                               ui::cursor() + glm::vec2(ui::px(-4), ImGui::GetFrameHeight() - ui::px(4)),
                               ui::color::accent);
  }
  ui::Row row{};
  {
    const ui::Scope scope(control.name);
    ControlMenu menu(panel, place, asked);
    // It has no factory value, and so its default is of no type that a control has.
    const Parameter parameter{.key = short_control_name(document, control.name),
                              .help = control.help,
                              .range = control.range,
                              .initial = Curve()};
    row = ui::setting_row(parameter, as_setting(control.value));
  }
  ControlValue value = draw_control_input(control, row.width - ImGui::GetFrameHeight() - ui::px(2));
  if (row.reset) value = panel.opened.value_of(control);
  if (value != control.value)
    asked = [&panel, name = control.name, value] { set_control(panel.open.document, name, value, panel.catalog); };

  const bool edited = state.edited_control == control.name;
  const ui::Scope scope(control.name);
  if (ui::icon_button("edit", edited ? ui::Icon::down : ui::Icon::right,
                      "Shows its name, its range and what it drives.", edited))
    state.edited_control = edited ? "" : control.name;
  if (edited) draw_control_card(panel, place, asked);
}

void draw_controls(const Inspector& panel, const std::vector<size_t>& listed, std::function<void()>& asked) {
  for (size_t i = 0; i < listed.size(); ++i) {
    ControlPlace place{listed[i]};
    if (i > 0) place.above = listed[i - 1];
    if (i + 1 < listed.size()) place.below = listed[i + 1];
    draw_control(panel, place, asked);
  }
}

void draw_introduction(const Inspector& panel) {
  const Document& document = panel.open.document;
  ImGui::Dummy({ui::available().x, ui::px(22)});
  ui::draw_text(document.controls.empty() ? "No controls yet"
                : document.name.empty()   ? panel.open.title()
                                          : document.name,
                ui::item_min(), ui::item_max(), ui::color::text, 0, ui::context().fonts.bold());
  const std::string_view words =
      document.controls.empty() ? std::string_view(
                                      "A control is a slider, a switch or a colour that drives any number of settings. "
                                      "Right-click a setting on another page, and choose Make a control.")
                                : document.description;
  if (!words.empty()) ui::paragraph(words, ui::color::faint, ui::context().fonts.small());
  ui::space(2);
}

}  // namespace

void draw_controls_of(const Inspector& panel, size_t group) {
  const Document& document = panel.open.document;
  std::vector<size_t> listed;
  for (size_t i = 0; i < document.controls.size(); ++i) {
    if (group_of_control(document, document.controls[i].name) == group) listed.push_back(i);
  }
  const ui::Scope scope("controls");
  if (listed.empty() || !ui::section("Controls", "The controls of this group.")) return;
  std::function<void()> asked;
  draw_controls(panel, listed, asked);
  if (asked) panel.attempt(asked);
}

void draw_controls_page(const Inspector& panel) {
  const ui::Scope scope("controls");
  Document& document = panel.open.document;
  std::map<std::optional<size_t>, std::vector<size_t>> sections;
  for (size_t i = 0; i < document.controls.size(); ++i)
    sections[group_of_control(document, document.controls[i].name)].push_back(i);

  draw_introduction(panel);
  // The rows refer into the document, so what they ask for is done after them.
  std::function<void()> asked;
  for (const auto& [group, listed] : sections) {
    bool unfolded = true;
    if (group) {
      Layer& layer = document.layers[*group];
      const ui::Scope group_scope("groups");
      ImGui::PushID(layer.name.c_str());
      const auto is_wanted = [&](size_t i) { return document.controls[i].name == panel.state.revealed_control; };
      const std::string title = label_from_key(layer.name);
      if (std::ranges::any_of(listed, is_wanted)) ImGui::GetStateStorage()->SetBool(ImGui::GetID(title.c_str()), true);
      // A control may be what shows the group, and must then stay in reach.
      const bool driven = std::ranges::count(layer.drives, "visible", &Drive::key) > 0;
      unfolded = ui::section(title, "The controls of this group.", driven ? nullptr : &layer.visible);
      ImGui::PopID();
    }
    if (unfolded) draw_controls(panel, listed, asked);
  }
  panel.state.naming_control = false;
  if (!asked) return;
  panel.state.marked_control.clear();
  panel.attempt(asked);
}

}  // namespace cellsmith::editor
