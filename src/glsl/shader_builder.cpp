#include "glsl/shader_builder.hpp"

#include <algorithm>

#include "cellsmith/document/limits.hpp"
#include "glsl/annotations.hpp"

namespace cellsmith {

std::string Shader::key() const {
  const auto bytes = [](std::span<const glm::vec4> rows) {
    return std::string(reinterpret_cast<const char*>(rows.data()), rows.size_bytes());
  };
  return text + bytes(numbers) + bytes(tables);
}

ShaderBuilder::ShaderBuilder(Hash hash) {
  include(hash == Hash::integer    ? "lib/hash_integer.glsl"
          : hash == Hash::floating ? "lib/hash_float.glsl"
                                   : "lib/hash_sine.glsl");
}

void ShaderBuilder::include(const std::string& path) {
  if (std::ranges::find(includes_, path) == includes_.end()) includes_.push_back(path);
}

void ShaderBuilder::add_line(const std::string& code) {
  if (code.starts_with('}')) --depth_;
  body_.append(2 * depth_, ' ').append(code).append("\n");
  if (code.ends_with('{')) ++depth_;
}

std::string ShaderBuilder::number(double value) {
  if (free_components_ == 0) {
    open_row_ = numbers_.size();
    numbers_.emplace_back(0);
    free_components_ = 4;
  }
  const int component = 4 - free_components_--;
  numbers_[open_row_][component] = static_cast<float>(value);
  return fmt::format("number_{}.{}", open_row_, "xyzw"[component]);
}

std::string ShaderBuilder::number(glm::dvec2 value) {
  const std::string x = number(value.x);
  return fmt::format("vec2({}, {})", x, number(value.y));
}

std::string ShaderBuilder::number(glm::dvec4 value) {
  numbers_.emplace_back(value);
  return fmt::format("number_{}", numbers_.size() - 1);
}

std::string ShaderBuilder::table(std::span<const glm::dvec4> rows, std::string_view index) {
  if (rows.size() == 1) return number(rows.front());
  tables_.insert(tables_.end(), rows.begin(), rows.end());
  return fmt::format("table_row({} + {})", tables_.size() - rows.size(), index);
}

void ShaderBuilder::assign(const Operator& owner, const Settings& settings) {
  for (const Parameter& parameter : owner.parameters) {
    const std::string variable = variable_name(owner, parameter);
    const Value& value = parameter.value_in(settings);
    if (!parameter.choices.empty()) {
      line("{} = {};  // {}", variable, parameter.choice_index(value), std::get<std::string>(value));
    } else if (const auto* toggle = std::get_if<bool>(&value)) {
      line("{} = {};", variable, *toggle);
    } else if (const auto* whole = std::get_if<int>(&value)) {
      line("{} = int({});", variable, number(*whole));
    } else if (const auto* pair = std::get_if<glm::dvec2>(&value)) {
      line("{} = {};", variable, number(*pair));
    } else if (const auto* curve = std::get_if<Curve>(&value)) {
      assign_curve(variable, *curve);
    } else {
      line("{} = {};", variable, number(std::get<double>(value)));
    }
  }
}

void ShaderBuilder::assign_curve(const std::string& variable, const Curve& curve) {
  const std::vector<double> slopes = curve_slopes(curve);
  for (size_t slot = 0; slot < limits::curve_points; ++slot) {
    const size_t i = std::min(slot, curve.points.size() - 1);
    line("{}[{}] = {}.xyz;", variable, slot, number(glm::dvec4(curve.points[i], slopes[i], 0)));
  }
}

Shader ShaderBuilder::finish() const {
  Shader shader{.numbers = numbers_, .tables = tables_};
  for (const std::string& path : includes_) shader.text += fmt::format("#include \"{}\"\n", path);
  shader.text += body_;
  return shader;
}

}  // namespace cellsmith
