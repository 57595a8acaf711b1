
#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/words.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/control_lookup.hpp"
#include "document/controls.hpp"
#include "document/domains.hpp"
#include "document/drives.hpp"
#include "document/groups.hpp"
#include "document/json_tree.hpp"
#include "document/place.hpp"

namespace cellsmith {
namespace {

/// A list is entered by a position, or by the name of a layer. One past its end adds an item.
size_t position_in(const Json& list, std::string_view key) {
  size_t index = 0;
  const char* end = key.data() + key.size();
  if (const auto [stop, error] = std::from_chars(key.data(), end, index); stop == end && error == std::errc()) {
    if (index > list.size()) fail("there is no item {}: the list has {}, counted from 0", index, list.size());
    return index;
  }
  std::vector<std::string> names;
  for (const Json& item : list)
    names.push_back(item.contains("name") ? item["name"].get<std::string>() : std::to_string(names.size()));
  const std::optional<size_t> named = find_word(key, names);
  if (!named) throw Error(unknown_word("item", key, names));
  return *named;
}

/// An absent section comes into being when a key inside it is set. `place` goes along, by positions.
Json& enter(Json& parent, std::string_view key, Place& place) {
  if (parent.is_array()) {
    const size_t position = position_in(parent, key);
    place = place / position;
    return parent[position];
  }
  place = place / key;
  if (!parent.is_object() && !parent.is_null()) fail("{} lies inside a single value; set that whole", in_quotes(key));
  return parent[std::string(key)];
}

/// One number, or several with commas or an "x" between. Unlike JSON, it takes ".5", "+1" and "1." as GLSL does.
std::optional<Json> read_numbers(std::string_view typed) {
  Json numbers = Json::array();
  for (size_t start = 0; start <= typed.size();) {
    const std::string_view part = typed.substr(start, typed.find_first_of(",x", start) - start);
    const std::optional<double> number = parse_number<double>(part);
    if (!number || !std::isfinite(*number)) return std::nullopt;
    numbers.push_back(tree_from_value(*number));
    start += part.size() + 1;
  }
  return numbers.size() == 1 ? numbers.front() : numbers;
}

/// JSON where it is that, "8,4" or "8x4" as a list of numbers, and anything else as text.
Json read_typed_value(std::string_view typed, const Json& earlier) {
  if (earlier.is_string() && !typed.starts_with('"')) return typed;
  if (earlier.is_boolean() && (typed == "0" || typed == "1")) return typed == "1";
  if (Json::accept(typed) || typed.starts_with('[') || typed.starts_with('{')) return parse_json(typed);
  if (std::optional<Json> numbers = read_numbers(typed)) return *numbers;
  const std::string word = lowercase(typed);
  return word == "true" || word == "false" ? Json(word == "true") : Json(typed);
}

/// Adds the keys of the layers with this name, looking into a group only if its own list has none.
void find_keys(const Json& layers, const std::string& list_key, const std::string& name,
               std::vector<std::string>& keys) {
  const auto is_named = [&](const Json& layer) { return lowercase(layer.value("name", "")) == lowercase(name); };
  if (std::ranges::any_of(layers, is_named)) return keys.push_back(list_key + name);
  for (size_t i = 0; i < layers.size(); ++i) {
    if (layers[i].contains("layers"))
      find_keys(layers[i]["layers"], fmt::format("{}{}.layers.", list_key, i), name, keys);
  }
}

/// A layer that was put in a group is still found by its name, if no other has it.
std::string through_groups(const Json& tree, const std::string& key) {
  const std::string top = "layers.";
  if (!key.starts_with(top)) return key;
  const std::string name = key.substr(top.size(), key.find('.', top.size()) - top.size());
  std::vector<std::string> keys;
  if (!parse_number<int>(name)) find_keys(tree["layers"], top, name, keys);
  return keys.size() == 1 ? keys.front() + key.substr(top.size() + name.size()) : key;
}

/// The key from the top of the tree. One that stands alone may be a parameter of a user's shader or image.
std::string whole_key(const Json& tree, const std::string& key) {
  std::optional<std::string> only_shader;
  const Json& layers = tree["layers"];
  for (size_t i = 0; i < layers.size(); ++i) {
    if (!names_user_file(layers[i].value("source", ""))) continue;
    std::string inside = fmt::format("layers.{}.params.{}", i, key);
    if (layers[i]["params"].contains(key)) return inside;
    if (layers.size() == 1) only_shader = inside;
  }
  // A slip in a lone shader's name is then answered with its parameters.
  const std::string first = key.substr(0, key.find('.'));
  return only_shader && std::ranges::count(top_level_keys(), first) == 0 ? *only_shader : key;
}

/// Returns the place that was set.
Place assign(Json& tree, std::string_view key, std::string_view typed) {
  const bool names_step = key.find("tone.") != std::string_view::npos || key.find("filters.") != std::string_view::npos;
  Json* parent = &tree;
  Place place;
  for (size_t dot = key.find('.'); dot != std::string_view::npos; dot = key.find('.')) {
    parent = &enter(*parent, key.substr(0, dot), place);
    key.remove_prefix(dot + 1);
  }
  Json& target = enter(*parent, key, place);
  const Json value = read_typed_value(typed, target);
  const bool same_word = target.is_string() && value.is_string() &&
                         lowercase(target.get<std::string>()) == lowercase(value.get<std::string>());
  target = value;
  if (same_word) return place;
  // Another source, filter or tone step has other parameters.
  if (key == "source" && parent->contains("params")) parent->erase("params");
  if (key == "type" && parent->is_object() && names_step) *parent = {{"type", value}};
  return place;
}

/// Gives `after` the controls of `before`, and each drive whose setting is not the one that was assigned.
void keep_controls(const Document& before, const Place& assigned, const Catalog& catalog, Document& after) {
  if (before.controls.empty() || nesting_fault(after) || after.layers.size() > limits::layers) return;
  after.controls = before.controls;
  std::map<std::string, Holder> holders;
  const auto place_in = [](const Document& document, Holder holder) {
    return holder ? place_of(document, *holder) : Place();
  };
  for (const Holder holder : holders_in(after)) holders[place_in(after, holder).path()] = holder;
  for (const Holder holder : holders_in(before)) {
    const Place place = place_in(before, holder);
    const auto same = holders.find(place.path());
    for (const Drive& drive : drives_in(before, holder)) {
      if (same != holders.end() && !keys_overlap((place / drive.key).path(), assigned.path()))
        drives_in(after, same->second).push_back(drive);
    }
  }
  settle_drives(after, catalog);
}

void assign_control(Document& document, size_t index, std::string_view typed, const Catalog& catalog) {
  const Control control = document.controls[index];
  const Place place = place_of_control(control.name);
  set_control(document, control.name, place.blame([&] { return parse_control_value(control, typed); }), catalog);
}

/// A size that is not set follows the domain, as in the editor, and one number makes a cube of a volume.
void follow_domain(Json& tree, const std::string& key, Domain before, bool size_is_set) {
  const Json& domain = tree["domain"];
  const bool moved =
      key == "domain" && !size_is_set && domain.is_string() && lowercase(domain.get<std::string>()) != name_of(before);
  if (moved || (key == "size" && tree["size"].is_number())) tree.erase("slices");
  if (moved) tree.erase("size");
}

void apply_assignment(Document& document, std::string_view assignment, bool size_is_set, const Catalog& catalog) {
  const size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) fail("expected KEY=VALUE, as in layers.0.params.jitter=0.5");
  const std::string given(trim(assignment.substr(0, equals)));
  const std::string_view typed = trim(assignment.substr(equals + 1));
  if (const std::optional<size_t> index = control_called(document, given))
    return assign_control(document, *index, typed, catalog);
  Json tree = tree_from_document(document, {catalog});
  // A shader's own parameter comes before a control's short name.
  const std::string key = whole_key(tree, through_groups(tree, given));
  if (const std::optional<size_t> index = control_labelled(document, key))
    return assign_control(document, *index, typed, catalog);
  refuse_unknown_control(document, key);
  // Reading the controls would give each driven setting their value, and not the one that is assigned.
  const bool edits_controls = lies_within(key, "controls");
  if (!edits_controls || !tree.contains("controls")) tree["controls"] = Json::array();
  const Place assigned = assign(tree, key, typed);
  follow_domain(tree, key, document.domain, size_is_set);
  Document result = document_from_tree(tree, {catalog});
  if (!edits_controls) {
    settle_drives(document, catalog);
    keep_controls(document, assigned, catalog, result);
  }
  document = std::move(result);
}

}  // namespace

Document with_assignments(const Document& document, std::span<const std::string> assignments, const Catalog& catalog) {
  const bool size_is_set = std::ranges::any_of(assignments, [](std::string_view assignment) {
    return trim(assignment.substr(0, assignment.find_first_of(".="))) == "size";
  });
  Document result = document;
  for (const std::string& assignment : assignments) {
    (Place() / in_quotes(assignment)).blame([&] { apply_assignment(result, assignment, size_is_set, catalog); });
  }
  validate(result, catalog);
  return result;
}

}  // namespace cellsmith
