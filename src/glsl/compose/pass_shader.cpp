#include "glsl/compose/pass_shader.hpp"

#include <cassert>

#include "document/reads.hpp"
#include "glsl/compose/operator_use.hpp"
#include "glsl/compose/stack_writer.hpp"
#include "glsl/import/renaming.hpp"

namespace cellsmith {
namespace {

/// What one part of a stack hands to the next: every written map, and these in the channels that are left.
constexpr std::array<std::pair<std::string_view, MapPlace>, 2> coverages{
    {{"coverage", {1, 3}}, {"write_coverage", {2, 3}}}};

/// Such as "target_1.xyz".
std::string channels(std::string_view stem, MapPlace place, int count = 1) {
  return fmt::format("{}_{}.{}", stem, place.target, std::string_view("xyzw").substr(place.channel, count));
}

/// The sampler for an input, if a file of the library declares it.
std::optional<std::string> named_by_library(const Pass& pass, Slot slot) {
  if (const auto* filter = std::get_if<FilterPass>(&pass.work))
    return slot == 0 ? "u_state" : slot == filter->by ? "u_by" : "u_unfiltered";
  if (std::holds_alternative<SurveyPass>(pass.work)) return slot == 0 ? "u_height" : "u_around";
  const auto* noise = std::get_if<NoisePass>(&pass.work);
  return noise != nullptr && slot < noise->sampled ? std::optional(fmt::format("u_layer_{}", slot)) : std::nullopt;
}

class PassWriter {
 public:
  /// `search` is a file that takes the place of the source's search, and so must come before the source.
  PassWriter(const Plan& plan, const Pass& pass, const Catalog& catalog, const MeasureMean& measure,
             const std::string& search = "")
      : plan_(plan), pass_(pass), catalog_(catalog), code_(plan.hash) {
    if (!search.empty()) code_.include(search);
    code_.include("passes/stored_noise.glsl");
    code_.include("passes/texel.glsl");
    code_.include("passes/tile.glsl");
    if (std::holds_alternative<NoisePass>(pass.work)) write_noise(0, pass, measure);
    for (Slot slot = 0; slot < pass.inputs.size(); ++slot) {
      if (plan.input(pass, slot).inlined) write_noise(slot, plan.input(pass, slot), measure);
    }
  }

  Shader fragment_stage() {
    std::visit([this](const auto& work) { write_main(work); }, pass_.work);
    code_.end_main();
    return code_.finish();
  }

  /// It runs the pass's one noise for the middle of its patch. The noise's numbers come first in either stage, so this
  /// one can read the other's.
  PatchVertex patch_vertex_stage() const {
    return {code_.finish().text, fmt::format("emit_patch_corner();\nnoise_0({});", places_.at(0))};
  }

 private:
  void write_noise(Slot slot, const Pass& pass, const MeasureMean& measure) {
    const auto& work = std::get<NoisePass>(pass.work);
    write_noise_function(code_, std::to_string(slot), plan_, pass, catalog_, measure,
                         work.yields == Yield::frame || work.yields == Yield::point);
    places_[slot] = place_for(work);
  }

  void open_main() {
    for (Slot slot = 0; slot < pass_.inputs.size(); ++slot) {
      const Pass& input = plan_.input(pass_, slot);
      for (int target = 0; target < most_targets && input.drawn() && !named_by_library(pass_, slot); ++target) {
        if (input.targets[target] > 0) code_.line("uniform sampler2D {};", input_sampler(pass_, slot, target));
      }
    }
    for (int target = 0; target < most_targets; ++target) {
      if (pass_.targets[target] > 0) code_.line("layout(location = {0}) out vec4 target_{0};", target);
    }
    code_.line("void main() {{");
    code_.line("vec2 here = gl_FragCoord.xy;");
  }

  std::string texel_at(Slot slot, std::string_view pixel = "here") const {
    return fmt::format("texel_at({}, {})", input_sampler(pass_, slot), pixel);
  }

  std::string place_for(const NoisePass& work) {
    if (!work.space) return "picture_uv()";
    if (work.space->domain == Domain::sphere) return "section_direction(picture_uv())";
    return fmt::format("section_place({})", code_.number(glm::dvec4(work.space->voxel, work.space->slant)));
  }

  std::string noise_at(Slot slot) const {
    if (plan_.input(pass_, slot).inlined) return fmt::format("noise_{}({})", slot, places_.at(slot));
    return fmt::format("stored_noise({})", texel_at(slot));
  }

  /// The kinds of work that have no shader of this sort.
  template <class Work>
  void write_main(const Work& /*work*/) {
    assert(false);
  }

  void write_main(const NoisePass& work) {
    open_main();
    if (work.yields == Yield::raw) {
      code_.line("noise_0({});", places_.at(0));
      return code_.line("target_0 = {};", imported_name(0, "cellsmith_written"));
    }
    const std::optional<Slot> frame = work.placing.inside ? work.placing.inside : work.placing.at;
    const char* yield = work.yields == Yield::noise   ? "texel_of"
                        : work.yields == Yield::frame ? "frame_of"
                                                      : "point_of";
    const auto shifted_as = [&](std::string_view pixel) {
      return fmt::format("noise_0({}{}{})", places_.at(0), frame ? ", " + texel_at(*frame) : "",
                         work.shift ? ", " + texel_at(*work.shift, pixel) + ".y" : "");
    };
    if (!work.shift || !pass_.derivatives) return code_.line("target_0 = {}({});", yield, shifted_as("here"));
    // Derivatives must not see the jump between two cells, so each block of 2 x 2 takes the shift of each of its pixels
    // in turn.
    code_.line("target_0 = vec4(0.0);");
    code_.repeat(4, [&] {
      code_.line("vec2 pixel = 2.0 * floor(0.5 * here) + vec2(i % 2, i / 2) + 0.5;");
      code_.line("Noise noise = {};", shifted_as("pixel"));
      code_.line("if (floor(pixel) == floor(here)) target_0 = {}(noise);", yield);
    });
  }

  void write_main(const ValuePass& work) {
    open_main();
    StackWriter(code_, catalog_).read_layer(work.layer, "0", noise_at(0));
    constexpr std::array results{"texel_of(layer_0)", "color_to_filter(layer_0)", "vec4(layer_0.center)"};
    code_.line("target_0 = {};", results.at(static_cast<size_t>(work.yields)));
  }

  void write_main(const FilterPass& work) {
    code_.include("passes/filter.glsl");
    open_main();
    const FilterGrid& grid = work.grid;
    const std::string sizes = code_.number(glm::dvec4(grid.texels, grid.density));
    code_.line("filter_grid = FilterGrid({0}.xy, {0}.zw, {1}.x, {1}.y > 0.0, {1}.z > 0.0, {2});", sizes,
               code_.number(glm::dvec4(grid.pixels, grid.coarse, grid.tiles, 0)), grid.color);
    if (work.filter.empty()) return code_.line("target_0 = input_mean();");
    use_filter(code_, catalog_.filter(work.filter), work);
    if (work.stage == FilterPass::Stage::begin) return code_.line("target_0 = {}_begin();", work.filter);
    if (work.stage == FilterPass::Stage::finish)
      return code_.line("target_0 = clamp({}_filter(), 0.0, 1.0);", work.filter);
    code_.line("target_0 = {0}_round(Round(int({1}.x), int({1}.y), {1}.z));", work.filter,
               code_.number(glm::dvec4(work.round.number, work.round.count, work.round.stride, 0)));
  }

  void write_main(const JoinPass& work) {
    code_.include("lib/packed_color.glsl");
    open_main();
    if (!work.noise) return code_.line("target_0 = texel_of(pack_filtered({}));", texel_at(0));
    code_.line("target_0 = vec4({}.x, {}.yzw);", texel_at(0), texel_at(*work.noise));
  }

  void write_main(const SurveyPass& work) {
    code_.include(work.on_sphere ? "passes/sphere_survey.glsl" : "passes/survey.glsl");
    open_main();
    const int pairs = survey_taps(work.radius) / 2;
    const std::string numbers = code_.number(glm::dvec4(work.radius, pairs, work.depth, work.aspect));
    code_.line("target_0 = vec4({});",
               work.read == Read::occlusion
                   ? fmt::format("occlusion_here({0}.x, {0}.z, {0}.w)", numbers)
                   : survey_result(code_, work, fmt::format("survey_here({0}.x, {0}.y, {0}.w)", numbers)));
  }

  void write_main(const StackPass& work) {
    code_.include("lib/surface.glsl");
    open_main();
    StackWriter writer(code_, catalog_, work.tailored);
    for (Slot slot = 0; slot < work.layers.size(); ++slot)
      writer.read_layer(work.layers[slot], std::to_string(slot), noise_at(slot));
    writer.declare_surface(work);
    for (const auto& [name, place] : coverages) code_.line("float {} = 1.0;", name);
    if (work.aside) {
      take_over(*work.aside);
      const auto& closing = std::get<CloseStep>(work.runs.front().front().action);
      writer.apply({OpenStep{closing.depth, false, closing.masked}});
    }
    if (work.below) take_over(*work.below);
    // llvmpipe takes seconds to compile one long run of straight code. A loop that runs once ends the run.
    const bool fenced = work.layers.size() > 1;
    for (const std::vector<Step>& run : work.runs) {
      if (fenced) code_.line("do {{");
      for (const Step& step : run) writer.apply(step);
      if (fenced) code_.line("}} while (pixel_size().x < 0.0);");
    }
    if (work.lone) return code_.line("target_0 = {};", lone_result(work.maps.front()));
    store_surface(work.maps);
  }

  void take_over(Slot part) {
    const std::string stem = fmt::format("part_{}", part);
    for (int target = 0; target < most_targets; ++target)
      code_.line("vec4 {}_{} = texel_at({}, here);", stem, target, input_sampler(pass_, part, target));
    for (const Map map : writable_maps)
      code_.line("surface.{} = {};", name_of(map), channels(stem, place_of(map), channel_count(map)));
    for (const auto& [name, place] : coverages) code_.line("{} = {};", name, channels(stem, place));
  }

  void store_surface(std::span<const Map> maps) {
    for (int target = 0; target < most_targets; ++target) {
      if (pass_.targets[target] > 0) code_.line("target_{} = vec4(0.0);", target);
    }
    for (const Map map : maps.empty() ? std::span<const Map>(writable_maps) : maps)
      code_.line("{} = surface.{};", channels("target", place_of(map), channel_count(map)), name_of(map));
    if (!maps.empty()) return;
    for (const auto& [name, place] : coverages) code_.line("{} = {};", channels("target", place), name);
  }

  const Plan& plan_;
  const Pass& pass_;
  const Catalog& catalog_;
  ShaderBuilder code_;
  std::map<Slot, std::string> places_;  ///< What each noise's function is given for the pixel in hand.
};

}  // namespace

std::optional<std::string> points_sampler(const Pass& pass, Slot slot) {
  const auto* work = std::get_if<NoisePass>(&pass.work);
  if (work != nullptr && slot == work->noise.points) return "u_points_0";
  if (work != nullptr && work->warp && slot == work->warp->noise.points) return "u_points_1";
  return std::nullopt;
}

std::string input_sampler(const Pass& pass, Slot slot, int target) {
  if (std::optional<std::string> points = points_sampler(pass, slot)) return *points;
  return named_by_library(pass, slot).value_or(fmt::format("u_input_{}_{}", slot, target));
}

bool views_input(const Pass& pass, Slot slot) { return named_by_library(pass, slot).has_value(); }

Shader pass_shader(const Plan& plan, const Pass& pass, const Catalog& catalog, const MeasureMean& measure) {
  return PassWriter(plan, pass, catalog, measure).fragment_stage();
}

Shader shortlisted_shader(const Plan& plan, const Pass& pass, const Catalog& catalog, int points) {
  const std::string length = fmt::format("const int LISTED = {};\n", points);
  PatchVertex vertex = PassWriter(plan, pass, catalog, {}, "passes/shortlist_writing.glsl").patch_vertex_stage();
  vertex.text.head = length + vertex.text.head;
  vertex.varying_rows = static_cast<size_t>(points) + 1;

  std::string visits;
  for (int k = 0; k < points; ++k) visits += fmt::format(" visit(v_listed[{}]);", k);
  Shader shader = PassWriter(plan, pass, catalog, {}, "passes/shortlist_reading.glsl").fragment_stage();
  shader.text.head = fmt::format("{}#define FOR_EACH_LISTED(visit){}\n{}", length, visits, shader.text.head);
  shader.patch_vertex = std::move(vertex);
  return shader;
}

}  // namespace cellsmith
