#include "glsl/compose_layer.hpp"

#include <glm/common.hpp>

#include <cmath>

#include "cellsmith/document/limits.hpp"
#include "glsl/octaves.hpp"

namespace cellsmith {
namespace {

/// Writes the functions of one layer.
class LayerComposer {
 public:
  LayerComposer(ShaderBuilder& code, const Document& document, const Layer& layer, const Catalog& catalog)
      : code_(code), document_(document), layer_(layer), catalog_(catalog), motion_(layer.motion.value_or(Motion())) {
    code_.include("passes/tile.glsl");
  }

  void field(const std::string& name, FieldOptions options) {
    noise_function(name + "_source", layer_.noise, motion_.amount, options.mean);
    if (layer_.warp) noise_function(name + "_warp", layer_.warp->noise, motion_.warp, options.warp_mean);
    const bool shifted = !layer_.shift_by.empty();
    if (shifted) code_.line("uniform sampler2D u_shifting_field;");
    code_.line("Noise {}(vec2 uv) {{", name);
    if (shifted) code_.line("uv += cell_shift(texelFetch(u_shifting_field, ivec2(gl_FragCoord.xy), 0).y);");
    if (layer_.motion) code_.line("uv -= fract({} * loop_phase());", code_.number(glm::dvec2(motion_.scroll)));
    if (layer_.warp) warp(name + "_warp", *layer_.warp);
    code_.line("Noise noise = {}_source(uv, false);", name);
    if (layer_.warp && layer_.warp->noise.fractal)
      code_.line("noise.value = {} > 0.0 ? 0.5 + 0.5 * push.y : noise.value;",
                 code_.number(options.shows_warp ? 1 : 0));
    code_.line("return noise;");
    code_.line("}}");
  }

  void points() {
    code_.line("out vec4 result;");
    code_.line("void main() {{");
    code_.line("const bool second_axis = false;");
    const std::string source = declare_grid(layer_.noise, motion_.amount, false);
    code_.line("result = vec4({}_point(floor(picture_pixel()), grid), 0.0);", source);
    code_.line("}}");
  }

 private:
  /// Declares `placement` and `grid` for the octave `i`, or for the first, and sets the source's parameters.
  /// Returns the NAME of its NAME_noise.
  std::string declare_grid(const Noise& noise, double motion, bool in_loop) {
    std::vector<glm::dvec4> placements;
    std::vector<glm::dvec4> identities;
    for (const Octave& octave : octaves_of(document_, layer_, noise, catalog_)) {
      placements.emplace_back(octave.cells, octave.fraction);
      identities.emplace_back(octave.origin, octave.seed);
    }
    // The tables keep their length, so that the number of octaves is not structure.
    placements.resize(in_loop ? limits::octaves : 1, placements.back());
    identities.resize(placements.size(), identities.back());
    code_.line("vec4 placement = {};", code_.table(placements, "i"));
    code_.line("vec4 identity = {};", code_.table(identities, "i"));
    const double least_period = repeats(document_, layer_) ? 0 : endless_period;
    code_.line("vec2 seed = second_axis ? identity.wz : identity.zw;");
    if (in_loop) {
      code_.line("Grid grid = still_grid(identity.xy, max(placement.xy, {}), seed);", code_.number(least_period));
    } else {
      // With one octave the division is done here, and not at the head of every pixel's work.
      const glm::dvec2 period = glm::max(glm::dvec2(placements.front()), least_period);
      code_.line("Grid grid = Grid(identity.xy, {0}.xy, {0}.zw, seed, false, 0.0, 0.0);",
                 code_.number(glm::dvec4(period, 1.0 / period)));
    }
    if (layer_.motion) {
      code_.line("grid.moving = true;");
      code_.line("grid.motion = {};", code_.number(motion));
      code_.line("grid.phase = {} * loop_phase();", code_.number(motion_.speed));
    }
    return code_.use_source(catalog_.source(noise.source), noise.params, document_.size);
  }

  /// A warp needs two unrelated values at each place: `second_axis` swaps the halves of the seed.
  void noise_function(const std::string& name, const Noise& noise, double motion, double mean) {
    code_.line("Noise {}(vec2 uv, bool second_axis) {{", name);
    if (noise.fractal) {
      octave_loop(noise, *noise.fractal, motion, mean);
    } else {
      code_.line("return {}_noise(uv * placement.xy + placement.zw, grid);", declare_grid(noise, motion, false));
    }
    code_.line("}}");
  }

  /// Loops test at their end: a software renderer runs the body once more for a test at the start.
  void octave_loop(const Noise& noise, const Fractal& fractal, double motion, double mean) {
    double total_weight = 0;
    for (int i = 0; i < fractal.octaves; ++i) total_weight += std::pow(fractal.gain, i);
    code_.include("lib/fractal.glsl");
    const std::string level = code_.number(mean);
    code_.line("OctaveSum sum = begin_octaves({}, {});", level, code_.number(1 / total_weight));
    code_.line("int i = 0;");
    code_.line("bool visible;");
    code_.line("do {{");
    const std::string source = declare_grid(noise, motion, true);
    code_.line("Noise octave = {}_noise(uv * placement.xy + placement.zw, grid);", source);
    code_.line("add_octave(sum, i == 0, octave, {}, {}, placement.xy * pixel_size());", static_cast<int>(fractal.kind),
               code_.number(fractal.gain));
    code_.line("visible = octave_visibility(placement.xy * pixel_size()) > 0.0;");
    code_.line("}} while (++i < int({}) && visible);", code_.number(fractal.octaves));
    code_.line("return sum.noise;");
  }

  /// One call in a loop serves both axes of both passes, which keeps the program short to compile.
  void warp(const std::string& function, const Warp& settings) {
    const glm::dvec2 reach = settings.amount / cell_counts(document_, layer_, layer_.noise, catalog_);
    code_.line("vec2 start = uv;");
    code_.line("vec2 push = vec2(0.0);");
    code_.line("bool second_axis = false;");
    code_.line("int i = 0;");
    code_.line("do {{");
    code_.line("push = vec2(push.y, 2.0 * {}(uv, second_axis).value - 1.0);", function);
    code_.line("uv = second_axis ? start + push * {} : uv;", code_.number(reach));
    code_.line("second_axis = !second_axis;");
    code_.line("}} while (++i < int({}));", code_.number(2 * settings.passes));
  }

  ShaderBuilder& code_;
  const Document& document_;
  const Layer& layer_;
  const Catalog& catalog_;
  Motion motion_;
};

}  // namespace

void compose_field_function(ShaderBuilder& code, const std::string& name, const Document& document, const Layer& layer,
                            const Catalog& catalog, FieldOptions options) {
  LayerComposer(code, document, layer, catalog).field(name, options);
}

Shader compose_field(const Document& document, const Layer& layer, const Catalog& catalog, FieldOptions options) {
  ShaderBuilder code(document.hash);
  compose_field_function(code, "field", document, layer, catalog, options);
  code.line("out vec4 result;");
  code.line("void main() {{");
  code.line("Noise noise = field(picture_uv());");
  code.line("result = vec4(noise.value, noise.cell, noise.facet, noise.center);");
  code.line("}}");
  return code.finish();
}

Shader compose_points(const Document& document, const Layer& layer, const Catalog& catalog) {
  ShaderBuilder code(document.hash);
  LayerComposer(code, document, layer, catalog).points();
  return code.finish();
}

}  // namespace cellsmith
