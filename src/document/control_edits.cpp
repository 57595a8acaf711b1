#include "document/control_edits.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/controls.hpp"
#include "document/drives.hpp"
#include "document/free_name.hpp"
#include "document/groups.hpp"

namespace cellsmith {

std::string free_control_name(const Document& document, std::string_view wanted) {
  std::string name(trim(wanted));
  std::ranges::replace_if(
      name, [](unsigned char letter) { return letter < ' ' || letter == '.' || letter == '='; }, ' ');
  const auto taken = [&](const std::string& each) {
    return objection_to_control_name(each) || find_control(document, each);
  };
  if (!taken(name)) return name;
  const std::string stem = name_stem(name);
  const bool can_be_numbered = !objection_to_control_name(stem + " 00") && !trim(stem).empty();
  return free_name(can_be_numbered ? name : "control 2", taken);
}

std::string add_control(Document& document, Control control) {
  if (document.controls.size() >= limits::controls)
    fail("there is no room for control {}: the limit is {} controls", in_quotes(control.name), limits::controls);
  control.name = free_control_name(document, control.name);
  return document.controls.emplace_back(std::move(control)).name;
}

size_t count_drives(const Document& document, std::string_view control) {
  size_t count = 0;
  for (const Holder holder : holders_in(document))
    count += std::ranges::count(drives_in(document, holder), control, &Drive::control);
  return count;
}

std::optional<size_t> group_of_control(const Document& document, std::string_view control) {
  std::optional<size_t> group;
  for (const Holder holder : holders_in(document)) {
    if (std::ranges::count(drives_in(document, holder), control, &Drive::control) == 0) continue;
    if (!holder) return std::nullopt;
    size_t outermost = *holder;
    while (document.layers[outermost].depth > 0) ++outermost;
    if (!document.layers[outermost].group || group.value_or(outermost) != outermost) return std::nullopt;
    group = outermost;
  }
  return group;
}

std::string short_control_name(const Document& document, const std::string& control) {
  const std::optional<size_t> group = group_of_control(document, control);
  const std::string start = group ? lowercase(document.layers[*group].name) + " " : "";
  const bool has_more = control.find_first_not_of("0123456789 ", start.size()) != std::string::npos;
  return has_more && lowercase(control).starts_with(start) ? control.substr(start.size()) : control;
}

void drop_idle_controls(Document& document, const Document& before) {
  std::erase_if(document.controls, [&](const Control& control) {
    return count_drives(document, control.name) == 0 && count_drives(before, control.name) > 0;
  });
}

void remove_control(Document& document, size_t index) {
  const std::string name = document.controls[index].name;
  for (const Holder holder : holders_in(document))
    std::erase_if(drives_in(document, holder), [&](const Drive& drive) { return drive.control == name; });
  document.controls.erase(document.controls.begin() + static_cast<std::ptrdiff_t>(index));
}

void rename_control(Document& document, size_t index, std::string_view name) {
  name = trim(name);
  if (const auto objection = objection_to_control_name(name))
    fail("a control cannot be called {}: {}", in_quotes(name), *objection);
  if (find_control(document, name).value_or(index) != index) fail("another control is called {}", in_quotes(name));
  for (const Holder holder : holders_in(document)) {
    for (Drive& drive : drives_in(document, holder)) {
      if (drive.control == document.controls[index].name) drive.control = name;
    }
  }
  document.controls[index].name = name;
}

void move_control(Document& document, size_t from, size_t to) {
  for (; from < to; ++from) std::swap(document.controls[from], document.controls[from + 1]);
  for (; from > to; --from) std::swap(document.controls[from], document.controls[from - 1]);
}

void set_control_range(Document& document, size_t index, Interval range, bool whole, const Catalog& catalog) {
  Document result = document;
  settle_drives(result, catalog);
  Control& control = result.controls[index];
  if (whole) range = {std::floor(range.low), std::ceil(range.high)};
  const double value = std::get<double>(value_along({range.low, range.high}, progress_of(control)));
  control = {control.name, whole ? std::round(value) : value, range, whole, control.help};
  check_controls(result);
  apply_controls(result, catalog);
  document = std::move(result);
}

void release_setting(Document& document, Holder holder, std::string_view key) {
  std::erase_if(drives_in(document, holder), [&](const Drive& drive) { return keys_overlap(drive.key, key); });
}

void set_drive_values(Document& document, Holder holder, std::string_view key, std::vector<Value> to,
                      const Catalog& catalog) {
  std::vector<Drive>& drives = drives_in(document, holder);
  const auto drive = std::ranges::find(drives, key, &Drive::key);
  const std::optional<DrivenSetting> setting = driven_setting(document, holder, key, catalog);
  if (drive == drives.end() || !setting) fail("no control drives {}", in_quotes(key));
  const Control& control = document.controls[find_control(document, drive->control).value()];
  Drive changed = *drive;
  changed.to = std::move(to);
  check_drive(control, changed, *setting);
  apply_drive(control, changed, *setting);
  *drive = std::move(changed);
}

}  // namespace cellsmith
