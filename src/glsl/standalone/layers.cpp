#include "glsl/standalone/layers.hpp"

#include <algorithm>

#include "glsl/compose/stack_writer.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {
namespace {

/// What a comment calls a layer.
std::string layer_title(const Document& document, size_t index) {
  const std::string& name = document.layers[index].name;
  return fmt::format("Layer {}{}{}", index, name.empty() ? "" : ": ", name);
}

/// What ends the names of the functions and the variable of a layer's noise.
std::string tag_of(const Document& document, const Pass& noise) {
  const auto words_of = [](const Layer& layer) { return identifier_from(layer.name); };
  const std::string words = words_of(document.layers[noise.layers.front()]);
  const bool distinct = words >= "a" && std::ranges::count(document.layers, words, words_of) == 1;
  return distinct ? words : identifier_from(fmt::format("{} {}", noise.layers.front(), words));
}

bool is_masked(const StackPass& stack, Coverage coverage) {
  return std::ranges::any_of(stack.runs, [&](const std::vector<Step>& run) {
    return std::ranges::any_of(run, [&](const Step& step) {
      const auto* masking = std::get_if<MaskStep>(&step.action);
      return masking != nullptr && masking->coverage == coverage;
    });
  });
}

void write_stack_function(ShaderBuilder& code, const Plan& plan, const Document& document, const Catalog& catalog) {
  const Pass& pass = plan.passes[plan.result];
  const auto& stack = std::get<StackPass>(pass.work);
  code.line("Surface stack(vec2 uv) {{");
  StackWriter writer(code, catalog);
  if (is_masked(stack, Coverage::layer)) code.line("float coverage;");
  if (is_masked(stack, Coverage::write)) code.line("float write_coverage;");
  code.gap();
  code.note("Each layer's value, after its range and tone.");
  for (Slot slot = 0; slot < stack.layers.size(); ++slot) {
    const Pass& noise = plan.input(pass, slot);
    const std::string tag = tag_of(document, noise);
    const std::optional<Slot> shift = std::get<NoisePass>(noise.work).shift;
    const std::string shifted =
        shift ? fmt::format(" + cell_shift(layer_{}.cell)", tag_of(document, plan.input(noise, *shift))) : "";
    writer.read_layer(stack.layers[slot], tag, fmt::format("noise_{}(uv{})", tag, shifted));
    code.gap();
  }
  code.line("Surface surface = bare_surface();");
  for (size_t run = 0; run < stack.runs.size(); ++run) {
    code.gap();
    code.note(layer_title(document, pass.layers[run]));
    for (const Step& step : stack.runs[run]) writer.apply(step);
  }
  code.line("return surface;");
  code.line("}}");
}

}  // namespace

void write_layers(ShaderBuilder& code, const Plan& plan, const Document& document, const Catalog& catalog,
                  const MeasureMean& measure) {
  code.include("lib/surface.glsl");
  code.include("passes/standalone.glsl");
  code.section("Layers");
  code.note("Each octave of a layer's noise lies on a grid, which two vectors describe:");
  code.note("`placement` is the cells across and down, and how far into a cell the picture's corner lies;");
  code.note("`identity` is which cell that is, and the seed.");
  std::map<size_t, const Pass*> noises;
  for (const Pass& pass : plan.passes) {
    if (pass.inlined) noises[pass.layers.front()] = &pass;
  }
  for (const auto& [index, noise] : noises) {
    const Layer& layer = document.layers[index];
    code.gap();
    code.note(layer_title(document, index));
    code.group(layer.name.empty() ? layer_title(document, index) : layer.name,
               catalog.source(layer.noise.source).label());
    write_noise_function(code, tag_of(document, *noise), plan, *noise, catalog, measure);
  }
  code.section("Stack");
  write_stack_function(code, plan, document, catalog);
}

}  // namespace cellsmith
