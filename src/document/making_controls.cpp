#include "document/making_controls.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/control_edits.hpp"
#include "document/controls.hpp"
#include "document/drives.hpp"

namespace cellsmith {
namespace {

/// The useful part of a setting's range, widened to hold its numbers.
Interval bar_of(const DrivenSetting& setting) {
  const Parameter& parameter = setting.parameter;
  Interval bar = parameter.slider.value_or(parameter.range);
  // A seed has no useful ends.
  if (bar.high - bar.low > 1e5) bar = {std::max(bar.low, -100.0), std::min(bar.high, 100.0)};
  const NumberList list = number_list(setting.value);
  const double first = list.numbers.x;
  // A count of cells is wanted near where it is, and not from one to hundreds.
  if (parameter.key == "cells") bar = {std::ceil(first / 4), std::min(std::ceil(3 * first), parameter.range.high)};
  // The ends of a range must be able to pass all that it is applied to.
  if (parameter.key == "range" && list.count == 2) bar = {-1, 2};
  for (int i = 0; i < (parameter.key == "cells" ? 1 : list.count); ++i)
    bar = {std::min(bar.low, list.numbers[i]), std::max(bar.high, list.numbers[i])};
  return bar;
}

/// The setting's numbers, moved together: cells in proportion, and the rest by the same amount.
Value shifted(const DrivenSetting& setting, double by) {
  NumberList list = number_list(setting.value);
  list.numbers += setting.parameter.key == "cells" ? list.numbers * (by / list.numbers.x) : glm::dvec4(by);
  const Interval range = setting.parameter.range;
  list.numbers = glm::clamp(by == 0 ? list.numbers : glm::round(list.numbers * 1e9) / 1e9, range.low, range.high);
  return plain_value(list);
}

std::vector<Value> numbers_through(const DrivenSetting& setting, double progress) {
  const Interval bar = bar_of(setting);
  const NumberList list = number_list(setting.value);
  double below = bar.high - bar.low;
  double above = below;
  for (int i = 0; i < (setting.parameter.key == "cells" ? 1 : list.count); ++i) {
    below = std::min(below, list.numbers[i] - bar.low);
    above = std::min(above, bar.high - list.numbers[i]);
  }
  const auto straight = [&](double back, double on) {
    return std::min(progress > 0 ? back / progress : on, progress < 1 ? on / (1 - progress) : back);
  };
  const double least = (below + above) / 20;
  for (const double span : {straight(below, above), -straight(above, below)}) {
    if (std::abs(span) > least) return {shifted(setting, -span * progress), shifted(setting, span * (1 - progress))};
  }
  // It is at an end of its bar, so it holds still over the half of the control that this is in.
  const Value here = shifted(setting, 0);
  const Value away = shifted(setting, below > above ? -below : above);
  return progress < 0.5 ? std::vector{here, here, away} : std::vector{away, here, here};
}

std::vector<Value> values_through(const DrivenSetting& setting, double progress) {
  const std::vector<Choice>& choices = setting.parameter.choices;
  const auto* on = std::get_if<bool>(&setting.value);
  if (on == nullptr && choices.empty()) return numbers_through(setting, progress);
  const Value other = on != nullptr
                          ? Value(!*on)
                          : Value(choices[(setting.parameter.choice_index(setting.value) + 1) % choices.size()].name);
  return progress < 0.5 ? std::vector{setting.value, other} : std::vector{other, setting.value};
}

/// A whole slider that goes through the choices, or through as many round the present one as a drive holds.
std::pair<Control, std::vector<Value>> slider_of_choices(const DrivenSetting& setting) {
  const std::vector<Choice>& choices = setting.parameter.choices;
  const auto chosen = static_cast<size_t>(setting.parameter.choice_index(setting.value));
  const size_t count = std::min(choices.size(), limits::drive_values);
  const size_t first = std::max(chosen + 1, count) - count;
  std::vector<Value> to;
  for (size_t i = first; i < first + count; ++i) to.emplace_back(choices[i].name);
  return {{.value = static_cast<double>(chosen - first + 1), .range{1, static_cast<double>(count)}, .whole = true}, to};
}

/// With the drive's `to`, unless that is left to `drive_for`.
std::pair<Control, std::vector<Value>> control_suiting(const DrivenSetting& setting) {
  if (setting.gradient != nullptr) return {{.value = color_at(*setting.gradient, 0.5)}, {}};
  if (const auto* on = std::get_if<bool>(&setting.value)) return {{.value = *on}, {}};
  if (setting.parameter.choices.size() > 1) return slider_of_choices(setting);
  if (setting.parameter.form == Form::color) {
    if (const Control color{.value = color_of_value(setting.value)}; drive_for(color, setting)) return {color, {}};
  }
  const NumberList list = number_list(setting.value);
  const bool constant = setting.parameter.key == "levels" && list.numbers.x == list.numbers.y;
  if (list.count != 1 && !constant && setting.parameter.key != "cells") return {{.value = 0.5}, {}};
  // The slider shows the setting's own number.
  const Interval bar = bar_of(setting);
  const double value = list.numbers.x;
  return {{.value = value, .range = bar, .whole = setting.whole},
          {shifted(setting, bar.low - value), shifted(setting, bar.high - value)}};
}

DrivenSetting setting_to_drive(Document& document, Holder holder, std::string_view key, const Catalog& catalog) {
  std::optional<DrivenSetting> setting = driven_setting(document, holder, key, catalog);
  if (!setting) fail("the shader does not take {} just now", in_quotes(key));
  return *std::move(setting);
}

void tie(Document& document, const Control& control, Holder holder, const DrivenSetting& setting,
         std::optional<Drive> drive) {
  if (!drive) fail("control {} cannot drive {}", in_quotes(control.name), in_quotes(setting.key));
  if (count_drives(document, control.name) >= limits::drives)
    fail("control {} is at the limit of {} drives", in_quotes(control.name), limits::drives);
  release_setting(document, holder, setting.key);
  apply_drive(control, *drive, setting);
  insert_drive(drives_in(document, holder), *std::move(drive));
}

}  // namespace

std::optional<Drive> drive_for(const Control& control, const DrivenSetting& setting) try {
  Drive drive{control.name, setting.key};
  const auto* color = std::get_if<Color>(&control.value);
  if (setting.gradient != nullptr) {
    if (color == nullptr) return std::nullopt;
    rebase(drive, control, *setting.gradient);
    return drive;
  }
  if (color == nullptr) drive.to = values_through(setting, progress_of(control));
  check_drive(control, drive, setting);
  if (color == nullptr) return drive;
  const glm::dvec3 change = glm::abs(glm::dvec3(numbers_in(value_of_color(*color)) - numbers_in(setting.value)));
  return std::max({change.x, change.y, change.z}) <= 0.5 / 255 ? std::optional(drive) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

void join_control(Document& document, size_t control, Holder holder, std::string_view key, const Catalog& catalog) {
  const DrivenSetting setting = setting_to_drive(document, holder, key, catalog);
  tie(document, document.controls[control], holder, setting, drive_for(document.controls[control], setting));
}

void make_control(Document& document, std::string_view name, Holder holder, std::string_view key,
                  const Catalog& catalog) {
  Document result = document;
  const DrivenSetting setting = setting_to_drive(result, holder, key, catalog);
  auto [control, to] = control_suiting(setting);
  control.name = name;
  control.help = shortened_to(setting.parameter.help, limits::text_bytes);
  control.name = add_control(result, control);
  check_controls(result);
  tie(result, control, holder, setting,
      to.empty() ? drive_for(control, setting) : Drive{control.name, setting.key, to});
  document = std::move(result);
}

}  // namespace cellsmith
