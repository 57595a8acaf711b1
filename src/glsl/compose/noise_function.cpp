#include "glsl/compose/noise_function.hpp"

#include <glm/common.hpp>

#include <array>
#include <cmath>

#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/compose/operator_use.hpp"

namespace cellsmith {
namespace {

/// Writes the functions of one layer's noise.
class NoiseWriter {
 public:
  NoiseWriter(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog)
      : code_(code), work_(work), catalog_(catalog), motion_(work.motion.value_or(Motion())) {
    code_.include(code_.standalone() ? "passes/standalone.glsl" : "passes/tile.glsl");
  }

  void write_functions(const std::string& tag, const std::function<double(Slot)>& mean_at) {
    const auto mean_of = [&](const PlacedSource& noise) { return noise.mean ? mean_at(*noise.mean) : 0; };
    source_function("source_" + tag, work_.noise, NoiseRole::layer, mean_of(work_.noise));
    if (work_.warp) source_function("warp_" + tag, work_.warp->noise, NoiseRole::warp, mean_of(work_.warp->noise));
    code_.line("Noise noise_{}(vec2 uv) {{", tag);
    if (scrolls()) code_.line("uv -= {};", scrolled());
    if (work_.warp) warp("warp_" + tag, *work_.warp);
    if (work_.warp && work_.warp->noise.fractal && !code_.standalone()) {
      code_.line("Noise noise = source_{}(uv);", tag);
      code_.line("noise.value = {} > 0.0 ? 0.5 + 0.5 * push.y : noise.value;", code_.number(work_.shows_warp ? 1 : 0));
      code_.line("return noise;");
    } else {
      code_.line("return source_{}(uv);", tag);
    }
    code_.line("}}");
  }

  void write_points() {
    code_.line("out vec4 result;");
    code_.line("void main() {{");
    const std::string source = declare_grid(work_.noise, NoiseRole::layer, false);
    code_.line("result = vec4({}_point(floor(picture_pixel()), grid), 0.0);", source);
    code_.line("}}");
  }

 private:
  bool scrolls() const { return work_.motion && (!code_.standalone() || motion_.scroll != glm::ivec2(0)); }

  std::string scrolled() { return fmt::format("fract({} * loop_phase())", code_.number(glm::dvec2(motion_.scroll))); }

  /// Tells a whole shader with derivatives where the draw lies, unless a warp or a shift may take a pixel anywhere.
  void set_span() {
    if (work_.warp || work_.shift) return code_.line("shader_span = vec4(0.0, 0.0, 1.0, 1.0);");
    code_.line("shader_span = {} * placement.xyxy + placement.zwzw;",
               scrolls() ? fmt::format("(picture_span() - {}.xyxy)", scrolled()) : "picture_span()");
  }

  /// Declares `placement` and `grid` for the octave `i`, or for the first, and sets the source's parameters.
  /// Returns the NAME of its NAME_noise.
  std::string declare_grid(const PlacedSource& noise, NoiseRole role, bool in_loop) {
    const bool of_warp = role == NoiseRole::warp;
    std::vector<glm::dvec4> placements;
    std::vector<glm::dvec4> identities;
    for (const Octave& octave : noise.octaves) {
      placements.emplace_back(octave.cells, octave.fraction);
      identities.emplace_back(octave.origin, octave.seed);
    }
    const size_t most_rows = in_loop ? limits::octaves : 1;
    code_.declare_row("placement", placements, most_rows);
    code_.declare_row("identity", identities, most_rows);
    const char* seed = of_warp ? "second_axis ? identity.wz : identity.zw" : "identity.zw";
    const double least_period = work_.periodic ? 0 : endless_period;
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
    const Operator& source = catalog_.source(noise.source);
    std::string name = use_source(code_, source, noise.values, work_.picture_size, !of_warp);
    if (source.whole_shader() && source.derivatives) set_span();
    if (work_.motion) {
      code_.line("grid.moving = true;");
      code_.line("grid.motion = {};",
                 of_warp ? code_.number(motion_.warp) : setting<Motion>("amount", "motion", motion_.amount));
      code_.line("grid.phase = {} * loop_phase();", code_.number(motion_.speed));
    }
    return name;
  }

  /// A member of `Owner` as a setting, under a label of its own.
  template <class Owner>
  std::string setting(std::string_view key, const std::string& label, double value) {
    Parameter parameter = parameter_of<Owner>(key);
    parameter.key = label;
    return code_.setting(parameter, value);
  }

  /// A warp needs two unrelated values at each place: `second_axis` swaps the halves of the seed.
  void source_function(const std::string& name, const PlacedSource& noise, NoiseRole role, double mean) {
    code_.line("Noise {}(vec2 uv{}) {{", name, role == NoiseRole::warp ? ", bool second_axis" : "");
    if (noise.fractal) {
      octave_loop(noise, role, *noise.fractal, mean);
    } else {
      code_.line("return {}_noise(uv * placement.xy + placement.zw, grid);", declare_grid(noise, role, false));
    }
    code_.line("}}");
    code_.gap();
  }

  void octave_loop(const PlacedSource& noise, NoiseRole role, const Fractal& fractal, double mean) {
    code_.include("lib/fractal.glsl");
    const std::string level = code_.number(mean);
    const bool adjustable = code_.has_sliders() && role == NoiseRole::layer && fractal.octaves > 1;
    const std::string gain = adjustable ? setting<Fractal>("gain", "gain", fractal.gain) : code_.number(fractal.gain);
    double total_weight = 0;
    for (int i = 0; i < fractal.octaves; ++i) total_weight += std::pow(fractal.gain, i);
    code_.line("OctaveSum sum = begin_octaves({}, {});", level,
               adjustable ? fmt::format("first_share({}, {})", gain, fractal.octaves) : code_.number(1 / total_weight));
    code_.remark("An octave's measured mean, and the first one's share.");
    const auto add_octave = [&] {
      constexpr std::array kinds{"FBM", "RIDGED", "BILLOW"};
      const std::string source = declare_grid(noise, role, true);
      code_.line("Noise octave = {}_noise(uv * placement.xy + placement.zw, grid);", source);
      code_.line("add_octave(sum, i == 0, octave, {}, {}, placement.xy * pixel_size());",
                 kinds.at(static_cast<size_t>(fractal.kind)), gain);
    };
    code_.repeat(fractal.octaves, add_octave, "octave_visibility(placement.xy * pixel_size()) <= 0.0");
    code_.line("return sum.noise;");
  }

  /// One call in a loop serves both axes of both passes, which keeps the program short to compile.
  void warp(const std::string& function, const PlacedWarp& settings) {
    const glm::dvec2 cells = work_.noise.octaves.front().cells;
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
  const NoisePass& work_;
  const Catalog& catalog_;
  Motion motion_;
};

}  // namespace

void write_noise_function(ShaderBuilder& code, const std::string& tag, const Plan& plan, const Pass& pass,
                          const Catalog& catalog, const MeasureMean& measure) {
  NoiseWriter(code, std::get<NoisePass>(pass.work), catalog).write_functions(tag, [&](Slot slot) {
    return measure(plan.input(pass, slot));
  });
}

Shader points_shader(const NoisePass& noise, Hash hash, const Catalog& catalog) {
  ShaderBuilder code(hash);
  NoiseWriter(code, noise, catalog).write_points();
  return code.finish();
}

}  // namespace cellsmith
