#include <glm/common.hpp>

#include <array>

#include "glsl/compose/noise_writer.hpp"
#include "glsl/compose/operator_use.hpp"
#include "glsl/compose/placing_writer.hpp"
#include "glsl/compose/point_rows.hpp"

namespace cellsmith {
namespace {

class PlaneNoiseWriter : public NoiseWriter {
 public:
  PlaneNoiseWriter(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog, Inputs inputs, bool framed)
      : NoiseWriter(code, work, catalog, std::move(inputs)), framed_(framed), placing_(code, work) {}

  void write_functions(const std::string& tag) override {
    const std::string place = work().placing.inside ? "vec2 uv, vec2 zoom" : "vec2 uv";
    source_function("source_" + tag, place, work().noise, NoiseRole::layer);
    if (warps_all_axes_at_once()) {
      all_axes_function("warp_" + tag, place, work().warp->noise, seeds_of_axes);
    } else if (work().warp) {
      source_function("warp_" + tag, place + ", bool second_axis", work().warp->noise, NoiseRole::warp);
    }
    code().line("Noise noise_{}(vec2 uv{}) {{", tag, placing_.parameters());
    const bool warp_asks = work().warp && !work().warp->noise.layers.empty();
    const bool way_back = framed_ || warp_asks || !work().noise.layers.empty();
    placing_.move_to_layer(way_back);
    if (warp_asks) placing_.set_way_back();
    if (work().warp) warp("warp_" + tag, *work().warp);
    if (way_back && !warp_asks) placing_.set_way_back();

    const std::string call = fmt::format("source_{}(uv{})", tag, zoom_argument());
    const std::string shown = placing_.shown();
    if (measures_warp() || !shown.empty()) code().line("Noise noise = {};", call);
    show_warp_if_asked();
    if (!shown.empty()) {
      code().line("if (!({})) noise = Noise(0.0, 0.0, {});", shown,
                  catalog().source(work().noise.source).whole_shader() ? "0.0, 0.0" : "0.5, 1.0");
    }
    code().line("return {};", measures_warp() || !shown.empty() ? "noise" : call);
    code().line("}}");
  }

  void write_point() override {
    const std::string source = declare_grid(work().noise, NoiseRole::layer, false);
    code().line("result = vec4({}_point(floor(picture_pixel()), grid), 0.0);", source);
  }

 private:
  static constexpr std::array<std::string_view, 2> seeds_of_axes{"identity.zw", "identity.wz"};

  const char* zoom_argument() const { return work().placing.inside ? ", zoom" : ""; }

  /// Tells a whole shader with derivatives where the draw lies.
  void set_span() {
    const std::optional<std::string> span = placing_.span();
    code().line("shader_span = {};", span ? *span + " * placement.xyxy + placement.zwzw" : "vec4(0.0, 0.0, 1.0, 1.0)");
  }

  /// Sets what shaders/lib/inputs.glsl lets a source ask.
  void tell_placing(const PlacedSource& noise) {
    code().include("lib/placing.glsl");
    code().line("vec2 cell_size = {} / placement.xy;", placing_.size());
    code().line("cell_aspect = cell_size.x / cell_size.y;");
    code().line("cells_per_pixel = placement.xy * {};", placing_.pixel());
    if (work().placing.middle && &noise == &work().noise) {
      const glm::dmat2 steps = work().placing.turn * (work().periodic && !work().placing.inside ? 1.0 : 0.0);
      code().line("tile_steps = mat2({} * placement.xyxy);", code().number(glm::dvec4(steps[0], steps[1])));
    }
    if (!noise.layers.empty()) code().line("source_placement = placement;");
  }

  /// Tells shaders/lib/point_search.glsl where this octave's free points are.
  void choose_points(Slot table, bool of_warp, bool in_loop) {
    if (code().standalone()) {
      code().line("point_table = {};", code().add_point_rows(rows_for_text(inputs().points(table))));
    } else {
      code().include("passes/point_rows.glsl");
      code().line("point_table = {};", of_warp ? 1 : 0);
    }
    const std::string octave = in_loop ? "i" : "0";
    code().line("point_set = {};", of_warp ? "2 * " + octave + " + int(second_axis)" : octave);
  }

  std::string call_source(const PlacedSource& noise, NoiseRole role, bool in_loop) override {
    const std::string name = declare_grid(noise, role, in_loop);
    const std::string place = "uv * placement.xy + placement.zw";
    if (framed_ && role == NoiseRole::layer) code().line("cell_frame = upright_frame(fract({}) - 0.5);", place);
    if (!catalog().source(noise.source).below) return fmt::format("{}_noise({}, grid)", name, place);
    // Its mean is measured with nothing below it.
    if (!noise.below) return fmt::format("{}_noise(vec4(0.5))", name);
    const std::string reader = code().standalone() ? inputs().surface_function(*noise.below) + "("
                                                   : fmt::format("layer_texel({}, ", *noise.below);
    return fmt::format("{0}_noise({1}{0}_place({2}, grid)))", name, reader, place);
  }

  std::string cells_per_pixel() override { return "placement.xy * " + placing_.pixel(); }

  std::string after_first_octave() override {
    return framed_ ? fmt::format("keep_frame(uv, placement.xy, {} / placement.xy);", placing_.size()) : "";
  }

  /// Declares `placement` and `grid` for the octave `i`, or for the first, and sets the source's parameters.
  /// Returns the NAME of its NAME_noise.
  std::string declare_grid(const PlacedSource& noise, NoiseRole role, bool in_loop) {
    const bool of_warp = role == NoiseRole::warp;
    declare_octave(noise, in_loop);
    const std::string seed = of_warp && !warps_all_axes_at_once()
                                 ? fmt::format("second_axis ? {} : {}", seeds_of_axes[1], seeds_of_axes[0])
                                 : std::string(seeds_of_axes[0]);
    const double least_period = work().periodic ? 0 : endless_period;
    if (code().standalone()) {
      code().line("Grid grid = still_grid(identity.xy, {}, {});",
                  least_period == 0 ? "placement.xy" : "max(placement.xy, ENDLESS)", seed);
      if (code().has_sliders()) code().line("grid.seed += reroll();");
    } else if (in_loop) {
      code().line("Grid grid = still_grid(identity.xy, max(placement.xy, {}), {});", code().number(least_period), seed);
    } else {
      // With one octave the division is done here, and not at the head of every pixel's work.
      const glm::dvec2 period = glm::max(noise.octaves.front().cells, least_period);
      code().line("Grid grid = Grid(identity.xy, {0}.xy, {0}.zw, {1}, false, 0.0, 0.0);",
                  code().number(glm::dvec4(period, 1.0 / period)), seed);
    }
    const Operator& source = catalog().source(noise.source);
    std::string name = use_source(code(), source, noise, work().picture_size, !of_warp);
    if (noise.points) choose_points(*noise.points, of_warp, in_loop);
    if (source.placed) tell_placing(noise);
    if (source.whole_shader() && source.derivatives) set_span();
    set_motion(role);
    return name;
  }

  void warp(const std::string& function, const PlacedWarp& settings) {
    const glm::dvec2 cells = work().noise.octaves.front().cells;
    const std::string reach = code().standalone() ? fmt::format("({} / {})", warp_setting(), code().number(cells))
                                                  : code().number(settings.amount / cells);
    code().line("vec2 start = uv;");
    code().line("vec2 push = vec2(0.0);");
    if (warps_all_axes_at_once()) {
      return code().repeat(settings.passes, [&] {
        code().line("push = 2.0 * {}(uv{}) - 1.0;", function, zoom_argument());
        code().line("uv = start + push * {};", reach);
      });
    }
    code().line("bool second_axis = false;");
    code().repeat(2 * settings.passes, [&] {
      code().line("push = vec2(push.y, 2.0 * {}(uv{}, second_axis).value - 1.0);", function, zoom_argument());
      code().line("uv = second_axis ? start + push * {} : uv;", reach);
      code().line("second_axis = !second_axis;");
    });
  }

  bool framed_;
  PlacingWriter placing_;
};

}  // namespace

std::unique_ptr<NoiseWriter> plane_noise_writer(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog,
                                                NoiseWriter::Inputs inputs, bool framed) {
  return std::make_unique<PlaneNoiseWriter>(code, work, catalog, std::move(inputs), framed);
}

}  // namespace cellsmith
