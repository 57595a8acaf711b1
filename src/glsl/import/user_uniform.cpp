#include "glsl/import/user_uniform.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/words.hpp"
#include "glsl/import/tags.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/numbers.hpp"

namespace cellsmith {
namespace {

bool sounds_like_color(const std::string& key) {
  const std::string name = lowercase(key);
  constexpr std::array words{"color", "colour", "tint", "albedo", "rgb", "background", "foreground"};
  return name.ends_with("col") ||
         std::ranges::any_of(words, [&](const char* word) { return name.find(word) != std::string::npos; });
}

/// From 0 to a round number that has the default well inside it, and as far below 0 if need be.
Interval slider_round(const Parameter& parameter) {
  glm::dvec4 numbers(0);
  if (parameter.components > 0) numbers = numbers_in(parameter.initial);
  if (const auto* number = std::get_if<double>(&parameter.initial)) numbers.x = *number;
  if (const auto* pair = std::get_if<glm::dvec2>(&parameter.initial)) numbers = {*pair, 0, 0};
  const auto* whole = std::get_if<int>(&parameter.initial);
  if (whole != nullptr) numbers.x = *whole;
  const auto [lowest, highest] = std::minmax({numbers.x, numbers.y, numbers.z, numbers.w});
  const double largest = std::max(-lowest, highest);
  const double end = std::max(largest > 1 ? std::ceil(2 * largest) : 1, whole != nullptr ? 10.0 : 1.0);
  return {lowest < 0 ? -end : 0, end};
}

}  // namespace

Parameter describe_uniform(std::string key, std::string_view type, std::vector<double> initialiser,
                           const Comment& comment) {
  constexpr double largest = 1e9;
  Parameter parameter{.key = std::move(key), .range{type == "uint" ? 0 : -largest, largest}};
  if (type.starts_with("vec") && type != "vec2" && sounds_like_color(parameter.key) && !comment.has("curve"))
    parameter.form = Form::color;
  if (comment.has("curve")) parameter.range = {};
  if (initialiser.size() == 1) initialiser.resize(component_count(type), initialiser.front());
  describe_parameter(parameter, comment, type, initialiser);
  if (!comment.has("range") && !parameter.slider) parameter.slider = slider_round(parameter);
  return parameter;
}

void read_sampler_comment(const Comment& comment, std::string_view line, SamplerRequest& request) {
  for (auto [tag, rest] : comment.tags) {
    if (tag == "filter") request.filter = filter_named(take_word(rest));
    if (tag == "wrap") request.wrap = wrap_named(take_word(rest));
  }
  std::string_view remark = remark_in(line);
  const std::string_view size = take_word(remark);
  const size_t cross = std::min(size.find('x'), size.size());
  const double width = std::min<double>(literal_value(size.substr(0, cross)).value_or(0), 1e6);
  if (cross == size.size() && width > 0) request.scale = width;
  if (cross == size.size() || width < 1) return;
  const double height = std::min<double>(literal_value(size.substr(cross + 1)).value_or(0), 1e6);
  if (height >= 1) request.size = {width, height};
}

}  // namespace cellsmith
