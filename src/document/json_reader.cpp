#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/json.hpp"
#include "document/domains.hpp"
#include "document/export_json.hpp"
#include "document/groups.hpp"
#include "document/json_controls.hpp"
#include "document/json_fields.hpp"
#include "document/json_points.hpp"
#include "document/unclaimed.hpp"

namespace cellsmith {
namespace {

Keys noise_keys(Keys others) {
  others.insert(others.end(), {"source", "params", "fractal", "points"});
  return keys_of<Noise>(std::move(others));
}

void read_noise(const Node& object, const Surroundings& surroundings, Noise& noise) {
  read_fields(object, noise);
  if (const auto node = object.find("source"))
    noise.source = names_user_file(node->text()) ? read_path(*node, surroundings.folder) : node->text();
  const Operator& source =
      (object.place / "source").blame([&]() -> auto& { return surroundings.catalog.source(noise.source); });
  noise.source = source.name;
  const std::optional<Node> params = object.section("params");
  if (params && source.file && (surroundings.forgiving || source.faulty)) {
    read_leniently(*params, source, surroundings.folder, noise);
  } else {
    noise.params = params ? read_settings(*params, source, surroundings) : source.complete();
  }
  if (const auto node = object.section("fractal")) noise.fractal = read_struct<Fractal>(*node);
  if (const auto node = object.section("points")) noise.points = read_point_edits(*node);
}

/// The list of tone steps or filters under `key`. Each is an object with a "type", or just the type's name.
std::vector<ToneStep> read_steps(const Node& owner, const std::string& key, const Surroundings& surroundings) {
  std::vector<ToneStep> steps;
  const std::optional<Node> list = owner.section(key);
  for (const Node& node : list ? list->items() : std::vector<Node>()) {
    const std::string& name = node.json.is_string() ? node.text() : node.require("type").text();
    const Catalog& catalog = surroundings.catalog;
    const Operator& type =
        node.place.blame([&]() -> auto& { return key == "tone" ? catalog.tone(name) : catalog.filter(name); });
    steps.push_back(
        {type.name, node.json.is_string() ? type.complete() : read_settings(node, type, surroundings, {"type"})});
  }
  return steps;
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
    const Color color = read_color(parts[1]);
    gradient.stops.push_back({parts[0].number(), color});
  }
  std::ranges::stable_sort(gradient.stops, {}, &Stop::position);
  return gradient;
}

Write read_write(const Node& object, const Surroundings& surroundings) {
  auto write = read_struct<Write>(object, {"tone", "gradient", "mask"});
  write.tone = read_steps(object, "tone", surroundings);
  if (const auto node = object.section("gradient")) write.gradient = read_gradient(*node);
  write.mask = read_mask(object);
  return write;
}

Layer read_group(const Node& object) {
  Keys others(group_layer_keys.begin(), group_layer_keys.end());
  others.insert(others.end(), {"mask", "layers"});
  Layer layer = new_group("", read_struct<Group>(object, others));
  read_fields(object, layer);
  layer.mask = read_mask(object);
  return layer;
}

Layer read_layer(const Node& object, const Surroundings& surroundings) {
  auto layer = read_struct<Layer>(object, noise_keys({"warp", "motion", "filters", "tone", "mask", "writes"}));
  object.require("source");
  read_noise(object, surroundings, layer.noise);
  if (const auto node = object.section("warp")) {
    layer.warp = read_struct<Warp>(*node, noise_keys({}));
    read_noise(*node, surroundings, layer.warp->noise);
  }
  if (const auto node = object.section("motion")) layer.motion = read_struct<Motion>(*node);
  layer.filters = read_steps(object, "filters", surroundings);
  layer.tone = read_steps(object, "tone", surroundings);
  layer.mask = read_mask(object);
  if (const auto list = object.find("writes")) {
    layer.writes.clear();
    for (const Node& write : list->items()) layer.writes.push_back(read_write(write, surroundings));
  }
  return layer;
}

/// Appends the list that `owner` holds, each group after its own.
void read_layers(const Node& owner, int depth, const Surroundings& surroundings, std::vector<Layer>& layers) {
  for (const Node& object : owner.require("layers").items()) {
    const bool is_group = object.find("layers").has_value();
    Layer layer = is_group ? read_group(object) : read_layer(object, surroundings);
    if (is_group) read_layers(object, depth + 1, surroundings, layers);
    if (!object.find("name")) layer.name = fmt::format("{} {}", is_group ? "group" : "layer", layers.size());
    layer.depth = depth;
    layers.push_back(std::move(layer));
  }
}

/// What a size means, where it is left out or is not two numbers, depends on the domain.
void settle_size(const std::optional<Node>& given, Document& document) {
  if (!given) {
    document.size = usual_size(document.domain);
  } else if (given->is_triple() && document.domain != Domain::volume) {
    given->expected("two numbers, since only a volume has three");
  } else if (given->json.is_number() && document.domain == Domain::sphere) {
    document.size.y = std::max(document.size.x / 2, 1);
  }
}

void check_version(const Node& node) {
  if (node.number() > format_version) {
    Place().refuse(fmt::format("it is in format {}, and this Cellsmith reads format {}; open it with a newer Cellsmith",
                               node.number(), format_version));
  }
  // Each format has only added keys, whose defaults leave the picture as it was.
  if (node.number() < 1 || node.number() != std::round(node.number()))
    node.expected(fmt::format("the format's version, {}", format_version));
}

}  // namespace

Document document_from_tree(const Json& tree, const Surroundings& surroundings) {
  const Node top{tree, Place()};
  // A newer format may well have keys that this one lacks, so the version is looked at first.
  if (const auto version = top.find("cellsmith")) check_version(*version);
  auto document = read_struct<Document>(top, {"cellsmith", "material", "controls", "layers", "export"});
  top.require("cellsmith");
  settle_size(top.find("size"), document);
  if (const auto node = top.section("material")) document.material = read_struct<Material>(*node);
  if (const auto node = top.section("export")) document.exported = read_export(*node, surroundings.folder);
  read_layers(top, 0, surroundings, document.layers);
  if (const auto list = top.section("controls")) read_controls(*list, surroundings, document);
  return document;
}

}  // namespace cellsmith
