#include "glsl/compose/noise_writer.hpp"

#include <array>
#include <cmath>

#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/limits.hpp"
#include "plan/cells.hpp"

namespace cellsmith {
namespace {

/// A member of `Owner` as a setting, under a label of its own.
template <class Owner>
std::string labelled_setting(ShaderBuilder& code, std::string_view key, const std::string& label, double value) {
  Parameter parameter = parameter_of<Owner>(key);
  parameter.key = label;
  return code.setting(parameter, value);
}

}  // namespace

NoiseWriter::NoiseWriter(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog, Inputs inputs)
    : code_(code), work_(work), catalog_(catalog), inputs_(std::move(inputs)) {
  code_.include(code_.standalone() ? "passes/standalone.glsl" : "passes/tile.glsl");
  if (work.sampled > 0) code_.include("lib/inputs.glsl");
}

void NoiseWriter::source_function(const std::string& name, std::string_view parameters, const PlacedSource& noise,
                                  NoiseRole role) {
  code_.line("Noise {}({}) {{", name, parameters);
  if (noise.fractal) {
    octave_loop(noise, role, *noise.fractal);
  } else {
    const std::string call = call_source(noise, role, false);
    const std::string sequel = role == NoiseRole::layer ? after_first_octave() : "";
    if (!sequel.empty()) {
      code_.line("Noise noise = {};", call);
      code_.line("{}", sequel);
    }
    code_.line("return {};", sequel.empty() ? call : "noise");
  }
  code_.line("}}");
  code_.gap();
}

bool NoiseWriter::warps_all_axes_at_once() const {
  return work_.warp && !code_.standalone() && is_light(catalog_.source(work_.warp->noise.source));
}

void NoiseWriter::all_axes_function(const std::string& name, std::string_view parameters, const PlacedSource& noise,
                                    std::span<const std::string_view> seeds) {
  code_.line("vec{} {}({}) {{", seeds.size(), name, parameters);
  const auto for_each_axis = [&](const std::function<void(size_t axis, const std::string& call)>& use) {
    const std::string call = call_source(noise, NoiseRole::warp, noise.fractal.has_value());
    for (size_t axis = 0; axis < seeds.size(); ++axis) {
      code_.line("grid.seed = {};", seeds[axis]);
      use(axis, call);
    }
  };
  code_.line("vec{} values;", seeds.size());
  if (noise.fractal) {
    const OctaveAdder adder = begin_octaves(noise, NoiseRole::warp, *noise.fractal);
    for (size_t axis = 0; axis < seeds.size(); ++axis) code_.line("OctaveSum sum_{} = sum;", axis);
    const auto add_octave = [&](size_t axis, const std::string& call) {
      code_.line("add_octave(sum_{}, i == 0, {}, {});", axis, call, adder.settings);
    };
    for_each_octave(noise, adder, [&] { for_each_axis(add_octave); });
    for (size_t axis = 0; axis < seeds.size(); ++axis) code_.line("values[{0}] = sum_{0}.noise.value;", axis);
  } else {
    for_each_axis([&](size_t axis, const std::string& call) { code_.line("values[{}] = {}.value;", axis, call); });
  }
  code_.line("return values;");
  code_.line("}}");
}

NoiseWriter::OctaveAdder NoiseWriter::begin_octaves(const PlacedSource& noise, NoiseRole role, const Fractal& fractal) {
  code_.include("lib/fractal.glsl");
  const std::string level = code_.number(noise.mean ? inputs_.mean(*noise.mean) : 0, NumberRecord::coarse / 3);
  const bool adjustable = code_.has_sliders() && role == NoiseRole::layer && fractal.octaves > 1;
  const std::string gain =
      adjustable ? labelled_setting<Fractal>(code_, "gain", "gain", fractal.gain) : code_.number(fractal.gain);
  double total_weight = 0;
  for (int i = 0; i < fractal.octaves; ++i) total_weight += std::pow(fractal.gain, i);
  code_.line("OctaveSum sum = begin_octaves({}, {});", level,
             adjustable || code_.records() ? fmt::format("first_share({}, {})", gain, fractal.octaves)
                                           : code_.number(1 / total_weight));
  code_.remark("An octave's measured mean, and the first one's share.");
  constexpr std::array kinds{"FBM", "RIDGED", "BILLOW"};
  const bool all_show = noise.unrolled > 0 && !noise.mean;
  const std::string span = all_show ? "vec2(0.0)" : cells_per_pixel();
  return {fmt::format("{}, {}, {}", kinds.at(static_cast<size_t>(fractal.kind)), gain, span),
          fmt::format("octave_visibility({}) <= 0.0", span)};
}

void NoiseWriter::for_each_octave(const PlacedSource& noise, const OctaveAdder& adder,
                                  const std::function<void()>& body) {
  if (noise.unrolled > 0) return code_.unroll(noise.unrolled, body);
  code_.repeat(static_cast<int>(noise.octaves.size()), body, adder.faded);
}

void NoiseWriter::octave_loop(const PlacedSource& noise, NoiseRole role, const Fractal& fractal) {
  const OctaveAdder adder = begin_octaves(noise, role, fractal);
  const auto add_octave = [&] {
    code_.line("Noise octave = {};", call_source(noise, role, true));
    const std::string sequel = role == NoiseRole::layer ? after_first_octave() : "";
    if (!sequel.empty()) code_.line("if (i == 0) {}", sequel);
    code_.line("add_octave(sum, i == 0, octave, {});", adder.settings);
  };
  for_each_octave(noise, adder, add_octave);
  code_.line("return sum.noise;");
}

void NoiseWriter::declare_octave(const PlacedSource& noise, bool in_loop) {
  std::vector<glm::dvec4> placements;
  std::vector<glm::dvec4> identities;
  for (const Octave& octave : noise.octaves) {
    placements.emplace_back(octave.cells, octave.fraction);
    identities.emplace_back(octave.origin, octave.seed);
  }
  const size_t most_rows = in_loop ? limits::octaves : 1;
  code_.declare_row("placement", placements, most_rows);
  code_.declare_row("identity", identities, most_rows);
}

void NoiseWriter::set_motion(NoiseRole role) {
  if (!work_.motion) return;
  const Motion& motion = *work_.motion;
  code_.line("grid.moving = true;");
  code_.line("grid.motion = {};", role == NoiseRole::warp
                                      ? code_.number(motion.warp)
                                      : labelled_setting<Motion>(code_, "amount", "motion", motion.amount));
  code_.line("grid.phase = {} * loop_phase();", code_.number(motion.speed));
}

std::string NoiseWriter::warp_setting() {
  return labelled_setting<Warp>(code_, "amount", "warp", work_.warp ? work_.warp->amount : 0);
}

void NoiseWriter::show_warp_if_asked() {
  if (measures_warp())
    code_.line("noise.value = {} > 0.0 ? 0.5 + 0.5 * push.y : noise.value;", code_.number(work_.shows_warp ? 1 : 0));
}

}  // namespace cellsmith
