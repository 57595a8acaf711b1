#include "glsl/import/tags.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/from_chars.hpp"
#include "base/words.hpp"
#include "cellsmith/document/color.hpp"
#include "document/domains.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith {
namespace {

Interval take_interval(std::string_view& text) {
  const Interval interval{take_number(text), take_number(text)};
  if (interval.low >= interval.high) fail("a range runs from its low end to its high end");
  return interval;
}

std::vector<Domain> read_domains(std::string_view text) {
  std::vector<Domain> domains;
  while (!text.empty()) domains.push_back(domain_named(take_word(text)));
  return domains;
}

void read_parameter_tag(std::string_view tag, std::string_view rest, Parameter& parameter) {
  if (tag == "range") parameter.range = take_interval(rest);
  if (tag == "slider") parameter.slider = take_interval(rest);
  if (tag == "when") parameter.applies = read_condition(rest);
  if (tag == "domain") parameter.domains = read_domains(rest);
  if (tag == "choice") parameter.choices.push_back({std::string(take_word(rest)), std::string(rest)});
}

/// What a default's text gives, up to `count` numbers.
std::vector<double> read_numbers(std::string_view text, std::string_view type, int count) {
  if (type == "bool") {
    if (text != "true" && text != "false") fail("expected true or false, but found {}", in_quotes(text));
    return {text == "true" ? 1.0 : 0.0};
  }
  if (const std::optional<Color> color = text.starts_with('#') && count > 2 ? parse_color(text) : std::nullopt)
    return {color->red / 255.0, color->green / 255.0, color->blue / 255.0};
  std::vector<double> numbers;
  while (!text.empty() && std::ssize(numbers) < count) numbers.push_back(take_number(text));
  return numbers;
}

/// Numbers that are left out are as near 0 as the range allows, except that a colour is opaque.
Value default_value(std::string_view type, const std::vector<double>& given, const Parameter& parameter) {
  glm::dvec4 numbers(0, 0, 0, parameter.form == Form::color ? 1 : 0);
  numbers = glm::clamp(numbers, parameter.range.low, parameter.range.high);
  for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(given), 4); ++i) numbers[i] = given[i];
  if (type == "bool") return !given.empty() && given.front() != 0;
  if (type == "int" || type == "uint") return whole_number(numbers.x);
  if (type == "float") return numbers.x;
  if (type == "vec2") return glm::dvec2(numbers);
  if (type == "ivec2") return glm::ivec2(whole_number(numbers.x), whole_number(numbers.y));
  return vector_value(numbers, parameter.components);
}

std::string default_choice(std::string_view type, std::string_view text, const std::vector<double>& given,
                           const Parameter& parameter) {
  if (type != "int") fail("only an int can have choices");
  if (!text.empty()) return std::string(text);
  const int index = given.empty() ? 0 : whole_number(given.front());
  if (index < 0 || index >= std::ssize(parameter.choices)) fail("there is no choice {}", index);
  return parameter.choices[index].name;
}

}  // namespace

double take_number(std::string_view& text) {
  const std::string_view word = take_word(text);
  double number = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = number_from_chars(word.data(), end, number);
  if (error != std::errc() || stop != end || !std::isfinite(number))
    fail("expected a number, but found {}", in_quotes(word));
  return number;
}

int whole_number(double number) {
  if (number != std::round(number)) fail("expected a whole number, but found {}", number);
  return static_cast<int>(std::clamp(number, -1e9, 1e9));
}

Condition read_condition(std::string_view text) {
  Condition condition{std::string(take_word(text))};
  while (!text.empty()) condition.choices.emplace_back(take_word(text));
  return condition;
}

void describe_source(Operator& described, const Comment& comment) {
  described.help = comment.help;
  described.has_points = comment.has("points");
  described.plain = comment.has("plain");
  described.uniform = comment.has("uniform");
  for (auto [name, rest] : comment.tags) {
    if (name != "row_height") continue;
    const double height = take_number(rest);
    if (height <= 0) fail("a row's height must be above 0");
    described.row_height = height;
    described.staggered = read_condition(rest);
  }
}

void describe_parameter(Parameter& parameter, const Comment& comment, std::string_view type,
                        const std::vector<double>& numbers) {
  const int count = component_count(type);
  if (count == 0) fail("a parameter is a bool, int, float or vector, and this is a {}", type);
  parameter.help = comment.help;
  std::string_view initial;
  for (const auto& [tag, rest] : comment.tags) {
    read_parameter_tag(tag, rest, parameter);
    if (tag == "default") initial = rest;
  }
  if (comment.has("curve")) {
    parameter.initial = Curve();
  } else if (!parameter.choices.empty()) {
    parameter.initial = default_choice(type, initial, numbers, parameter);
  } else {
    if (count > 2) {
      const bool color = parameter.form == Form::color || comment.has("color") || initial.starts_with('#');
      parameter.form = color ? Form::color : Form::vector;
      parameter.components = count;
    }
    parameter.initial = default_value(type, initial.empty() ? numbers : read_numbers(initial, type, count), parameter);
  }
  if (const auto objection = parameter.objection(parameter.initial)) fail("the default: {}", *objection);
}

const std::vector<std::string>& parameter_tags() {
  static const std::vector<std::string> tags{"range", "slider", "default", "choice",
                                             "when",  "curve",  "color",   "domain"};
  return tags;
}

int component_count(std::string_view type) {
  if (type == "bool" || type == "int" || type == "uint" || type == "float") return 1;
  if (type == "vec2" || type == "ivec2") return 2;
  return type == "vec3" || type == "ivec3" ? 3 : type == "vec4" || type == "ivec4" ? 4 : 0;
}

}  // namespace cellsmith
