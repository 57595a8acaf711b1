#include <glm/common.hpp>

#include <array>

#include "cellsmith/document/limits.hpp"
#include "glsl/compose/noise_writer.hpp"
#include "glsl/compose/operator_use.hpp"
#include "glsl/compose/placing_writer.hpp"

namespace cellsmith {
namespace {

class SolidNoiseWriter : public NoiseWriter {
 public:
  SolidNoiseWriter(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog, Inputs inputs)
      : NoiseWriter(code, work, catalog, std::move(inputs)), space_(work.space.value_or(Space())) {
    code.include("lib/grid3.glsl");
    if (!code.standalone()) code.include("passes/section.glsl");
  }

  void write_functions(const std::string& tag) override {
    source_function("source_" + tag, "vec3 place", work().noise, NoiseRole::layer);
    const std::optional<PlacedWarp>& warp = work().warp;
    if (warp && warps_all_axes_at_once()) {
      all_axes_function("warp_" + tag, "vec3 place", warp->noise, seeds_of_axes);
    } else if (warp) {
      source_function("warp_" + tag, "vec3 place, int axis", warp->noise, NoiseRole::warp);
    }
    code().line("Noise noise_{}(vec3 place{}) {{", tag, work().shift ? ", float shifter" : "");
    if (space_.domain == Domain::sphere) {
      turn_sphere();
    } else {
      move_in_volume();
    }
    if (warp) push_by("warp_" + tag, *warp);
    const bool in_disc = work().placing.mapping == Mapping::polar && work().placing.in_tile;
    const bool amended = in_disc || measures_warp();
    code().line("{} source_{}(place);", amended ? "Noise noise =" : "return", tag);
    show_warp_if_asked();
    if (in_disc) code().line("if (!in_disc) noise = Noise(0.0, 0.0, 0.5, 1.0);");
    if (amended) code().line("return noise;");
    code().line("}}");
  }

  /// The slice's depth is the cell's z.
  void write_point() override {
    const std::string source = declare_grid(work().noise, NoiseRole::layer, false);
    code().line("result = vec4({}_point3(vec3(floor(picture_pixel()), u_slice.y), grid), 0.0);", source);
  }

 private:
  static constexpr std::array<std::string_view, 3> seeds_of_axes{"identity.zw", "identity.wz", "identity.zz"};

  Motion motion() const { return work().motion.value_or(Motion()); }

  /// Every slice is placed as a plane is.
  void move_in_volume() {
    const bool scrolls = work().motion && (!code().takes_shortcuts() || motion().scroll_z != 0);
    PlacingWriter placing(code(), work());
    if (placing.moves()) {
      code().line("vec2 uv = place.xy;");
      placing.move_to_layer(false);
      code().line("place.xy = uv;");
    }
    if (work().shift) code().line("place.z += cell_shift3(shifter).z;");
    if (scrolls) code().line("place.z -= fract({} * loop_phase());", code().number(motion().scroll_z));
  }

  /// The whole rolls, and then the layer spins round its own tilted poles.
  void turn_sphere() {
    code().include("lib/sphere.glsl");
    const glm::ivec2 scroll = motion().scroll;
    const auto spin = [&](const char* axes, int turns) {
      if (work().motion && (!code().takes_shortcuts() || turns != 0))
        code().line("place.{0} = turned_by(place.{0}, {1} * loop_phase());", axes, code().number(-turns));
    };
    spin("yz", scroll.y);
    // A turn is given for a picture, whose y runs down.
    const glm::dmat2& turn = work().placing.turn;
    if (!code().takes_shortcuts() || turn != glm::dmat2(1))
      code().line("place.xy = place.xy * mat2({});", code().number(glm::dvec4(turn[0], turn[1])));
    spin("zx", scroll.x);
    if (work().shift) code().line("place += cell_shift3(shifter);");
  }

  std::string call_source(const PlacedSource& noise, NoiseRole role, bool in_loop) override {
    return declare_grid(noise, role, in_loop) + "_noise3(place * cells + vec3(placement.zw, depth.y), grid)";
  }

  std::string cells_per_pixel() override {
    const glm::dvec3 zoom(1.0 / work().placing.thinning, 1);
    if (!code().standalone()) return fmt::format("widest_span(cells * {})", code().number(zoom * space_.voxel));
    if (code().takes_shortcuts() && zoom == glm::dvec3(1)) return "widest_span(cells * voxel_size())";
    return fmt::format("widest_span(cells * voxel_size() * {})", code().number(zoom));
  }

  /// Declares `cells` and `grid` for the octave `i`, or for the first, and sets the source's parameters. Returns the
  /// NAME of its NAME_noise3.
  std::string declare_grid(const PlacedSource& noise, NoiseRole role, bool in_loop) {
    declare_octave(noise, in_loop);
    std::vector<glm::dvec4> depths;
    depths.reserve(noise.octaves.size());
    for (const Octave& octave : noise.octaves)
      depths.emplace_back(octave.cells_z, octave.fraction_z, octave.origin_z, 0);
    code().declare_row("depth", depths, in_loop ? limits::octaves : 1);
    code().line("vec3 cells = vec3(placement.xy, depth.x);");
    const std::string period = !code().standalone()
                                   ? fmt::format("max(cells, {})", code().number(work().periodic ? 0 : endless_period))
                               : work().periodic ? "cells"
                                                 : "vec3(ENDLESS)";
    const std::string seed =
        role == NoiseRole::warp && !warps_all_axes_at_once()
            ? fmt::format("axis == 0 ? {} : axis == 1 ? {} : {}", seeds_of_axes[0], seeds_of_axes[1], seeds_of_axes[2])
            : std::string(seeds_of_axes[0]);
    code().line("Grid3 grid = still_grid3(vec3(identity.xy, depth.z), {}, {});", period, seed);
    if (code().has_sliders()) code().line("grid.seed += reroll();");
    std::string name =
        use_source(code(), catalog().source(noise.source), noise, work().picture_size, role == NoiseRole::layer);
    if (catalog().source(noise.source).solid_apart) code().include(solid_file(noise.source));
    set_motion(role);
    return name;
  }

  void push_by(const std::string& function, const PlacedWarp& warp) {
    const Octave& first = work().noise.octaves.front();
    const glm::dvec3 cells(first.cells, first.cells_z);
    const std::string reach = code().standalone() ? fmt::format("({} / {})", warp_setting(), code().number(cells))
                                                  : code().number(warp.amount / cells);
    code().line("vec3 start = place;");
    code().line("vec3 push = vec3(0.0);");
    if (warps_all_axes_at_once()) {
      return code().repeat(warp.passes, [&] {
        code().line("push = 2.0 * {}(place) - 1.0;", function);
        code().line("place = start + push * {};", reach);
      });
    }
    code().line("int axis = 0;");
    code().repeat(3 * warp.passes, [&] {
      code().line("push = vec3(push.yz, 2.0 * {}(place, axis).value - 1.0);", function);
      code().line("place = axis == 2 ? start + push * {} : place;", reach);
      code().line("axis = axis == 2 ? 0 : axis + 1;");
    });
  }

  Space space_;
};

}  // namespace

std::unique_ptr<NoiseWriter> solid_noise_writer(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog,
                                                NoiseWriter::Inputs inputs) {
  return std::make_unique<SolidNoiseWriter>(code, work, catalog, std::move(inputs));
}

}  // namespace cellsmith
