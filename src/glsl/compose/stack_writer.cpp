#include "glsl/compose/stack_writer.hpp"

#include <fmt/ranges.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "document/reads.hpp"
#include "glsl/compose/operator_use.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {
namespace {

/// The expression for a map after a write. `x` or `color` holds what is written: light after a gradient, or else sRGB.
std::string blended(const Write& write, const std::string& opacity) {
  constexpr std::array modes{"NORMAL", "ADD", "SUBTRACT", "MULTIPLY", "SCREEN", "OVERLAY", "MIN", "MAX", "DIFFERENCE"};
  const std::string base = "surface." + name_of(write.map);
  const char* mode = modes.at(static_cast<size_t>(write.blend));
  if (!is_color(write.map)) return fmt::format("blend({}, x, BLEND_{}, {})", base, mode, opacity);
  const std::string code = is_color(write.read) ? "color" : "vec3(x)";
  if (write.blend == Blend::overlay)
    return fmt::format("quick_overlay({}, {}, {})", base, write.gradient ? "quick_encode(color)" : code, opacity);
  return fmt::format("blend_light({}, {}, BLEND_{}, {})", base, write.gradient ? "color" : "srgb_decode(" + code + ")",
                     mode, opacity);
}

}  // namespace

StackWriter::StackWriter(ShaderBuilder& code, const Catalog& catalog, bool tailored)
    : code_(code), catalog_(catalog), takes_shortcuts_(tailored || code.takes_shortcuts()) {
  code_.line("float x;");
  code_.line("vec3 color;");
}

/// A source with no cells reads as `plain_noise` has it, whatever it stores there.
std::string StackWriter::Named::member(std::string_view name, std::string_view without_cells) const {
  return has_cells ? fmt::format("{}.{}", variable, name) : std::string(without_cells);
}

void StackWriter::read_layer(const LayerInput& input, const std::string& tag, std::string_view noise,
                             std::string_view never) {
  const Named& layer = layers_.emplace_back(Named{"layer_" + tag, input.has_cells, input.whole_shader});
  if (layer.whole_shader) code_.include("lib/packed_color.glsl");
  if (never.empty()) {
    code_.line("Noise {} = {};", layer.variable, noise);
  } else {
    code_.line("Noise {};", layer.variable);
    code_.line("do {{ {} = {}; }} while ({});", layer.variable, noise, never);
  }
  if (!input.shaping) return;
  shape(layer.variable + ".value", input.shaping->range, input.shaping->tone, layer);
  code_.line("{}.value = x;", layer.variable);
}

void StackWriter::declare_surface(const StackPass& stack) {
  code_.line("Surface surface = bare_surface();");
  std::set<int> depths;
  for (const std::vector<Step>& run : stack.runs) {
    for (const Step& step : run) {
      if (const auto* opening = std::get_if<OpenStep>(&step.action)) depths.insert(opening->depth);
      if (const auto* closing = std::get_if<CloseStep>(&step.action)) depths.insert(closing->depth);
    }
  }
  for (const int depth : depths) {
    code_.line("Surface under_{} = surface;", depth);
    code_.line("float cover_{} = 1.0;", depth);
  }
}

void StackWriter::apply(const Step& step) {
  const Named layer = step.layer ? layers_[*step.layer] : Named();
  std::visit([&](const auto& action) { apply(action, layer); }, step.action);
}

/// The expression for what a write or a mask reads.
std::string StackWriter::reading(const Named& layer, Read read, int variant) {
  switch (read) {
    case Read::cell: return fmt::format("cell_variant({}, {})", layer.cell(), code_.number(variant));
    case Read::alpha: return layer.whole_shader ? layer.variable + ".center" : "1.0";
    case Read::rgb:
      if (layer.whole_shader) return fmt::format("unpack_color({})", layer.variable);
      return fmt::format("cell_rgb({}, {})", layer.cell(), code_.number(variant));
    case Read::facet: return layer.member("facet", "0.5");
    case Read::center: return layer.member("center", "0.0");
    case Read::flow: return layer.variable.empty() ? "0.0" : layer.variable + ".cell";
    default: break;
  }
  const std::optional<Map> map = map_read_by(read);
  if (!map) return layer.variable + ".value";
  return fmt::format(fmt::runtime(is_color(*map) ? "srgb_encode(surface.{})" : "surface.{}"), name_of(*map));
}

/// The same as one number.
std::string StackWriter::level_read(const Named& layer, Read read, int variant) {
  const std::string input = reading(layer, read, variant);
  return is_color(read) ? fmt::format("brightness_of({})", input) : input;
}

/// The expression that maps `range` to 0..1. A reversed range inverts, and an empty one is a threshold.
std::string StackWriter::remapped(const std::string& input, glm::dvec2 range) {
  if (code_.standalone())
    return fmt::format("within_range({}, {}, {})", input, code_.number(range.x), code_.number(range.y));
  if (takes_shortcuts_ && range == glm::dvec2(0, 1)) return fmt::format("clamp({}, 0.0, 1.0)", input);
  constexpr double steepest = 1e9;
  const std::string low = code_.number(range.x);
  const double gain = range.x == range.y ? steepest : std::clamp(1 / (range.y - range.x), -steepest, steepest);
  return fmt::format("clamp(({} - {}) * {}, 0.0, 1.0)", input, low, code_.number(gain));
}

/// Leaves `input` in `x`, after a range and a tone.
void StackWriter::shape(const std::string& input, glm::dvec2 range, const Tone& tone, const Named& layer) {
  code_.line("x = {};", remapped(input, range));
  for (const ToneStep& step : tone) {
    const Operator& type = catalog_.tone(step.type);
    use_tone(code_, type, step.params);
    code_.line("x = clamp({}_tone(x, {}, loop_phase()), 0.0, 1.0);", type.name, layer.cell());
  }
}

void StackWriter::apply(const MaskStep& step, const Named& layer) {
  const std::string input = level_read(layer, step.mask.read, step.mask.variant);
  code_.line("{} {} {};", step.coverage == Coverage::layer ? "coverage" : "write_coverage",
             step.first ? "=" : "*=", remapped(input, step.mask.range));
}

void StackWriter::apply(const WriteStep& step, const Named& layer) {
  const Write& write = step.write;
  const std::string input =
      copies_color(write) ? reading(layer, write.read, write.variant) : level_read(layer, write.read, write.variant);
  const auto level = [&](const std::string& of) {
    shape(of, write.range, write.tone, layer);
    if (takes_shortcuts_ && write.levels == glm::dvec2(0, 1)) return;
    const std::string low = code_.number(write.levels.x);
    code_.line("x = mix({}, {}, x);", low, code_.number(write.levels.y));
  };
  if (copies_color(write)) {
    for (const char channel : {'r', 'g', 'b'}) {
      level(input + '.' + channel);
      code_.line("color.{} = x;", channel);
    }
  } else {
    level(input);
  }
  if (write.gradient) look_up(*write.gradient);

  std::vector<std::string> factors;
  const bool masked = step.layer_masked || step.write_masked;
  if (!takes_shortcuts_ || write.opacity != 1 || !masked) factors.push_back(code_.number(write.opacity));
  if (step.layer_masked) factors.emplace_back("coverage");
  if (step.write_masked) factors.emplace_back("write_coverage");
  code_.line("surface.{} = {};", name_of(write.map), blended(write, fmt::format("{}", fmt::join(factors, " * "))));
}

void StackWriter::apply(const OpenStep& step, const Named& /*layer*/) {
  code_.line("under_{} = surface;", step.depth);
  if (step.masked) code_.line("cover_{} = coverage;", step.depth);
  if (step.fresh) code_.line("surface = bare_surface();");
}

void StackWriter::apply(const CloseStep& step, const Named& /*layer*/) {
  std::string cover = step.masked ? fmt::format("cover_{}", step.depth) : "1.0";
  if (step.level_and_relief) {
    const std::string level = code_.number(step.level_and_relief->x);
    code_.line("surface.height = clamp({} + {} * surface.height, 0.0, 1.0);", level,
               code_.number(step.level_and_relief->y));
  }
  if (step.softness) {
    cover = fmt::format("cover_by_height(surface.height - under_{}.height, {}, {})", step.depth, cover,
                        code_.number(*step.softness));
  }
  code_.line("x = {} * {};", code_.number(step.opacity), cover);
  for (const Map map : step.maps)
    code_.line("surface.{0} = mix(under_{1}.{0}, surface.{0}, x);", name_of(map), step.depth);
}

/// Leaves the gradient's colour at `x` in `color`.
void StackWriter::look_up(const Gradient& gradient) {
  const char* pace = gradient.interpolation == Interpolation::linear   ? "linear"
                     : gradient.interpolation == Interpolation::smooth ? "smooth"
                                                                       : "stepped";
  std::string previous;
  for (const Stop& stop : gradient.stops) {
    const std::string color = code_.standalone() ? code_.stop_color(stop.color, gradient.space) : "";
    const std::string current = code_.records()
                                    ? fmt::format("vec4({}, {})", color, literal(stop.position))
                                    : code_.number(glm::dvec4(to_space(stop.color, gradient.space), stop.position));
    if (previous.empty()) {
      code_.line("color = {};", code_.standalone() ? color : current + ".rgb");
    } else {
      code_.line("color = pass_stop_{}(color, x, {}, {});", pace, previous, current);
    }
    code_.remark(to_hex(stop.color));
    previous = code_.standalone() ? literal(stop.position) : current + ".w";
  }
  if (gradient.space == ColorSpace::oklab) code_.line("color = light_from_cone_roots(color);");
}

std::string survey_result(ShaderBuilder& code, const SurveyPass& work, std::string_view survey) {
  const std::string depth = code.number(work.depth);
  if (work.read != Read::facing)
    return fmt::format("{}_of({}, {})", work.read == Read::slope ? "slope" : "curvature", survey, depth);
  const double angle = glm::radians(work.angle);
  return fmt::format("facing_of({}, {}, {})", survey, depth,
                     code.number(glm::dvec2(std::cos(angle), -std::sin(angle))));
}

std::string lone_result(Map map) {
  return fmt::format(fmt::runtime(is_color(map) ? "vec4(srgb_encode(surface.{}), 1.0)" : "vec4(surface.{})"),
                     name_of(map));
}

}  // namespace cellsmith
