#include "editor/panels/control_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/control_edits.hpp"
#include "document/drives.hpp"
#include "editor/model/setting_names.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/gradient_editor.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/value_input.hpp"

namespace cellsmith::editor {
namespace {

/// The same line, through a point more between each two.
std::vector<Value> subdivided(const std::vector<Value>& to) {
  std::vector<Value> finer;
  const size_t steps = 2 * (to.size() - 1);
  for (size_t i = 0; i <= steps; ++i)
    finer.push_back(i % 2 == 0 ? to[i / 2] : value_along(to, static_cast<double>(i) / static_cast<double>(steps)));
  return finer;
}

class ControlCard {
 public:
  ControlCard(const Inspector& panel, const ControlPlace& place, std::function<void()>& asked)
      : panel_(panel),
        document_(panel.open.document),
        place_(place),
        control_(document_.controls[place.index]),
        asked_(asked) {}

  void draw() {
    const ui::Card card;
    draw_words();
    if (std::holds_alternative<double>(control_.value)) draw_slider();
    const size_t drives = count_drives(document_, control_.name);
    ui::space(0);
    ui::text(drives == 0 ? "Drives nothing: right-click a setting to add it" : "Drives", ui::color::faint,
             ui::context().fonts.small());
    size_t drawn = 0;
    for_each_drive(document_, panel_.catalog,
                   [&](Holder holder, const Control& control, const Drive& drive, const DrivenSetting& setting) {
                     if (&control != &control_) return;
                     const ui::Scope scope(std::to_string(drawn++));
                     draw_title(holder, drive);
                     draw_values(holder, drive, setting);
                   });
    draw_buttons();
  }

 private:
  void draw_words() {
    constexpr const char* name_help = "What the control is called, here and for --set.";
    const float width = ui::row_label("Name", name_help);
    if (panel_.state.naming_control) ui::focus_next_input();
    if (std::string name = control_.name; ui::text_input("name", name_help, name, width)) {
      asked_ = [&panel = panel_, index = place_.index, name] {
        rename_control(panel.open.document, index, name);
        panel.state.edited_control = panel.open.document.controls[index].name;
      };
    }
    constexpr const char* help = "Its tooltip.";
    ui::text_input("help", help, control_.help, ui::row_label("Help", help));
  }

  void draw_slider() {
    const Parameter ends{.key = "range",
                         .help = "The numbers at the slider's ends. What it does there is set below.",
                         .range{-1e6, 1e6}};
    Value range = glm::dvec2(control_.range.low, control_.range.high);
    const bool renumbered = ui::value_input(ends, range, ui::row_label("Range", ends.help));
    constexpr const char* help = "Stops only at whole numbers.";
    bool whole = control_.whole;
    ui::row_label("Whole", help);
    if (!ui::checkbox("whole", help, whole) && !renumbered) return;
    asked_ = [&panel = panel_, index = place_.index, pair = std::get<glm::dvec2>(range), whole] {
      set_control_range(panel.open.document, index, {pair.x, pair.y}, whole, panel.catalog);
    };
  }

  void ask_for_values(Holder holder, const Drive& drive, std::vector<Value> to) {
    asked_ = [&panel = panel_, holder, key = drive.key, values = std::move(to)] {
      set_drive_values(panel.open.document, holder, key, values, panel.catalog);
    };
  }

  void show_setting(Holder holder, std::string_view key) const {
    if (holder) panel_.open.select(*holder);
    panel_.state.page = page_of(holder, key);
    if (take_key_part(key) == "writes")
      ui::context().unfolding = fmt::format("inspector/writes/{}/", take_key_part(key));
  }

  void draw_title(Holder holder, const Drive& drive) {
    const float side = ImGui::GetFrameHeight();
    const glm::vec2 corner = ui::cursor();
    const glm::vec2 end = corner + glm::vec2(ui::available().x, side);
    if (ui::hit_area("setting", {ui::available().x - side, side}).pressed) show_setting(holder, drive.key);
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const std::string owner = holder ? document_.layers[*holder].name : "material";
    const float split = std::min(ui::text_width(owner), (ui::item_max().x - corner.x) / 2);
    ui::draw_text(owner, corner, {corner.x + split + 1, end.y}, hovered ? ui::color::accent : ui::color::text);
    ui::draw_text(setting_words(document_, holder, drive.key), corner + glm::vec2(split + ui::px(8), 0), ui::item_max(),
                  ui::color::label, 0, ui::context().fonts.small());
    ui::tooltip("Goes to this setting.", "Right-click to reverse it or to bend its course.");
    ImGui::SameLine(0, 0);
    if (ui::icon_button("release", ui::Icon::close, "Releases the setting, which keeps its value."))
      asked_ = [&document = document_, holder, key = drive.key] { release_setting(document, holder, key); };
    if (std::holds_alternative<Color>(control_.value) || !ui::begin_menu_of("setting", corner, end)) return;
    const std::vector<Value>& to = drive.to;
    const bool slides = std::holds_alternative<double>(control_.value);
    if (ui::menu_item("Reverse")) ask_for_values(holder, drive, {to.rbegin(), to.rend()});
    if (ui::menu_item("Add values between", {}, false, slides && 2 * to.size() - 1 <= limits::drive_values))
      ask_for_values(holder, drive, subdivided(to));
    if (ui::menu_item("Keep only the ends", {}, false, to.size() > 2))
      ask_for_values(holder, drive, {to.front(), to.back()});
    ImGui::EndPopup();
  }

  /// Where the control stands at one of a drive's values.
  std::string station(size_t index, size_t count) const {
    const double share = static_cast<double>(index) / static_cast<double>(count - 1);
    if (std::holds_alternative<bool>(control_.value))
      return share == 0 ? "When off" : share == 1 ? "When on" : "Unused";
    return "At " + ui::format_number(std::lerp(control_.range.low, control_.range.high, share));
  }

  /// Sums up a long list of values in one line, which opens it.
  static bool unfolds(const Drive& drive, const DrivenSetting& setting) {
    const bool clicked = ui::hit_area("values", {ui::available().x, ImGui::GetFrameHeight()}).pressed;
    const ImGuiID id = ImGui::GetItemID();
    const bool open = ImGui::GetStateStorage()->GetBool(id) != clicked;
    ImGui::GetStateStorage()->SetBool(id, open);
    ui::draw_ground(ImGui::IsItemHovered() ? ui::color::hover : ui::color::control);
    ui::draw_icon(open ? ui::Icon::down : ui::Icon::right,
                  {ui::item_min().x + ui::px(13), (ui::item_min().y + ui::item_max().y) / 2}, ui::color::label);
    ui::draw_text(fmt::format("{}  to  {}", ui::value_text(fitted(setting, drive.to.front())),
                              ui::value_text(fitted(setting, drive.to.back()))),
                  ui::item_min() + ui::px(24, 0), ui::item_max() - ui::px(24, 0), ui::color::text, 0.5F);
    ui::tooltip(fmt::format("Shows the {} values that it passes through.", drive.to.size()));
    return open;
  }

  /// A few single numbers share a line.
  void draw_values(Holder holder, const Drive& drive, const DrivenSetting& setting) {
    if (setting.gradient != nullptr) {
      ImGui::Dummy({ui::available().x, ui::px(8)});
      return ui::draw_gradient(*setting.gradient, ui::item_min() - ui::px(0, 3), ui::item_max() - ui::px(0, 3));
    }
    const size_t count = drive.to.size();
    const bool in_line = count > 0 && count <= 5 && std::holds_alternative<double>(drive.to.front()) &&
                         !std::holds_alternative<bool>(setting.value);
    if (!in_line && count > 2 && !unfolds(drive, setting)) return;
    const float each = std::floor((ui::available().x + ui::px(4)) / static_cast<float>(count)) - ui::px(4);
    for (size_t i = 0; i < count; ++i) {
      Parameter parameter = setting.parameter;
      parameter.key = fmt::format("to {}", i);
      parameter.help = fmt::format("{}, the setting has this value.", station(i, count));
      if (in_line && i > 0) ImGui::SameLine(0, ui::px(4));
      Value value = in_line ? drive.to[i] : fitted(setting, drive.to[i]);
      if (!ui::value_input(parameter, value, in_line ? each : ui::row_label(station(i, count), ""), setting.whole))
        continue;
      std::vector<Value> to = drive.to;
      const bool is_word = std::holds_alternative<bool>(value) || !parameter.choices.empty();
      to[i] = is_word ? value : plain_value(number_list(value));
      ask_for_values(holder, drive, std::move(to));
    }
  }

  void draw_buttons() {
    ui::space(0);
    const auto move = [&](const char* name, ui::Icon icon, const char* help, std::optional<size_t> to) {
      ImGui::BeginDisabled(!to);
      if (ui::icon_button(name, icon, help) && to)
        asked_ = [&document = document_, from = place_.index, place = *to] { move_control(document, from, place); };
      ImGui::EndDisabled();
    };
    move("earlier", ui::Icon::up, "Moves it up the page.", place_.above);
    ImGui::SameLine(0, 0);
    move("later", ui::Icon::down, "Moves it down the page.", place_.below);
    const ui::Button remove{"Delete", "Removes the control. Its settings keep their values.", ui::Icon::trash,
                            ui::Look::quiet};
    ui::align_right(ui::button_width(remove));
    if (ui::button(remove)) asked_ = [&document = document_, index = place_.index] { remove_control(document, index); };
  }

  const Inspector& panel_;
  Document& document_;
  const ControlPlace& place_;
  Control& control_;
  std::function<void()>& asked_;
};

}  // namespace

void draw_control_card(const Inspector& panel, const ControlPlace& place, std::function<void()>& asked) {
  ControlCard(panel, place, asked).draw();
}

}  // namespace cellsmith::editor
