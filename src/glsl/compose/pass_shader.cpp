#include "glsl/compose/pass_shader.hpp"

#include "glsl/compose/stack_writer.hpp"

namespace cellsmith {
namespace {

/// What one part of a stack hands to the next: every written map, and the coverages in the channels that are left.
const std::vector<Map> written_maps{Map::height,   Map::color,    Map::roughness,
                                    Map::metallic, Map::emission, Map::opacity};
constexpr std::array<std::pair<std::string_view, MapPlace>, 2> coverages{
    {{"coverage", {1, 3}}, {"write_coverage", {2, 3}}}};

/// Such as "target_1.xyz".
std::string channels(std::string_view stem, MapPlace place, int count = 1) {
  return fmt::format("{}_{}.{}", stem, place.target, std::string_view("xyzw").substr(place.channel, count));
}

class PassWriter {
 public:
  PassWriter(const Plan& plan, const Pass& pass, const Catalog& catalog, const MeasureMean& measure)
      : plan_(plan), pass_(pass), catalog_(catalog), measure_(measure), code_(plan.hash) {}

  Shader write() {
    code_.include("passes/stored_noise.glsl");
    code_.include("passes/tile.glsl");
    if (const auto* noise = std::get_if<NoisePass>(&pass_.work)) {
      write_noise_function(code_, "0", plan_, pass_, catalog_, measure_);
      open_main();
      write_noise(*noise);
    } else if (const auto* value = std::get_if<ValuePass>(&pass_.work)) {
      open_main();
      StackWriter(code_, catalog_).read_layer(value->layer, "0", noise_at(0));
      code_.line("target_0 = texel_of(layer_0);");
    } else {
      code_.include("lib/surface.glsl");
      open_main();
      write_stack(std::get<StackPass>(pass_.work));
    }
    code_.line("}}");
    return code_.finish();
  }

 private:
  void open_main() {
    for (Slot slot = 0; slot < pass_.inputs.size(); ++slot) {
      const Pass& input = plan_.input(pass_, slot);
      if (input.inlined) write_noise_function(code_, std::to_string(slot), plan_, input, catalog_, measure_);
      for (int target = 0; target < most_targets && input.drawn(); ++target) {
        if (input.targets[target] > 0) code_.line("uniform sampler2D {};", input_sampler(slot, target));
      }
    }
    for (int target = 0; target < most_targets; ++target) {
      if (pass_.targets[target] > 0) code_.line("layout(location = {0}) out vec4 target_{0};", target);
    }
    code_.line("void main() {{");
    code_.line("ivec2 here = ivec2(gl_FragCoord.xy);");
  }

  std::string noise_at(Slot slot) const {
    if (plan_.input(pass_, slot).inlined) return fmt::format("noise_{}(picture_uv())", slot);
    return fmt::format("stored_noise(texelFetch({}, here, 0))", input_sampler(slot));
  }

  void write_noise(const NoisePass& work) {
    const auto shifted_as = [&](std::string_view pixel) {
      if (!work.shift) return std::string("noise_0(picture_uv())");
      return fmt::format("noise_0(picture_uv() + cell_shift(texelFetch({}, {}, 0).y))", input_sampler(*work.shift),
                         pixel);
    };
    if (!work.shift || !pass_.derivatives) return code_.line("target_0 = texel_of({});", shifted_as("here"));
    // Derivatives must not see the jump between two cells, so each block of 2 x 2 takes the shift of each of its pixels
    // in turn.
    code_.line("target_0 = vec4(0.0);");
    code_.repeat(4, [&] {
      code_.line("ivec2 pixel = here / 2 * 2 + ivec2(i % 2, i / 2);");
      code_.line("Noise noise = {};", shifted_as("pixel"));
      code_.line("if (pixel == here) target_0 = texel_of(noise);");
    });
  }

  void write_stack(const StackPass& work) {
    StackWriter writer(code_, catalog_);
    for (Slot slot = 0; slot < work.layers.size(); ++slot)
      writer.read_layer(work.layers[slot], std::to_string(slot), noise_at(slot));
    code_.line("Surface surface = bare_surface();");
    for (const auto& [name, place] : coverages) code_.line("float {} = 1.0;", name);
    if (work.below) take_over(*work.below);
    // llvmpipe takes seconds to compile one long run of straight code. A loop that runs once ends the run.
    const bool fenced = work.layers.size() > 1;
    for (const std::vector<Step>& run : work.runs) {
      if (fenced) code_.line("do {{");
      for (const Step& step : run) writer.apply(step);
      if (fenced) code_.line("}} while (pixel_size().x < 0.0);");
    }
    store_surface(work.maps);
  }

  void take_over(Slot below) {
    for (int target = 0; target < most_targets; ++target)
      code_.line("vec4 below_{} = texelFetch({}, here, 0);", target, input_sampler(below, target));
    for (const Map map : written_maps)
      code_.line("surface.{} = {};", name_of(map), channels("below", place_of(map), channel_count(map)));
    for (const auto& [name, place] : coverages) code_.line("{} = {};", name, channels("below", place));
  }

  void store_surface(const std::vector<Map>& maps) {
    for (int target = 0; target < most_targets; ++target) {
      if (pass_.targets[target] > 0) code_.line("target_{} = vec4(0.0);", target);
    }
    for (const Map map : maps.empty() ? written_maps : maps)
      code_.line("{} = surface.{};", channels("target", place_of(map), channel_count(map)), name_of(map));
    if (!maps.empty()) return;
    for (const auto& [name, place] : coverages) code_.line("{} = {};", channels("target", place), name);
  }

  const Plan& plan_;
  const Pass& pass_;
  const Catalog& catalog_;
  const MeasureMean& measure_;
  ShaderBuilder code_;
};

}  // namespace

std::string input_sampler(Slot slot, int target) { return fmt::format("u_input_{}_{}", slot, target); }

Shader pass_shader(const Plan& plan, const Pass& pass, const Catalog& catalog, const MeasureMean& measure) {
  return PassWriter(plan, pass, catalog, measure).write();
}

}  // namespace cellsmith
