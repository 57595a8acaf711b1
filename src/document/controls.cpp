#include "document/controls.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/words.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/drives.hpp"
#include "document/place.hpp"

namespace cellsmith {
namespace {

void check_slider(const Control& control, double value) {
  constexpr double largest = 1e10;
  const auto [low, high] = control.range;
  if (!(low < high && low >= -largest && high <= largest))
    fail("its range must rise, within {0} either way, and it is {1} to {2}", largest, low, high);
  if (const auto objection = Parameter{.range = control.range}.objection(value)) throw Error(*objection);
  for (const double number : {value, low, high}) {
    if (control.whole && number != std::round(number)) fail("it takes whole numbers, and {} is not one", number);
  }
}

void check_control(const Control& control) {
  if (const auto objection = objection_to_control_name(control.name)) throw Error(*objection);
  if (const auto objection = Parameter{}.objection(control.help)) throw Error(*objection);
  if (const auto* number = std::get_if<double>(&control.value)) check_slider(control, *number);
}

}  // namespace

std::vector<std::string> control_names(const Document& document) {
  std::vector<std::string> names(document.controls.size());
  std::ranges::transform(document.controls, names.begin(), &Control::name);
  return names;
}

std::vector<std::string> top_level_keys() {
  std::vector<std::string> keys{"cellsmith", "material", "layers", "controls", "export"};
  for (const auto& [key, value] : settings_of(Document())) keys.push_back(key);
  return keys;
}

Place place_of_control(std::string_view name) { return Place() / ("control " + in_quotes(name)); }

bool same_name(std::string_view a, std::string_view b) { return hyphenated(a) == hyphenated(b); }

std::optional<std::string> objection_to_control_name(std::string_view name) {
  const auto is_barred = [](unsigned char letter) { return letter < ' ' || letter == '.' || letter == '='; };
  if (trim(name).empty()) return "a control needs a name";
  if (name.size() > limits::control_name_bytes)
    return fmt::format("the name is longer than the limit of {} bytes", limits::control_name_bytes);
  if (std::ranges::any_of(name, is_barred)) return "a name is one line, with no \".\" or \"=\"";
  if (find_word(name, top_level_keys())) return "that is the name of one of the document's own settings; use another";
  return std::nullopt;
}

void check_controls(const Document& document) {
  if (document.controls.size() > limits::controls) {
    place_of_control(document.controls[limits::controls].name)
        .refuse(fmt::format("it is past the limit of {} controls", limits::controls));
  }
  for (size_t i = 0; i < document.controls.size(); ++i) {
    const Control& control = document.controls[i];
    place_of_control(control.name).blame([&] {
      check_control(control);
      if (find_control(document, control.name) != i) fail("another control has that name; rename one");
    });
  }
}

ControlValue parse_control_value(const Control& control, std::string_view typed) {
  if (std::holds_alternative<double>(control.value)) {
    if (const std::optional<double> number = parse_number<double>(typed)) return *number;
    fail("{} is not a number; use {} to {}", in_quotes(typed), control.range.low, control.range.high);
  }
  if (std::holds_alternative<bool>(control.value)) {
    static const std::vector<std::string> words{"off", "on", "false", "true", "0", "1", "no", "yes"};
    if (const std::optional<size_t> word = find_word(typed, words)) return *word % 2 == 1;
    fail("{} is neither on nor off", in_quotes(typed));
  }
  if (const std::optional<Color> color = parse_color(typed)) return *color;
  fail("{} is not a colour such as #c08040", in_quotes(typed));
}

std::string_view kind_of(const Control& control) {
  return std::array{"slider", "switch", "color"}[control.value.index()];
}

std::optional<size_t> find_control(const Document& document, std::string_view name) {
  const auto found = std::ranges::find(document.controls, hyphenated(name),
                                       [](const Control& control) { return hyphenated(control.name); });
  if (found == document.controls.end()) return std::nullopt;
  return found - document.controls.begin();
}

void set_control(Document& document, std::string_view name, const ControlValue& value, const Catalog& catalog) {
  const std::optional<size_t> index = find_control(document, name);
  if (!index) throw Error(unknown_word("control", name, control_names(document)));
  Control moved = document.controls[*index];
  place_of_control(moved.name).blame([&] {
    if (value.index() != moved.value.index()) fail("it is a {}, and the value is of another kind", kind_of(moved));
    moved.value = value;
    check_control(moved);
  });
  settle_drives(document, catalog);
  document.controls[*index] = std::move(moved);
  apply_controls(document, catalog);
}

}  // namespace cellsmith
