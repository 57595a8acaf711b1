#include "document/json_values.hpp"

#include <cmath>

#include "base/built_in_images.hpp"
#include "base/disk.hpp"
#include "base/paths.hpp"

namespace cellsmith {
namespace {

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
  const std::vector<Node> counts =
      node.is_triple() ? node.items() : node.pair("one number, two as in [8, 8], or in a volume three");
  value = {counts[0].number(), counts[1].number()};
  if (node.is_triple()) value.deep = counts[2].number();
}

void read(const Node& node, const Parameter& parameter, Curve& value) {
  value.points.clear();
  for (const Node& point : node.items()) read(point, parameter, value.points.emplace_back());
}

void read(const Node& node, const Parameter& parameter, std::string& value) {
  const std::optional<size_t> choice = find_word(node.text(), parameter.choice_names());
  value = choice ? parameter.choices[*choice].name : node.text();
}

/// A list of numbers, or a colour in hexadecimal. An alpha that is left out is 1.
Value read_vector(const Node& node, const Parameter& parameter) {
  glm::dvec4 numbers(1);
  const bool alpha_left_out = parameter.form == Form::color && node.json.size() == 3;
  if (const auto color = node.json.is_string() ? parse_color(node.text()) : std::nullopt) {
    numbers = glm::dvec4(color->red, color->green, color->blue, 255) / 255.0;
  } else if (node.json.is_array() && (std::ssize(node.json) == parameter.components || alpha_left_out)) {
    int index = 0;
    for (const Node& item : node.items()) numbers[index++] = item.number();
  } else {
    node.expected(fmt::format("a list of {} numbers, or a colour such as \"#c08040\"", parameter.components));
  }
  return vector_value(numbers, parameter.components);
}

}  // namespace

Value read_value(const Node& node, const Parameter& parameter, const std::filesystem::path& folder) {
  Value value = parameter.initial;
  if (parameter.form == Form::words || parameter.form == Form::layer) {
    std::visit([&](auto& held) { read(node, parameter, held); }, value);
  } else {
    value = parameter.form == Form::image ? read_path(node, folder) : read_vector(node, parameter);
  }
  if (const auto objection = parameter.objection(value)) node.place.refuse(*objection);
  return value;
}

Color read_color(const Node& node) {
  const std::optional<Color> color = parse_color(node.text());
  if (!color) node.expected("a colour such as \"#c08040\"");
  return *color;
}

std::string read_path(const Node& node, const std::filesystem::path& folder, PathTo kind) {
  std::string text = node.text();
  if (text.empty() || names_built_in_image(text)) return text;
  const std::filesystem::path path =
      kind == PathTo::output ? path_as_written(folder, text) : file_as_written(folder, text);
  if (text.find_first_of("\b\f\n\r\t") != std::string::npos && !is_there(path))
    node.place.refuse(
        R"(in JSON a backslash joins with the letter after it, as in \n; write the path with / or with \\)");
  return path.string();
}

Settings read_settings(const Node& object, const Operator& described, const Surroundings& surroundings, Keys others) {
  for (const Parameter& parameter : described.parameters) others.push_back(parameter.key);
  object.allow_only(others);
  Settings settings = described.complete();
  for (const Parameter& parameter : described.parameters) {
    if (const auto node = object.find(parameter.key))
      settings[parameter.key] = read_value(*node, parameter, surroundings.folder);
  }
  return settings;
}

}  // namespace cellsmith
