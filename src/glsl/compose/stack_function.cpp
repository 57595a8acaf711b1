#include "glsl/compose/stack_function.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "glsl/compose/noise_function.hpp"
#include "glsl/compose/operator_use.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {
namespace {

/// Leaves out the factors that are one.
std::string product(std::vector<std::string> factors) {
  std::erase(factors, "1.0");
  return factors.empty() ? "1.0" : fmt::format("{}", fmt::join(factors, " * "));
}

class StackComposer {
 public:
  StackComposer(ShaderBuilder& code, const Document& document, const Dependencies& dependencies, const Catalog& catalog)
      : code_(code), document_(document), dependencies_(dependencies), catalog_(catalog) {}

  void write() {
    code_.line("Surface stack(vec2 uv) {{");
    code_.line("float x;");
    code_.line("float coverage;");
    code_.line("vec3 color;");
    code_.gap();
    code_.note("Each layer's value, after its range and tone.");
    for (const bool shifted : {false, true}) {
      for (const size_t index : dependencies_.layers()) {
        if (shifter_of(index).has_value() == shifted) evaluate_layer(index);
      }
    }
    code_.line("Surface surface = bare_surface();");
    for (size_t index = 0; index < document_.layers.size(); ++index) apply_layer(index);
    code_.line("return surface;");
    code_.line("}}");
  }

 private:
  std::string tag_of(size_t index) const { return layer_tag(code_, document_, dependencies_, index); }

  /// The layer by whose cells the stack must shift this one. A stored field is shifted already.
  std::optional<size_t> shifter_of(size_t index) const {
    const std::optional<size_t> other = shifting_layer(document_, document_.layers[index]);
    return code_.standalone() && other && has_cells(document_.layers[*other], catalog_) ? other : std::nullopt;
  }

  bool is_picture(size_t index) const { return catalog_.source(document_.layers[index].noise.source).picture; }

  void evaluate_layer(size_t index) {
    const Layer& layer = document_.layers[index];
    const std::optional<size_t> shifter = shifter_of(index);
    const std::string field = fmt::format("field_{}(uv{})", tag_of(index),
                                          shifter ? fmt::format(" + cell_shift(layer_{}.cell)", tag_of(*shifter)) : "");
    if (is_picture(index)) {
      code_.include("passes/picture.glsl");
      code_.line("Noise drawn_{} = {};", tag_of(index), field);
      code_.line("Noise layer_{0} = plain_noise(drawn_{0}.value);", tag_of(index));
    } else {
      code_.line("Noise layer_{} = {};", tag_of(index), field);
    }
    shape(reading(index, Read::value, 0), layer.range, layer.tone, index);
    code_.line("layer_{}.value = x;", tag_of(index));
    code_.gap();
  }

  /// The expression for what a write or a mask reads.
  std::string reading(size_t index, Read read, int variant) {
    const std::string layer = "layer_" + tag_of(index);
    switch (read) {
      case Read::cell: return fmt::format("cell_variant({}.cell, {})", layer, code_.number(variant));
      case Read::alpha: return is_picture(index) ? fmt::format("drawn_{}.center", tag_of(index)) : "1.0";
      case Read::rgb:
        if (is_picture(index)) return fmt::format("picture_color(drawn_{}, {}.value)", tag_of(index), layer);
        return fmt::format("cell_rgb({}.cell, {})", layer, code_.number(variant));
      case Read::facet: return layer + ".facet";
      case Read::center: return layer + ".center";
      case Read::height: return "surface.height";
      case Read::color: return "srgb_encode(surface.color)";
      case Read::value: break;
    }
    return layer + ".value";
  }

  /// The expression that maps `range` to 0..1. A reversed range inverts, and an empty one is a threshold.
  std::string remapped(const std::string& input, glm::dvec2 range) {
    if (code_.standalone()) return fmt::format("within_range({}, {}, {})", input, literal(range.x), literal(range.y));
    constexpr double steepest = 1e9;
    const std::string low = code_.number(range.x);
    const double gain = range.x == range.y ? steepest : std::clamp(1 / (range.y - range.x), -steepest, steepest);
    return fmt::format("clamp(({} - {}) * {}, 0.0, 1.0)", input, low, code_.number(gain));
  }

  /// Leaves `input` in `x`, after a range and a tone.
  void shape(const std::string& input, glm::dvec2 range, const Tone& tone, size_t index) {
    code_.line("x = {};", remapped(input, range));
    for (const ToneStep& step : tone) {
      const Operator& type = catalog_.tone(step.type);
      use_tone(code_, type, step.params);
      code_.line("x = clamp({}_tone(x, layer_{}.cell, loop_phase()), 0.0, 1.0);", type.name, tag_of(index));
    }
  }

  /// The expression for how open a mask is, times the same for the layer that it reads.
  std::string coverage(const std::optional<Mask>& mask) {
    if (!mask) return "1.0";
    const std::optional<size_t> layer = masking_layer(document_, *mask);
    const std::string input = reading(layer.value_or(0), mask->read, mask->variant);
    const std::string own = remapped(input, mask->range);
    return layer && document_.layers[*layer].mask ? own + " * " + coverage(document_.layers[*layer].mask) : own;
  }

  void apply_layer(size_t index) {
    const Layer& layer = document_.layers[index];
    const auto needed = [&](const Write& write) { return dependencies_.needs(layer, write); };
    if (std::ranges::none_of(layer.writes, needed)) return;
    code_.gap();
    code_.note(layer_title(document_, index));
    if (layer.mask) code_.line("coverage = {};", coverage(layer.mask));
    // llvmpipe takes seconds to compile one long run of straight code. A loop that runs once ends the run.
    const bool fenced = !code_.standalone() && dependencies_.layers().size() > 1;
    if (fenced) code_.line("do {{");
    for (const Write& write : layer.writes) {
      if (needed(write)) apply_write(index, write);
    }
    if (fenced) code_.line("}} while (pixel_size().x < 0.0);");
  }

  void apply_write(size_t index, const Write& write) {
    const std::string input = reading(index, write.read, write.variant);
    const auto level = [&](const std::string& of) {
      shape(of, write.range, write.tone, index);
      if (code_.standalone() && write.levels == glm::dvec2(0, 1)) return;
      const std::string low = code_.number(write.levels.x);
      code_.line("x = mix({}, {}, x);", low, code_.number(write.levels.y));
    };
    if (is_color(write.read)) {
      for (const char channel : {'r', 'g', 'b'}) {
        level(input + '.' + channel);
        code_.line("color.{} = x;", channel);
      }
    } else {
      level(input);
    }
    if (write.gradient) {
      look_up(*write.gradient);
    } else if (is_color(write.map)) {
      code_.line("color = srgb_decode({});", is_color(write.read) ? "color" : "vec3(x)");
    }
    constexpr std::array modes{"NORMAL",  "ADD", "SUBTRACT", "MULTIPLY",  "SCREEN",
                               "OVERLAY", "MIN", "MAX",      "DIFFERENCE"};
    code_.line("surface.{0} = blend(surface.{0}, {1}, BLEND_{2}, {3});", name_of(write.map),
               is_color(write.map) ? "color" : "x", modes.at(static_cast<size_t>(write.blend)),
               product({code_.number(write.opacity), document_.layers[index].mask ? "coverage" : "1.0",
                        coverage(write.mask)}));
  }

  /// Leaves the gradient's colour at `x` in `color`.
  void look_up(const Gradient& gradient) {
    const char* pace = gradient.interpolation == Interpolation::linear   ? "linear"
                       : gradient.interpolation == Interpolation::smooth ? "smooth"
                                                                         : "stepped";
    std::string previous;
    for (const Stop& stop : gradient.stops) {
      const glm::dvec3 color = to_space(stop.color, gradient.space);
      const std::string current = code_.number(glm::dvec4(color, stop.position));
      if (previous.empty()) {
        code_.line("color = {};", code_.standalone() ? literal(color) : current + ".rgb");
      } else {
        code_.line("color = pass_stop_{}(color, x, {}, {});", pace, previous, current);
      }
      code_.remark(to_hex(stop.color));
      previous = code_.standalone() ? literal(stop.position) : current + ".w";
    }
    if (gradient.space == ColorSpace::oklab) code_.line("color = light_from_cone_roots(color);");
  }

  ShaderBuilder& code_;
  const Document& document_;
  const Dependencies& dependencies_;
  const Catalog& catalog_;
};

}  // namespace

std::string layer_title(const Document& document, size_t index) {
  const std::string& name = document.layers[index].name;
  return fmt::format("Layer {}{}{}", index, name.empty() ? "" : ": ", name);
}

std::string layer_tag(const ShaderBuilder& code, const Document& document, const Dependencies& dependencies,
                      size_t index) {
  // Layers are numbered among those that are read, so that others, and names, leave a pass's text as it is.
  if (!code.standalone())
    return std::to_string(std::distance(dependencies.layers().begin(), dependencies.layers().find(index)));
  const auto words_of = [](const Layer& layer) { return identifier_from(layer.name); };
  const std::string words = words_of(document.layers[index]);
  const bool distinct = words >= "a" && std::ranges::count(document.layers, words, words_of) == 1;
  return distinct ? words : identifier_from(fmt::format("{} {}", index, words));
}

void compose_stack_function(ShaderBuilder& code, const Document& document, const Dependencies& dependencies,
                            const Catalog& catalog) {
  StackComposer(code, document, dependencies, catalog).write();
}

}  // namespace cellsmith
