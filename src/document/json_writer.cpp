#include <cmath>

#include "base/paths.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/json.hpp"
#include "document/export_json.hpp"
#include "document/groups.hpp"
#include "document/json_controls.hpp"
#include "document/json_fields.hpp"
#include "document/json_points.hpp"
#include "document/json_tree.hpp"
#include "document/unclaimed.hpp"

namespace cellsmith {
namespace {

template <class Plain>
Json tree(const Plain& value) {
  return value;
}

/// A whole number is written without ".0".
Json tree(double number) {
  return number == std::round(number) && std::abs(number) < 1e15 ? Json(static_cast<std::int64_t>(number))
                                                                 : Json(number);
}

template <class Number>
Json tree(const glm::vec<2, Number>& pair) {
  return Json::array({tree(pair.x), tree(pair.y)});
}

Json tree(const CellCount& cells) {
  if (!cells.down) return tree(cells.across);
  Json counts = tree(glm::dvec2(cells.across, *cells.down));
  if (cells.deep) counts.push_back(tree(*cells.deep));
  return counts;
}

Json tree(const Curve& curve) {
  Json points = Json::array();
  for (const glm::dvec2& point : curve.points) points.push_back(tree(point));
  return points;
}

Json tree(const Value& value) {
  return std::visit([](const auto& held) { return tree(held); }, value);
}

template <class Owner>
Json section(const std::optional<Owner>& owner) {
  return owner ? with_fields(*owner) : Json();
}

Json setting_tree(const Parameter& parameter, const Value& value, const Surroundings& surroundings) {
  if (parameter.form == Form::words || parameter.form == Form::layer) return tree(value);
  if (parameter.form == Form::image) return tree_from_path(std::get<std::string>(value), surroundings);
  Json numbers = Json::array();
  for (int i = 0; i < parameter.components; ++i) numbers.push_back(tree(numbers_in(value)[i]));
  return numbers;
}

Json with_settings(const Operator& described, const Settings& settings, const Surroundings& surroundings,
                   Json object = Json::object()) {
  for (const Parameter& parameter : described.parameters)
    object[parameter.key] = setting_tree(parameter, parameter.value_in(settings), surroundings);
  return object;
}

Json with_noise(const Noise& noise, const Surroundings& surroundings, Json object = Json::object()) {
  object["source"] = tree_from_path(noise.source, surroundings);
  object = with_fields(noise, std::move(object));
  const Operator& source = surroundings.catalog.source(noise.source);
  object["params"] = with_settings(source, values_of(noise, source), surroundings);
  if (surroundings.forgiving || source.faulty) write_unclaimed(noise, source, surroundings, object["params"]);
  object["fractal"] = section(noise.fractal);
  if (noise.points != PointEdits()) object["points"] = point_edits_tree(noise.points);
  return object;
}

/// `find` is Catalog::tone or Catalog::filter.
Json steps_tree(const std::vector<ToneStep>& steps, decltype(&Catalog::tone) find, const Surroundings& surroundings) {
  Json list = Json::array();
  for (const ToneStep& step : steps)
    list.push_back(
        with_settings((surroundings.catalog.*find)(step.type), step.params, surroundings, {{"type", step.type}}));
  return list;
}

Json write_tree(const Write& write, const Surroundings& surroundings) {
  Json object = with_fields(write);
  object["tone"] = steps_tree(write.tone, &Catalog::tone, surroundings);
  object["gradient"] = section(write.gradient);
  if (write.gradient) {
    Json& stops = object["gradient"]["stops"] = Json::array();
    for (const Stop& stop : write.gradient->stops)
      stops.push_back(Json::array({tree(stop.position), to_hex(stop.color)}));
  }
  object["mask"] = section(write.mask);
  return object;
}

Json layer_tree(const Layer& layer, const Surroundings& surroundings) {
  Json object = with_fields(layer, with_noise(layer.noise, surroundings, {{"name", layer.name}}));
  object["warp"] = layer.warp ? with_fields(*layer.warp, with_noise(layer.warp->noise, surroundings)) : Json();
  object["motion"] = section(layer.motion);
  object["filters"] = steps_tree(layer.filters, &Catalog::filter, surroundings);
  object["tone"] = steps_tree(layer.tone, &Catalog::tone, surroundings);
  object["mask"] = section(layer.mask);
  Json& writes = object["writes"] = Json::array();
  for (const Write& write : layer.writes) writes.push_back(write_tree(write, surroundings));
  return object;
}

Json group_tree(const Layer& layer) {
  const Settings settings = settings_of(layer);
  Json object = Json::object();
  for (const char* key : group_layer_keys) object[key] = tree(settings.at(key));
  object = with_fields(*layer.group, std::move(object));
  object["mask"] = section(layer.mask);
  return object;
}

Json layers_tree(const Document& document, std::optional<size_t> group, const Surroundings& surroundings) {
  Json list = Json::array();
  for (const size_t index : members_of(document, group)) {
    const Layer& layer = document.layers[index];
    list.push_back(layer.group ? group_tree(layer) : layer_tree(layer, surroundings));
    if (layer.group) list.back()["layers"] = layers_tree(document, index, surroundings);
  }
  return list;
}

}  // namespace

Json tree_from_value(const Value& value) { return tree(value); }

Json tree_from_path(const std::filesystem::path& path, const Surroundings& surroundings) {
  return written_path(path, surroundings.folder);
}

Json tree_from_document(const Document& document, const Surroundings& surroundings) {
  Json object = with_fields(document, {{"cellsmith", format_version}});
  object["material"] = with_fields(document.material);
  if (!document.controls.empty()) object["controls"] = controls_tree(document, surroundings);
  object["layers"] = layers_tree(document, std::nullopt, surroundings);
  if (document.exported) object["export"] = export_tree(*document.exported, surroundings.folder);
  return object;
}

}  // namespace cellsmith
