#include "glsl/compose/noise_function.hpp"

#include <glm/common.hpp>

#include <array>
#include <cmath>

#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/compose/operator_use.hpp"
#include "plan/octaves.hpp"

namespace cellsmith {
namespace {

/// Writes the functions of one layer.
class LayerComposer {
 public:
  LayerComposer(ShaderBuilder& code, const Document& document, const Layer& layer, const Catalog& catalog)
      : code_(code), document_(document), layer_(layer), catalog_(catalog), motion_(layer.motion.value_or(Motion())) {
    code_.include(code_.standalone() ? "passes/standalone.glsl" : "passes/tile.glsl");
  }

  void field(const std::string& name, FieldOptions options) {
    noise_function("source_" + name, layer_.noise, options.mean);
    if (layer_.warp) noise_function("warp_" + name, layer_.warp->noise, options.warp_mean);
    // A probe stands alone in its document, and must still get the layer's own program.
    const std::optional<size_t> other = shifting_layer(document_, layer_);
    const bool shifted =
        !code_.standalone() && (other ? has_cells(document_.layers[*other], catalog_) : !layer_.shift_by.empty());
    if (shifted) code_.line("uniform sampler2D u_shifting_field;");
    code_.line("Noise field_{}(vec2 uv) {{", name);
    if (shifted) code_.line("uv += cell_shift(texelFetch(u_shifting_field, ivec2(gl_FragCoord.xy), 0).y);");
    if (layer_.motion && (!code_.standalone() || motion_.scroll != glm::ivec2(0)))
      code_.line("uv -= fract({} * loop_phase());", code_.number(glm::dvec2(motion_.scroll)));
    if (layer_.warp) warp("warp_" + name, *layer_.warp);
    if (layer_.warp && layer_.warp->noise.fractal && !code_.standalone()) {
      code_.line("Noise noise = source_{}(uv);", name);
      code_.line("noise.value = {} > 0.0 ? 0.5 + 0.5 * push.y : noise.value;",
                 code_.number(options.shows_warp ? 1 : 0));
      code_.line("return noise;");
    } else {
      code_.line("return source_{}(uv);", name);
    }
    code_.line("}}");
  }

  void points() {
    code_.line("out vec4 result;");
    code_.line("void main() {{");
    const std::string source = declare_grid(layer_.noise, false);
    code_.line("result = vec4({}_point(floor(picture_pixel()), grid), 0.0);", source);
    code_.line("}}");
  }

 private:
  bool is_warp(const Noise& noise) const { return &noise != &layer_.noise; }

  /// Declares `placement` and `grid` for the octave `i`, or for the first, and sets the source's parameters.
  /// Returns the NAME of its NAME_noise.
  std::string declare_grid(const Noise& noise, bool in_loop) {
    std::vector<glm::dvec4> placements;
    std::vector<glm::dvec4> identities;
    for (const Octave& octave : octaves_of(document_, layer_, noise, catalog_)) {
      placements.emplace_back(octave.cells, octave.fraction);
      identities.emplace_back(octave.origin, octave.seed);
    }
    const size_t most_rows = in_loop ? limits::octaves : 1;
    code_.declare_row("placement", placements, most_rows);
    code_.declare_row("identity", identities, most_rows);
    const char* seed = is_warp(noise) ? "second_axis ? identity.wz : identity.zw" : "identity.zw";
    const double least_period = repeats(document_, layer_) ? 0 : endless_period;
    if (code_.standalone()) {
      code_.line("Grid grid = still_grid(identity.xy, {}, {});",
                 least_period == 0 ? "placement.xy" : "max(placement.xy, ENDLESS)", seed);
      if (code_.has_sliders()) code_.line("grid.seed += reroll();");
    } else if (in_loop) {
      code_.line("Grid grid = still_grid(identity.xy, max(placement.xy, {}), {});", code_.number(least_period), seed);
    } else {
      // With one octave the division is done here, and not at the head of every pixel's work.
      const glm::dvec2 period = glm::max(glm::dvec2(placements.front()), least_period);
      code_.line("Grid grid = Grid(identity.xy, {0}.xy, {0}.zw, {1}, false, 0.0, 0.0);",
                 code_.number(glm::dvec4(period, 1.0 / period)), seed);
    }
    std::string source = use_source(code_, catalog_.source(noise.source),
                                    values_of(noise, catalog_.source(noise.source)), document_.size, !is_warp(noise));
    if (layer_.motion) {
      code_.line("grid.moving = true;");
      code_.line("grid.motion = {};",
                 is_warp(noise) ? code_.number(motion_.warp) : setting<Motion>("amount", "motion", motion_.amount));
      code_.line("grid.phase = {} * loop_phase();", code_.number(motion_.speed));
    }
    return source;
  }

  /// A member of `Owner` as a setting, under a label of its own.
  template <class Owner>
  std::string setting(std::string_view key, const std::string& label, double value) {
    Parameter parameter = parameter_of<Owner>(key);
    parameter.key = label;
    return code_.setting(parameter, value);
  }

  /// A warp needs two unrelated values at each place: `second_axis` swaps the halves of the seed.
  void noise_function(const std::string& name, const Noise& noise, double mean) {
    code_.line("Noise {}(vec2 uv{}) {{", name, is_warp(noise) ? ", bool second_axis" : "");
    if (noise.fractal) {
      octave_loop(noise, *noise.fractal, mean);
    } else {
      code_.line("return {}_noise(uv * placement.xy + placement.zw, grid);", declare_grid(noise, false));
    }
    code_.line("}}");
    code_.gap();
  }

  void octave_loop(const Noise& noise, const Fractal& fractal, double mean) {
    code_.include("lib/fractal.glsl");
    const std::string level = code_.number(mean);
    const bool adjustable = code_.has_sliders() && !is_warp(noise) && fractal.octaves > 1;
    const std::string gain = adjustable ? setting<Fractal>("gain", "gain", fractal.gain) : code_.number(fractal.gain);
    double total_weight = 0;
    for (int i = 0; i < fractal.octaves; ++i) total_weight += std::pow(fractal.gain, i);
    code_.line("OctaveSum sum = begin_octaves({}, {});", level,
               adjustable ? fmt::format("first_share({}, {})", gain, fractal.octaves) : code_.number(1 / total_weight));
    code_.remark("An octave's measured mean, and the first one's share.");
    const auto add_octave = [&] {
      constexpr std::array kinds{"FBM", "RIDGED", "BILLOW"};
      const std::string source = declare_grid(noise, true);
      code_.line("Noise octave = {}_noise(uv * placement.xy + placement.zw, grid);", source);
      code_.line("add_octave(sum, i == 0, octave, {}, {}, placement.xy * pixel_size());",
                 kinds.at(static_cast<size_t>(fractal.kind)), gain);
    };
    code_.repeat(fractal.octaves, add_octave, "octave_visibility(placement.xy * pixel_size()) <= 0.0");
    code_.line("return sum.noise;");
  }

  /// One call in a loop serves both axes of both passes, which keeps the program short to compile.
  void warp(const std::string& function, const Warp& settings) {
    const glm::dvec2 cells = cell_counts(document_, layer_, layer_.noise, catalog_);
    const std::string reach =
        code_.standalone()
            ? fmt::format("({} / {})", setting<Warp>("amount", "warp", settings.amount), code_.number(cells))
            : code_.number(settings.amount / cells);
    code_.line("vec2 start = uv;");
    code_.line("vec2 push = vec2(0.0);");
    code_.line("bool second_axis = false;");
    code_.repeat(2 * settings.passes, [&] {
      code_.line("push = vec2(push.y, 2.0 * {}(uv, second_axis).value - 1.0);", function);
      code_.line("uv = second_axis ? start + push * {} : uv;", reach);
      code_.line("second_axis = !second_axis;");
    });
  }

  ShaderBuilder& code_;
  const Document& document_;
  const Layer& layer_;
  const Catalog& catalog_;
  Motion motion_;
};

}  // namespace

bool has_cells(const Layer& layer, const Catalog& catalog) {
  const Operator& source = catalog.source(layer.noise.source);
  return !source.plain && !source.picture;
}

void compose_field_function(ShaderBuilder& code, const std::string& name, const Document& document, const Layer& layer,
                            const Catalog& catalog, FieldOptions options) {
  LayerComposer(code, document, layer, catalog).field(name, options);
}

Shader compose_field(const Document& document, const Layer& layer, const Catalog& catalog, FieldOptions options) {
  ShaderBuilder code(document.hash);
  compose_field_function(code, "0", document, layer, catalog, options);
  code.line("out vec4 result;");
  code.line("void main() {{");
  code.line("Noise noise = field_0(picture_uv());");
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
