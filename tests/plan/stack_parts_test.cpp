#include "plan/stack_parts.hpp"

#include <gmock/gmock.h>

#include "cellsmith/document/presets.hpp"
#include "document/domains.hpp"
#include "glsl/compose/pass_shader.hpp"
#include "glsl/compose/program_text.hpp"
#include "plan/planning.hpp"
#include "support/long_documents.hpp"

namespace cellsmith::test {
namespace {

const std::vector<Map> every_map(all_maps.begin(), all_maps.end());

std::vector<Shader> stack_shaders(const Plan& plan) {
  std::vector<Shader> shaders;
  for (const Pass& pass : plan.passes) {
    if (std::holds_alternative<StackPass>(pass.work) || std::holds_alternative<ValuePass>(pass.work))
      shaders.push_back(pass_shader(plan, pass, catalog(), {}));
  }
  return shaders;
}

// Each part is a program to compile, and a pass over the picture.
TEST(StackParts, AreAtMostTwoForEveryPreset) {
  for (const std::string& name : preset_names()) {
    const Document preset = load_preset(name, catalog());
    const Plan plan = planned(preset, maps_of(preset.domain), {Purpose::preview});
    for (const Pass& pass : plan.passes) {
      const auto* stack = std::get_if<StackPass>(&pass.work);
      if (stack == nullptr || !stack->below) continue;
      EXPECT_FALSE(std::get<StackPass>(plan.input(pass, *stack->below).work).below) << name;
    }
  }
}

TEST(StackParts, StayWithinWhatOpenGlPromises) {
  const Tone curves(limits::tone_steps, {"curve"});
  for (const Tone& tone : {Tone(), curves}) {
    const Plan plan = planned(chained_layers(2 * most_samplers, tone, tone), every_map);
    for (const Pass& pass : plan.passes) {
      size_t samplers = 0;
      for (const size_t input : pass.inputs)
        samplers += most_targets - std::ranges::count(plan.passes[input].targets, 0);
      EXPECT_LE(samplers, most_samplers);
    }
    for (const Shader& shader : stack_shaders(plan)) EXPECT_LE(block_rows(shader).size() * sizeof(glm::vec4), 16384);
  }
}

TEST(StackParts, TakeAsManyStepsForEachFurtherMaskOfAChain) {
  const auto steps = [](size_t layers) {
    Document document = chained_layers(layers, {}, {});
    document.layers.back().mask.reset();
    size_t count = 0;
    for (const Pass& pass : planned(document, {Map::height}).passes) {
      if (const auto* stack = std::get_if<StackPass>(&pass.work)) {
        for (const std::vector<Step>& run : stack->runs) count += run.size();
      }
    }
    return count;
  };
  EXPECT_EQ(steps(60) - steps(40), steps(40) - steps(20));
}

TEST(StackParts, StoreAChainOfMasksAtEveryFourth) {
  const auto stored = [](size_t masks) {
    Document document = chained_layers(masks + 1, {}, {});
    document.layers.back().mask.reset();
    for (Layer& layer : document.layers) layer.writes = {{.opacity = 0.5}};
    return std::ranges::count_if(planned(document, {Map::height}).passes, [](const Pass& pass) {
      return std::holds_alternative<StackPass>(pass.work) && std::get<StackPass>(pass.work).lone;
    });
  };
  EXPECT_EQ(stored(4), 0);
  EXPECT_EQ(stored(5), 1);
  EXPECT_EQ(stored(41), 10);
}

TEST(StackParts, GrowInNumberWithTheLayersAndNotInLength) {
  const auto lengths = [](size_t layers) {
    Document document = chained_layers(layers, longest_tone(), longest_tone());
    for (Layer& layer : document.layers) layer.mask.reset();
    std::vector<size_t> found;
    for (const Shader& shader : stack_shaders(planned(document, every_map))) found.push_back(shader.text.body.size());
    return found;
  };
  const std::vector<size_t> few = lengths(4);
  const std::vector<size_t> many = lengths(16);
  EXPECT_EQ(many.size(), 4 * few.size());
  EXPECT_EQ(std::ranges::max(many), std::ranges::max(few));
}

}  // namespace
}  // namespace cellsmith::test
