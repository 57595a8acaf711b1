#include "glsl/shader_builder.hpp"

#include <algorithm>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/annotations.hpp"
#include "glsl/guest.hpp"

namespace cellsmith {

std::string Shader::key() const {
  const auto bytes = [](std::span<const glm::vec4> rows) {
    return std::string(reinterpret_cast<const char*>(rows.data()), rows.size_bytes());
  };
  std::string everything = text + bytes(numbers) + bytes(tables);
  for (const auto& [sampler, path] : images) everything += sampler + path;
  return everything;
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
  for (const Parameter& parameter : owner.parameters)
    assign(variable_name(owner, parameter), parameter, parameter.value_in(settings));
}

/// `type` is the variable's, where that may be a whole-number one that the value's own does not tell.
void ShaderBuilder::assign(const std::string& variable, const Parameter& parameter, const Value& value,
                           std::string_view type) {
  if (!parameter.choices.empty()) {
    line("{} = {};  // {}", variable, parameter.choice_index(value), std::get<std::string>(value));
  } else if (const auto* toggle = std::get_if<bool>(&value)) {
    line("{} = {};", variable, *toggle);
  } else if (const auto* whole = std::get_if<int>(&value)) {
    line("{} = {}({});", variable, type.empty() ? "int" : type, number(*whole));
  } else if (const auto* pair = std::get_if<glm::dvec2>(&value)) {
    line("{} = {};", variable, number(*pair));
  } else if (const auto* wholes = std::get_if<glm::ivec2>(&value)) {
    line("{} = ivec2({});", variable, number(glm::dvec2(*wholes)));
  } else if (const auto* curve = std::get_if<Curve>(&value)) {
    assign_curve(variable, *curve);
  } else if (parameter.components > 0) {
    line("{} = {}vec{}({});", variable, type.starts_with('i') ? "i" : "", parameter.components,
         number(numbers_in(value)));
  } else {
    line("{} = {};", variable, number(std::get<double>(value)));
  }
}

std::string ShaderBuilder::use_source(const Operator& source, const Settings& settings, glm::ivec2 size) {
  if (!source.file) {
    include("sources/" + source.name + ".glsl");
    assign(source, settings);
    return source.name;
  }
  if (!source.file->fault.empty()) throw Error(source.file->fault);
  const auto guest = static_cast<int>(guests_.size());
  guests_.push_back(source.name);
  include(source.picture ? "passes/picture.glsl" : "lib/grid.glsl");
  for (const std::string& path : source.file->shared_includes) include(path);
  for (const Supplied& supplied : source.file->supplied) {
    const std::string variable = guest_variable(guest, supplied.name);
    const auto parameter = std::ranges::find(source.parameters, supplied.from, &Parameter::key);
    if (supplied.role == Supplied::Role::sampler)
      images_[variable] = std::get<std::string>(parameter->value_in(settings));
    if (supplied.role == Supplied::Role::parameter)
      assign(variable, *parameter, parameter->value_in(settings), supplied.type);
  }
  if (source.picture) {
    line("{} = {};", guest_variable(guest, "cellsmith_size"), number(glm::dvec2(size)));
    line("{} = {};", guest_variable(guest, "cellsmith_time"), source.timed ? "clock_seconds()" : "0.0");
  }
  return guest_entry(guest);
}

void ShaderBuilder::assign_curve(const std::string& variable, const Curve& curve) {
  const std::vector<double> slopes = curve_slopes(curve);
  for (size_t slot = 0; slot < limits::curve_points; ++slot) {
    const size_t i = std::min(slot, curve.points.size() - 1);
    line("{}[{}] = {}.xyz;", variable, slot, number(glm::dvec4(curve.points[i], slopes[i], 0)));
  }
}

Shader ShaderBuilder::finish() const {
  Shader shader{.numbers = numbers_, .tables = tables_, .images = images_};
  for (const std::string& path : includes_) shader.text += fmt::format("#include \"{}\"\n", path);
  for (const std::string& path : guests_) shader.text += guest_marker(path) + "\n";
  shader.text += body_;
  return shader;
}

}  // namespace cellsmith
