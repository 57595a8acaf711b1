#include "editor/panels/setting_menu.hpp"

#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "cellsmith/document/fields.hpp"
#include "document/control_edits.hpp"
#include "document/making_controls.hpp"
#include "editor/model/recoloring.hpp"
#include "editor/model/setting_names.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor {
namespace {

std::optional<DrivenSetting> drivable(const Inspector& panel, Holder holder, const std::string& key) try {
  return driven_setting(panel.open.document, holder, key, panel.catalog);
} catch (const Error&) {
  return std::nullopt;
}

/// The position in a key such as "writes.2.gradient.stops".
std::optional<size_t> write_in(std::string_view key) {
  take_key_part(key);
  return parse_number<size_t>(take_key_part(key));
}

/// Lets the user say which part the menu is about, starting from the one that it was opened on.
const ui::SettingPart& choose_part(std::span<const ui::SettingPart> parts, int pointed) {
  int& chosen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("part"));
  if (ImGui::IsWindowAppearing() || chosen >= std::ssize(parts)) chosen = pointed;
  std::vector<Choice> choices;
  for (const ui::SettingPart& part : parts) choices.push_back({part.title, ""});
  if (parts.size() > 1) ui::segments(choices, chosen, ui::px(228));
  return parts[chosen];
}

}  // namespace

/// A page's scope is no part of a key, and the document's page shows the material's settings among its own.
std::string SettingMenu::own_key(std::string_view key) const {
  if (lies_within(key, "document") || lies_within(key, "group")) take_key_part(key);
  return (!holder_ && settings_of(Material()).contains(key) ? "material." : "") + std::string(key);
}

std::optional<Value> SettingMenu::opened_value(const std::string& key) {
  const std::optional<DrivenSetting> setting = panel_.opened.setting(holder_, own_key(key), panel_.catalog);
  // The row shows how many slices there are, also where the document leaves that to its width.
  if (setting && setting->key == "slices" && setting->value == Value(0))
    return std::get<glm::ivec2>(opened_value("size").value_or(glm::ivec2(1))).x;
  return setting ? std::optional(setting->value) : std::nullopt;
}

std::optional<std::vector<Stop>> SettingMenu::opened_stops(const std::string& key) {
  const std::optional<DrivenSetting> setting = panel_.opened.setting(holder_, own_key(key), panel_.catalog);
  return setting && setting->gradient != nullptr ? std::optional(setting->gradient->stops) : std::nullopt;
}

std::string SettingMenu::driver_of(const std::string& key) {
  if (holder_ && *holder_ >= panel_.open.document.layers.size()) return {};
  const std::vector<Drive>& drives = drives_in(panel_.open.document, holder_);
  const auto drive = drives.empty() ? drives.end() : std::ranges::find(drives, own_key(key), &Drive::key);
  return drive == drives.end() ? "" : drive->control;
}

void SettingMenu::show_control(const std::string& name) { panel_.state.show_control(name, false); }

void SettingMenu::recolor_stop(const std::string& key, size_t stop, Color color) {
  const std::optional<size_t> write = write_in(key);
  if (!holder_ || !write) return;
  asked_ = [this, place = WritePlace{*holder_, *write}, stop, color] {
    editor::recolor_stop(panel_.open.document, place, stop, color, panel_.catalog);
  };
}

void SettingMenu::ask_for_photo_gradient(const std::string& key) { panel_.state.photo_gradient_for = write_in(key); }

void SettingMenu::draw_menu(std::span<const ui::SettingPart> parts, int pointed) {
  if (!drivable(panel_, holder_, own_key(parts.front().key))) return;
  if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y) ImGui::Separator();
  const std::string key = own_key(choose_part(parts, pointed).key);
  std::vector<std::string> drivers;
  for (const Drive& drive : drives_in(panel_.open.document, holder_)) {
    if (keys_overlap(drive.key, key) && std::ranges::count(drivers, drive.control) == 0)
      drivers.push_back(drive.control);
  }
  for (const std::string& driver : drivers) {
    if (ui::menu_item("Go to " + label_from_key(driver))) show_control(driver);
  }
  if (!drivers.empty()) {
    if (ui::menu_item("Release")) asked_ = [this, key] { release_setting(panel_.open.document, holder_, key); };
    ui::tooltip("Takes the setting from its control. It keeps its value.");
  } else if (const std::optional<DrivenSetting> setting = drivable(panel_, holder_, key)) {
    offer_controls(*setting);
  }
}

void SettingMenu::offer_controls(const DrivenSetting& setting) {
  Document& document = panel_.open.document;
  if (ui::menu_item("Make a control")) {
    asked_ = [this, &document, key = setting.key] {
      make_control(document, name_for_control(document, holder_, key), holder_, key, panel_.catalog);
      panel_.state.show_control(document.controls.back().name, true);
      panel_.state.naming_control = true;
      ui::context().events.wait_for_caret();
    };
  }
  ui::tooltip("Puts it on the Controls page, where it can be named and can drive more. The picture stays as it is.");
  bool headed = false;
  for (size_t i = 0; i < document.controls.size(); ++i) {
    if (!drive_for(document.controls[i], setting)) continue;
    if (!std::exchange(headed, true)) {
      ImGui::Separator();
      ui::text("Drive it with", ui::color::faint, ui::context().fonts.small());
    }
    const ui::Scope scope("join");
    if (ui::menu_item(label_from_key(document.controls[i].name)))
      asked_ = [this, &document, i, key = setting.key] { join_control(document, i, holder_, key, panel_.catalog); };
    ui::tooltip("It moves with that control from now on. The picture stays as it is.");
  }
}

void SettingMenu::finish() {
  if (asked_) panel_.attempt(asked_);
}

}  // namespace cellsmith::editor
