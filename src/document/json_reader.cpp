#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/json.hpp"
#include "document/json_tree.hpp"
#include "document/place.hpp"

namespace cellsmith {
namespace {

using Keys = std::vector<std::string>;

/// A JSON value that knows its place. Each accessor refuses a value of another kind.
struct Node {
  const Json& json;
  Place place;

  [[noreturn]] void expected(std::string_view kind) const {
    const std::string found = json.is_string()   ? "the text " + in_quotes(json.get_ref<const std::string&>())
                              : json.is_array()  ? fmt::format("a list of {}", json.size())
                              : json.is_object() ? "an object"
                                                 : json.dump();
    place.refuse(fmt::format("expected {}, but found {}", kind, found));
  }

  double number() const {
    if (!json.is_number()) expected("a number");
    return json.get<double>();
  }

  const std::string& text() const {
    if (!json.is_string()) expected("text in quotes");
    return json.get_ref<const std::string&>();
  }

  std::vector<Node> items() const {
    if (!json.is_array()) expected("a list");
    std::vector<Node> nodes;
    for (size_t i = 0; i < json.size(); ++i) nodes.push_back({json[i], place / i});
    return nodes;
  }

  std::vector<Node> pair(std::string_view shape) const {
    if (!json.is_array() || json.size() != 2) expected(shape);
    return items();
  }

  std::optional<Node> find(const std::string& key) const {
    if (!json.is_object()) expected("an object in braces");
    const auto found = json.find(key);
    if (found == json.end()) return std::nullopt;
    return Node{*found, place / key};
  }

  /// An optional part of the document, which null leaves out.
  std::optional<Node> section(const std::string& key) const {
    std::optional<Node> node = find(key);
    return node && node->json.is_null() ? std::nullopt : node;
  }

  Node require(const std::string& key) const {
    const std::optional<Node> node = find(key);
    if (!node) place.refuse(fmt::format("the key \"{}\" is missing", key));
    return *node;
  }

  void allow_only(const Keys& keys) const {
    if (!json.is_object()) expected("an object in braces");
    for (const auto& item : json.items()) {
      if (std::ranges::find(keys, item.key()) == keys.end()) place.refuse(unknown_word("key", item.key(), keys));
    }
  }
};

void read(const Node& node, const Parameter& /*parameter*/, bool& value) {
  if (!node.json.is_boolean()) node.expected("true or false");
  value = node.json.get<bool>();
}

void read(const Node& node, const Parameter& /*parameter*/, double& value) { value = node.number(); }

void read(const Node& node, const Parameter& parameter, int& value) {
  const double number = node.number();
  if (number != std::round(number)) node.expected("a whole number");
  if (const auto objection = parameter.objection(number)) node.place.refuse(*objection);
  value = static_cast<int>(number);
}

/// One number stands for both halves of a size or a scroll; for other pairs that would be a guess.
template <class Number>
void read(const Node& node, const Parameter& parameter, glm::vec<2, Number>& value) {
  const bool single = std::is_integral_v<Number> && node.json.is_number();
  const std::vector<Node> halves = single ? std::vector{node, node} : node.pair("two numbers, as in [0, 1]");
  read(halves[0], parameter, value.x);
  read(halves[1], parameter, value.y);
}

void read(const Node& node, const Parameter& /*parameter*/, CellCount& value) {
  if (node.json.is_number()) {
    value = {node.number()};
    return;
  }
  const std::vector<Node> halves = node.pair("one number, or two as in [8, 8]");
  value = {halves[0].number(), halves[1].number()};
}

void read(const Node& node, const Parameter& parameter, Curve& value) {
  value.points.clear();
  for (const Node& point : node.items()) read(point, parameter, value.points.emplace_back());
}

void read(const Node& node, const Parameter& parameter, std::string& value) {
  const std::optional<size_t> choice = find_word(node.text(), parameter.choice_names());
  value = choice ? parameter.choices[*choice].name : node.text();
}

Value read_value(const Node& node, const Parameter& parameter) {
  Value value = parameter.initial;
  std::visit([&](auto& held) { read(node, parameter, held); }, value);
  if (const auto objection = parameter.objection(value)) node.place.refuse(*objection);
  return value;
}

template <class Owner>
Keys keys_of(Keys others) {
  for (const Field<Owner>& field : fields<Owner>()) others.push_back(field.parameter.key);
  return others;
}

template <class Owner>
void read_fields(const Node& object, Owner& owner) {
  for (const Field<Owner>& field : fields<Owner>()) {
    if (const auto node = object.find(field.parameter.key)) field.set(owner, read_value(*node, field.parameter));
  }
}

/// Reads a struct's plain settings. `others` are the keys that the caller goes on to read.
template <class Owner>
Owner read_struct(const Node& object, Keys others = {}) {
  object.allow_only(keys_of<Owner>(std::move(others)));
  Owner owner;
  read_fields(object, owner);
  return owner;
}

Settings read_settings(const Node& object, const Operator& described, Keys keys = {}) {
  for (const Parameter& parameter : described.parameters) keys.push_back(parameter.key);
  object.allow_only(keys);
  Settings settings = described.complete();
  for (const Parameter& parameter : described.parameters) {
    if (const auto node = object.find(parameter.key)) settings[parameter.key] = read_value(*node, parameter);
  }
  return settings;
}

Keys noise_keys(Keys others) {
  others.insert(others.end(), {"source", "params", "fractal"});
  return keys_of<Noise>(std::move(others));
}

void read_noise(const Node& object, const Catalog& catalog, Noise& noise) {
  read_fields(object, noise);
  if (const auto node = object.find("source")) noise.source = node->text();
  const Operator& source = (object.place / "source").blame([&]() -> auto& { return catalog.source(noise.source); });
  noise.source = source.name;
  const std::optional<Node> params = object.section("params");
  noise.params = params ? read_settings(*params, source) : source.complete();
  if (const auto node = object.section("fractal")) noise.fractal = read_struct<Fractal>(*node);
}

/// A step is an object with a "type", or just the type's name.
ToneStep read_tone_step(const Node& node, const Catalog& catalog) {
  const std::string& name = node.json.is_string() ? node.text() : node.require("type").text();
  const Operator& type = node.place.blame([&]() -> auto& { return catalog.tone(name); });
  return {type.name, node.json.is_string() ? type.complete() : read_settings(node, type, {"type"})};
}

Tone read_tone(const Node& owner, const Catalog& catalog) {
  Tone tone;
  if (const auto list = owner.section("tone")) {
    for (const Node& step : list->items()) tone.push_back(read_tone_step(step, catalog));
  }
  return tone;
}

/// A mask is an object, or just the name of the layer whose value it reads.
std::optional<Mask> read_mask(const Node& owner) {
  const std::optional<Node> node = owner.section("mask");
  if (!node) return std::nullopt;
  return node->json.is_string() ? Mask{.layer = node->text()} : read_struct<Mask>(*node);
}

Gradient read_gradient(const Node& object) {
  auto gradient = read_struct<Gradient>(object, {"stops"});
  const std::optional<Node> stops = object.find("stops");
  if (!stops) return gradient;
  gradient.stops.clear();
  for (const Node& stop : stops->items()) {
    const std::vector<Node> parts = stop.pair("a position and a colour, as in [0.5, \"#c08040\"]");
    const std::optional<Color> color = parse_color(parts[1].text());
    if (!color) parts[1].expected("a colour such as \"#c08040\"");
    gradient.stops.push_back({parts[0].number(), *color});
  }
  std::ranges::stable_sort(gradient.stops, {}, &Stop::position);
  return gradient;
}

Write read_write(const Node& object, const Catalog& catalog) {
  auto write = read_struct<Write>(object, {"tone", "gradient", "mask"});
  write.tone = read_tone(object, catalog);
  if (const auto node = object.section("gradient")) write.gradient = read_gradient(*node);
  write.mask = read_mask(object);
  return write;
}

Layer read_layer(const Node& object, size_t index, const Catalog& catalog) {
  auto layer = read_struct<Layer>(object, noise_keys({"warp", "motion", "tone", "mask", "writes"}));
  if (!object.find("name")) layer.name = fmt::format("layer {}", index);
  object.require("source");
  read_noise(object, catalog, layer.noise);
  if (const auto node = object.section("warp")) {
    layer.warp = read_struct<Warp>(*node, noise_keys({}));
    read_noise(*node, catalog, layer.warp->noise);
  }
  if (const auto node = object.section("motion")) layer.motion = read_struct<Motion>(*node);
  layer.tone = read_tone(object, catalog);
  layer.mask = read_mask(object);
  if (const auto list = object.find("writes")) {
    layer.writes.clear();
    for (const Node& write : list->items()) layer.writes.push_back(read_write(write, catalog));
  }
  return layer;
}

void check_version(const Node& node) {
  if (node.number() > format_version) {
    Place().refuse(fmt::format("it is in format {}, and this Cellsmith reads format {}; open it with a newer Cellsmith",
                               node.number(), format_version));
  }
  if (node.number() != format_version) node.expected(fmt::format("the format's version, {}", format_version));
}

}  // namespace

Document document_from_tree(const Json& tree, const Catalog& catalog) {
  const Node top{tree, Place()};
  // A newer format may well have keys that this one lacks, so the version is looked at first.
  if (const auto version = top.find("cellsmith")) check_version(*version);
  auto document = read_struct<Document>(top, {"cellsmith", "material", "layers"});
  top.require("cellsmith");
  if (const auto node = top.section("material")) document.material = read_struct<Material>(*node);
  for (const Node& layer : top.require("layers").items()) {
    document.layers.push_back(read_layer(layer, document.layers.size(), catalog));
  }
  return document;
}

}  // namespace cellsmith
