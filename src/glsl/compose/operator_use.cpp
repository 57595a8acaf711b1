#include "glsl/compose/operator_use.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/compose/buffer_shaders.hpp"
#include "glsl/import/feeds.hpp"
#include "glsl/import/imported_shader.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {
namespace {

/// Gives an operator's variables their values.
class Assigner {
 public:
  Assigner(ShaderBuilder& code, const Operator& owner, const Settings& settings, bool adjustable)
      : code_(code), owner_(owner), settings_(settings), adjustable_(adjustable && code.has_sliders()) {}

  /// `stem` starts the name of each variable. `layers` has a handle for each parameter that names a layer.
  void assign_all(const std::string& stem, const std::map<std::string, Slot>& layers = {}) {
    for (const Parameter& parameter : owner_.parameters) {
      // What places free points has had its effect on their table.
      if (owner_.free_points && !settings_.contains(parameter.key)) continue;
      const std::string variable = stem + "_" + parameter.key;
      if (parameter.form == Form::layer) {
        code_.line("{} = {};", variable,
                   layers.contains(parameter.key) ? std::to_string(layers.at(parameter.key)) : "-1");
      } else if (parameter.form == Form::image) {
        const auto& path = std::get<std::string>(parameter.value_in(settings_));
        code_.line("{} = {};", variable, path.empty() ? -1 : code_.image_handle(path));
      } else {
        assign(variable, parameter);
      }
    }
  }

  /// For a variable of the import `number`, whose buffers have this `owner`.
  void supply(int number, const Supplied& supplied, size_t owner) {
    const std::string variable = imported_name(number, supplied.name);
    if (supplied.role == Supplied::Role::parameter) {
      assign(variable, *std::ranges::find(owner_.parameters, supplied.from, &Parameter::key), supplied.type);
    } else if (supplied.role == Supplied::Role::blank) {
      code_.add_blank_sampler(variable + supplied.from);
    } else if (supplied.role == Supplied::Role::sampler) {
      const Fed fed = fed_to(supplied.from, owner_, settings_);
      if (code_.standalone()) {
        fail("a self-contained shader cannot hold {}: it reads {}, {}", owner_.label(),
             fed.buffer.empty() ? "an image" : "a buffer", supplied.name);
      }
      code_.add_image(variable, {fed.image, ImageUse::data, fed.sampling, fed.buffer, owner});
    }
  }

  /// `type` is the variable's, where that may be a whole-number one that the value's own does not tell.
  void assign(const std::string& variable, const Parameter& parameter, std::string_view type = "int") {
    const Value& value = parameter.value_in(settings_);
    if (!parameter.choices.empty()) {
      code_.line("{} = {};", variable, code_.whole(parameter.choice_index(value)));
      code_.remark(std::get<std::string>(value));
    } else if (const auto* toggle = std::get_if<bool>(&value)) {
      code_.line("{} = {};", variable, code_.truth(*toggle));
    } else if (const auto* whole = std::get_if<int>(&value)) {
      const bool bare = code_.standalone() && !adjustable_ && type == "int";
      code_.line("{} = {};", variable,
                 bare ? code_.whole(*whole) : fmt::format("{}({})", type, scalar(parameter, *whole)));
    } else if (const auto* pair = std::get_if<glm::dvec2>(&value)) {
      code_.line("{} = {};", variable, code_.number(*pair));
    } else if (const auto* wholes = std::get_if<glm::ivec2>(&value)) {
      code_.line("{} = ivec2({});", variable, code_.number(glm::dvec2(*wholes)));
    } else if (const auto* curve = std::get_if<Curve>(&value)) {
      assign_curve(variable, *curve);
    } else if (parameter.components > 0) {
      code_.line("{} = {}vec{}({});", variable, type.starts_with("ivec") ? "i" : "", parameter.components,
                 parameter.form == Form::color ? code_.color(numbers_in(value)) : code_.number(numbers_in(value)));
    } else {
      code_.line("{} = {};", variable, scalar(parameter, std::get<double>(value)));
    }
  }

 private:
  std::string scalar(const Parameter& parameter, double value) {
    const bool slides = adjustable_ && parameter.applies.holds(owner_.complete(settings_));
    return slides ? code_.setting(parameter, value) : code_.number(value);
  }

  void assign_curve(const std::string& variable, const Curve& curve) {
    const std::vector<double> slopes = curve_slopes(curve);
    for (size_t slot = 0; slot < limits::curve_points; ++slot) {
      const size_t i = std::min(slot, curve.points.size() - 1);
      const glm::dvec3 point(curve.points[i], slopes[i]);
      code_.line("{}[{}] = {};", variable, slot, code_.standalone() ? literal(point) : code_.number(point));
    }
  }

  ShaderBuilder& code_;
  const Operator& owner_;
  const Settings& settings_;
  bool adjustable_;
};

}  // namespace

void use_tone(ShaderBuilder& code, const Operator& tone, const Settings& settings) {
  code.include("tones/" + tone.name + ".glsl");
  Assigner(code, tone, settings, false).assign_all(tone.name);
}

void use_filter(ShaderBuilder& code, const Operator& filter, const FilterPass& work) {
  code.include("filters/" + filter.name + ".glsl");
  std::map<std::string, Slot> layers;
  if (!work.by_itself) layers["by"] = 0;
  Assigner(code, filter, work.values, false).assign_all(filter.name, layers);
}

std::string use_source(ShaderBuilder& code, const Operator& source, const PlacedSource& placed, glm::ivec2 size,
                       bool adjustable) {
  const Settings& settings = placed.values;
  Assigner assigner(code, source, settings, adjustable);
  if (source.image || !source.file) {
    std::string name = source.image ? "image" : source.name;
    code.include("sources/" + name + ".glsl");
    assigner.assign_all(name, placed.layers);
    if (!source.image) return name;
    const bool in_color = Condition{"channel", {"color"}}.holds(settings);
    code.line("image_file = {};", code.image_handle(source.name, in_color ? ImageUse::color : ImageUse::data));
    return name;
  }
  if (source.file->fault) throw ShaderError(*source.file->fault);
  const int number = code.add_import(source);
  code.include(source.whole_shader() ? "passes/whole_shader.glsl" : "lib/grid.glsl");
  if (source.solid) code.include("lib/grid3.glsl");
  for (const std::string& path : source.file->shared_includes) code.include(path);
  const std::shared_ptr<const BufferShaders> buffers = buffer_shaders(source, settings, size, code.hash());
  const size_t owner = buffers ? code.add_buffers(buffers) : 0;
  for (const Supplied& supplied : source.file->supplied) assigner.supply(number, supplied, owner);
  if (source.whole_shader()) {
    code.line("{} = {};", imported_name(number, "cellsmith_size"),
              code.standalone() ? "picture_size()" : code.number(glm::dvec2(size)));
    code.line("{} = {}{};", imported_name(number, "cellsmith_time"), source.timed ? "clock_seconds()" : "0.0",
              source.feedback ? " + " + code.number(seconds_at_frame(first_frame_of(source, settings))) : "");
  }
  return imported_entry(number);
}

int use_buffer(ShaderBuilder& code, const Operator& shader, size_t buffer, const Settings& values) {
  const int number = code.add_import(shader, buffer);
  code.include("passes/whole_shader.glsl");
  Assigner assigner(code, shader, values, false);
  for (const Supplied& supplied : shader.file->buffers[buffer].shader.file->supplied) {
    // So a control that only the picture reads does not make the buffers start again.
    if (supplied.read) assigner.supply(number, supplied, 0);
  }
  return number;
}

}  // namespace cellsmith
