#include "glsl/compose/shader_builder.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "document/driven_setting.hpp"
#include "glsl/compose/point_rows.hpp"
#include "glsl/import/user_source.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {

ShaderBuilder::ShaderBuilder(Hash hash, Numbers numbers, NumberRecord* record)
    : hash_(hash), mode_(numbers), record_(record) {
  include(hash == Hash::integer    ? "lib/hash_integer.glsl"
          : hash == Hash::floating ? "lib/hash_float.glsl"
                                   : "lib/hash_sine.glsl");
}

void ShaderBuilder::include(const std::string& path) {
  if (std::ranges::find(includes_, path) == includes_.end()) includes_.push_back(path);
}

int ShaderBuilder::add_import(const Operator& source, std::optional<size_t> buffer) {
  const auto number = static_cast<int>(shader_.text.imports.size());
  shader_.text.imports.push_back(source.name);
  shader_.text.buffer = buffer;
  const std::shared_ptr<const UserSource>& file = buffer ? source.file->buffers[*buffer].shader.file : source.file;
  if (file->loops && !standalone()) {
    include("passes/loop_budget.glsl");
    shader_.loops[number] = file;
  }
  return number;
}

size_t ShaderBuilder::add_buffers(std::shared_ptr<const BufferShaders> buffers) {
  shader_.buffers.push_back(std::move(buffers));
  return shader_.buffers.size() - 1;
}

void ShaderBuilder::end_main() {
  if (!shader_.loops.empty()) line("cellsmith_report_loops();");
  line("}}");
}

int ShaderBuilder::image_handle(const std::string& path, ImageUse use) {
  constexpr int most = 2;
  if (image_handles_ == most) fail("a layer and its warp can take {} images through @image, and no more", most);
  shader_.images[fmt::format("u_image_{}", image_handles_)] = {path, use};
  return image_handles_++;
}

size_t ShaderBuilder::add_point_rows(const std::vector<glm::vec4>& rows) {
  const size_t start =
      std::search(point_rows_.begin(), point_rows_.end(), rows.begin(), rows.end()) - point_rows_.begin();
  if (start == point_rows_.size()) point_rows_.insert(point_rows_.end(), rows.begin(), rows.end());
  return start;
}

void ShaderBuilder::add_line(const std::string& code) {
  if (code.starts_with('}')) --depth_;
  body_.append(2 * depth_, ' ').append(code).append("\n");
  if (code.ends_with('{')) ++depth_;
}

void ShaderBuilder::note(std::string_view words) {
  if (standalone()) body_.append(2 * depth_, ' ').append("// " + comment_text(words) + "\n");
}

void ShaderBuilder::remark(std::string_view words) {
  if (standalone() && !(records() && record_->blank)) body_.insert(body_.size() - 1, "  // " + comment_text(words));
}

void ShaderBuilder::gap() {
  if (standalone() && !body_.ends_with("\n\n") && !body_.ends_with("{\n")) body_ += "\n";
}

void ShaderBuilder::section(std::string_view title) {
  gap();
  if (standalone()) body_ += section_rule(title) + "\n\n";
}

void ShaderBuilder::repeat(int turns, const std::function<void()>& body, std::string_view stop) {
  if (standalone()) {
    line("for (int i = 0; i < {}; ++i) {{", turns);
    body();
    if (!stop.empty()) line("if ({}) break;", stop);
    line("}}");
    return;
  }
  // The test is at the end: a software renderer runs the body once more for a test at the start.
  line("int i = 0;");
  line("bool done;");
  line("do {{");
  body();
  line("done = {};", stop.empty() ? "false" : stop);
  line("}} while (++i < int({}) && !done);", number(turns));
}

void ShaderBuilder::unroll(int turns, const std::function<void()>& body) {
  for (int turn = 0; turn < turns; ++turn) {
    unrolled_turn_ = turn;
    line("{{");
    line("const int i = {};", turn);
    body();
    line("}}");
  }
  unrolled_turn_.reset();
}

std::optional<std::string> ShaderBuilder::stand_in(double value, double tolerance) {
  if (!records()) return std::nullopt;
  const auto driven = record_->driven_numbers.find(record_->numbers.size());
  record_->numbers.push_back({value, tolerance});
  if (record_->blank) return "";
  return driven == record_->driven_numbers.end() ? std::nullopt : std::optional(driven->second);
}

std::optional<std::string> ShaderBuilder::stand_in(Color value, std::optional<ColorSpace> space) {
  if (!records()) return std::nullopt;
  const auto driven = record_->driven_colors.find(record_->colors.size());
  record_->colors.push_back({value, space});
  return driven == record_->driven_colors.end() ? std::nullopt : std::optional(driven->second);
}

template <int size>
std::string ShaderBuilder::written(glm::vec<size, double> value, double tolerance) {
  std::array<std::optional<std::string>, size> parts;
  for (int i = 0; i < size; ++i) parts[i] = stand_in(value[i], tolerance);
  if (std::ranges::none_of(parts, [](const auto& part) { return part.has_value(); })) return literal(value);
  std::string list;
  for (int i = 0; i < size; ++i) list += (i > 0 ? ", " : "") + (parts[i] ? *parts[i] : literal(value[i]));
  return fmt::format("vec{}({})", size, list);
}

std::string ShaderBuilder::number(double value, double tolerance) {
  if (std::optional<std::string> driven = stand_in(value, tolerance)) return *driven;
  if (standalone()) return literal(value);
  if (free_components_ == 0) {
    open_row_ = shader_.numbers.size();
    shader_.numbers.emplace_back(0);
    free_components_ = 4;
  }
  const int component = 4 - free_components_--;
  shader_.numbers[open_row_][component] = static_cast<float>(value);
  return fmt::format("number_{}.{}", open_row_, "xyzw"[component]);
}

std::string ShaderBuilder::number(glm::dvec2 value) {
  if (standalone()) return written(value);
  const std::string x = number(value.x);
  return fmt::format("vec2({}, {})", x, number(value.y));
}

std::string ShaderBuilder::number(glm::dvec3 value) {
  return standalone() ? written(value) : number(glm::dvec4(value, 0)) + ".xyz";
}

std::string ShaderBuilder::number(glm::dvec4 value) {
  if (standalone()) return written(value);
  shader_.numbers.emplace_back(value);
  return fmt::format("number_{}", shader_.numbers.size() - 1);
}

std::string ShaderBuilder::color(glm::dvec4 value) {
  const std::string plain = number(value);
  const std::optional<std::string> driven = stand_in(color_of_value(vector_value(value, 3)), std::nullopt);
  return driven ? fmt::format("vec4({}, {}.a)", *driven, plain) : plain;
}

std::string ShaderBuilder::stop_color(Color value, ColorSpace space) {
  const std::string plain = written(to_space(value, space), NumberRecord::coarse);
  return stand_in(value, space).value_or(plain);
}

std::string ShaderBuilder::whole(int value) {
  const std::optional<std::string> driven = stand_in(value);
  return driven ? fmt::format("int({})", *driven) : std::to_string(value);
}

std::string ShaderBuilder::truth(bool value) {
  const std::optional<std::string> driven = stand_in(value ? 1 : 0);
  return driven ? *driven + " > 0.5" : fmt::format("{}", value);
}

std::string ShaderBuilder::setting(const Parameter& parameter, double value) {
  if (!has_sliders()) return number(value);
  if (std::optional<std::string> driven = stand_in(value)) return *driven;
  std::vector<Slider>& sliders = sliders_.back().sliders;
  sliders.push_back({parameter, fmt::format("u_setting_{}_{}", sliders_.size() - 1, sliders.size()), value});
  return sliders.back().uniform;
}

void ShaderBuilder::group(std::string name, std::string detail, bool always_open) {
  sliders_.push_back({std::move(name), std::move(detail), {}, always_open});
}

void ShaderBuilder::declare_row(std::string_view name, std::vector<glm::dvec4> rows, size_t most_rows) {
  if (unrolled_turn_ || most_rows == 1 || (standalone() && rows.size() == 1)) {
    line("vec4 {} = {};", name, number(rows[unrolled_turn_.value_or(0)]));
  } else if (standalone()) {
    // WebGL 1 has no way to write an array.
    line("vec4 {} =", name);
    for (size_t i = 0; i + 1 < rows.size(); ++i) line("    i == {} ? {} :", i, number(rows[i]));
    line("             {};", number(rows.back()));
  } else {
    rows.resize(most_rows, rows.back());
    line("vec4 {} = table_row({} + i);", name, shader_.tables.size());
    shader_.tables.insert(shader_.tables.end(), rows.begin(), rows.end());
  }
}

Shader ShaderBuilder::finish() const {
  Shader shader = shader_;
  for (const std::string& path : includes_) shader.text.head += fmt::format("#include \"{}\"\n", path);
  for (const SliderGroup& group : sliders_) {
    for (const Slider& slider : group.sliders) shader.text.body += fmt::format("uniform float {};\n", slider.uniform);
  }
  shader.text.body += point_rows_text(point_rows_) + body_;
  return shader;
}

}  // namespace cellsmith
