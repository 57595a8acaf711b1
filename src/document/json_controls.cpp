#include "document/json_controls.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/controls.hpp"
#include "document/drives.hpp"
#include "document/groups.hpp"

namespace cellsmith {
namespace {

std::vector<std::string> names_of_members(const Document& document, Holder group) {
  std::vector<std::string> names;
  for (const size_t index : members_of(document, group)) names.push_back(document.layers[index].name);
  return names;
}

/// Takes "layers.NAME." off the key for as long as it goes on into groups.
Holder take_holder(const Document& document, std::string_view& key) {
  Holder holder;
  while (lies_within(key, "layers") && (!holder || document.layers[*holder].group)) {
    take_key_part(key);
    const std::string_view word = take_key_part(key);
    const std::vector<std::string> names = names_of_members(document, holder);
    std::optional<size_t> position = parse_number<size_t>(word);
    if (position && *position >= names.size())
      fail("there is no layer {}: the list has {}, counted from 0", *position, names.size());
    if (!position) position = find_word(word, names);
    if (!position) throw Error(unknown_word("layer", word, names));
    holder = members_of(document, holder)[*position];
  }
  return holder;
}

Place holder_place(const Document& document, Holder holder) {
  if (!holder) return {};
  const Holder parent = parent_of(document, *holder);
  const std::vector<size_t> members = members_of(document, parent);
  const size_t position = std::ranges::find(members, *holder) - members.begin();
  const std::string& name = document.layers[*holder].name;
  const bool by_name = name == trim(name) && !name.empty() && name.find('.') == std::string::npos &&
                       !parse_number<size_t>(name) && find_word(name, names_of_members(document, parent)) == position;
  return holder_place(document, parent) / "layers" / (by_name ? name : std::to_string(position));
}

/// Refuses a number, true or false in quotes, unless it may be a colour, as "100" may.
void refuse_quoted_value(const Node& node, bool may_be_color) {
  const Json bare = node.unquoted();
  if (bare.is_null() || (may_be_color && parse_color(node.text()))) return;
  node.expected(bare.is_number() ? "a number" : "true or false");
}

/// A word that could be hexadecimal, such as "add" or "f1f", is a colour only where no choice is wanted.
Value read_plain_value(const Node& node, bool is_choice) {
  if (node.json.is_boolean()) return node.json.get<bool>();
  if (!is_choice) refuse_quoted_value(node, true);
  if (node.json.is_string()) return is_choice ? Value(node.text()) : value_of_color(read_color(node));
  if (!node.json.is_array()) return node.number();
  if (node.json.size() < 2 || node.json.size() > 4) node.expected("one value, or a list of 2 to 4 numbers");
  NumberList list;
  for (const Node& item : node.items()) list.numbers[list.count++] = item.number();
  return plain_value(list);
}

/// A setting that is left without a "to" takes the control's own value.
Drive read_drive(const Node& object, const Control& control, const std::optional<DrivenSetting>& setting) {
  Drive drive{.control = control.name};
  if (const auto node = object.find("base")) drive.base = read_color(*node);
  if (const auto list = object.find("to")) {
    for (const Node& node : list->items()) {
      const bool is_word = node.json.is_string() && !node.text().starts_with('#');
      drive.to.push_back(read_plain_value(node, setting ? !setting->parameter.choices.empty() : is_word));
    }
  } else if (std::holds_alternative<double>(control.value)) {
    drive.to = {control.range.low, control.range.high};
  } else if (std::holds_alternative<bool>(control.value)) {
    drive.to = {false, true};
  }
  if (!setting || setting->gradient == nullptr || !std::holds_alternative<Color>(control.value)) return drive;
  const size_t stops = setting->gradient->stops.size();
  const Color base = drive.base.value_or(std::get<Color>(control.value));
  if (drive.to.empty()) rebase(drive, control, *setting->gradient);
  drive.base = base;
  if (drive.to.size() != stops) object.require("to").expected(fmt::format("a colour for each of the {} stops", stops));
  return drive;
}

void add_read_drive(const Node& object, const Control& control, const Catalog& catalog, Document& document) {
  object.allow_only({"key", "to", "base"});
  const std::string& whole_key = object.require("key").text();
  const Place place = Place() / ("it cannot drive " + in_quotes(whole_key));
  std::string_view key = trim(whole_key);
  const Holder holder = place.blame([&] { return take_holder(document, key); });
  const auto setting = place.blame([&] { return driven_setting(document, holder, key, catalog); });
  Drive drive = read_drive(object, control, setting);
  drive.key = setting ? setting->key : std::string(key);
  for (const Drive& other : drives_in(document, holder)) {
    if (keys_overlap(other.key, drive.key))
      place.refuse(fmt::format("control {} drives that already", in_quotes(other.control)));
  }
  if (setting) place.blame([&] { check_drive(control, drive, *setting); });
  insert_drive(drives_in(document, holder), std::move(drive));
}

Control read_control(const Node& object) {
  object.allow_only({"name", "value", "range", "whole", "help", "drives"});
  Control control{.name = object.require("name").text()};
  if (const auto node = object.find("help")) control.help = node->text();
  const Node value = object.require("value");
  refuse_quoted_value(value, !object.find("range") && !object.find("whole"));
  if (value.json.is_boolean() || value.json.is_string()) {
    control.value = value.json.is_string() ? ControlValue(read_color(value)) : value.json.get<bool>();
    if (object.find("range") || object.find("whole")) fail("only a slider, whose value is a number, has a range");
    return control;
  }
  if (!value.json.is_number()) value.expected("a number, true, false or a colour such as \"#c08040\"");
  control.value = value.number();
  if (const auto node = object.find("range")) {
    const std::vector<Node> ends = node->pair("two numbers, as in [0, 1]");
    control.range = {ends[0].number(), ends[1].number()};
  }
  if (const auto node = object.find("whole")) control.whole = std::get<bool>(read_value(*node, {.initial = false}));
  return control;
}

Json plain_tree(const Value& value) {
  const NumberList list = number_list(value);
  if (list.count < 3) return tree_from_value(value);
  if (value == value_of_color(color_of_value(value))) return to_hex(color_of_value(value));
  Json numbers = Json::array();
  for (int i = 0; i < list.count; ++i) numbers.push_back(tree_from_value(list.numbers[i]));
  return numbers;
}

Json control_tree(const Control& control) {
  Json object{{"name", control.name}};
  if (const auto* number = std::get_if<double>(&control.value)) {
    object["value"] = tree_from_value(*number);
    object["range"] = tree_from_value(glm::dvec2(control.range.low, control.range.high));
    if (control.whole) object["whole"] = true;
  } else {
    const auto* color = std::get_if<Color>(&control.value);
    object["value"] = color != nullptr ? Json(to_hex(*color)) : Json(std::get<bool>(control.value));
  }
  if (!control.help.empty()) object["help"] = control.help;
  return object;
}

Json drive_tree(const Drive& drive, const Place& holder) {
  Json object{{"key", (holder / drive.key).path()}};
  if (drive.base) object["base"] = to_hex(*drive.base);
  for (const Value& value : drive.to) object["to"].push_back(plain_tree(value));
  return object;
}

}  // namespace

void read_controls(const Node& list, const Surroundings& surroundings, Document& document) {
  const std::vector<Node> objects = list.items();
  // Keys are looked up through the groups, and in no more layers than a document may have.
  if (nesting_fault(document) || document.layers.size() > limits::layers) return;
  const auto place_for = [](const Node& object) { return place_of_control(object.require("name").text()); };
  for (const Node& object : objects)
    document.controls.push_back(place_for(object).blame([&] { return read_control(object); }));
  check_controls(document);
  for (size_t i = 0; i < objects.size(); ++i) {
    place_for(objects[i]).blame([&] {
      const std::optional<Node> drives = objects[i].section("drives");
      const std::vector<Node> items = drives ? drives->items() : std::vector<Node>();
      if (items.size() > limits::drives) fail("it has {} drives, and the limit is {}", items.size(), limits::drives);
      for (const Node& item : items) add_read_drive(item, document.controls[i], surroundings.catalog, document);
    });
  }
  for_each_drive(document, surroundings.catalog,
                 [](Holder /*holder*/, const Control& control, const Drive& drive, const DrivenSetting& setting) {
                   if (!follows(control, drive, setting)) apply_drive(control, drive, setting);
                 });
}

Json controls_tree(Document document, const Surroundings& surroundings) {
  settle_drives(document, surroundings.catalog);
  Json list = Json::array();
  for (const Control& control : document.controls) {
    Json drives = Json::array();
    for (const Holder holder : holders_in(document)) {
      for (const Drive& drive : drives_in(document, holder)) {
        // A value that a user's shader does not take is written only when forgiving, and its drive with it.
        if (drive.control == control.name &&
            (surroundings.forgiving || driven_setting(document, holder, drive.key, surroundings.catalog)))
          drives.push_back(drive_tree(drive, holder_place(document, holder)));
      }
    }
    list.push_back(control_tree(control));
    list.back()["drives"] = std::move(drives);
  }
  return list;
}

std::string list_controls(const Document& document) {
  Json list = Json::array();
  for (const Control& control : document.controls) {
    Json object = control_tree(control);
    if (std::holds_alternative<bool>(control.value)) object["range"] = {0, 1};
    object["kind"] = kind_of(control);
    list.push_back(std::move(object));
  }
  return format_json(list);
}

}  // namespace cellsmith
