#include <gmock/gmock.h>

#include "base/words.hpp"
#include "cellsmith/document/presets.hpp"
#include "standalone/engine_hosts.hpp"
#include "standalone/hosts.hpp"
#include "standalone/solids.hpp"
#include "support/controlled.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

void expect_engines_to_draw(const Document& document, std::initializer_list<Engine> engines, double time = 0) {
  for (const Engine engine : engines) {
    SCOPED_TRACE(fmt::format("{} in engine {}", document.name, static_cast<int>(engine)));
    expect_as_rendered(draw_in(engine, shader_for(engine, document), document, time), document, time);
  }
}

/// Each layer has a map to itself, so that nothing hides a fault in it.
Document with_a_map_each(std::span<const Layer> layers) {
  constexpr std::array maps{Map::roughness, Map::metallic, Map::emission, Map::color, Map::opacity, Map::height};
  Document document = document_with("");
  document.size = {32, 32};
  for (const Layer& layer : layers) {
    document.layers.push_back(layer);
    document.layers.back().writes = {{.map = maps.at(document.layers.size() - 1)}};
    document.name += layer.noise.source + " ";
  }
  return document;
}

TEST(EngineShader, DrawsEverySourceAndToneStep) {
  std::vector<Layer> layers;
  for (const Operator& source : catalog().sources) {
    // It has a test of its own.
    if (source.below) continue;
    layers.push_back({.noise{.source = source.name, .cells{4}}});
  }
  ASSERT_GE(layers.size(), catalog().tones.size());
  for (size_t i = 0; i < catalog().tones.size(); ++i)
    layers[layers.size() - 1 - i].tone.push_back({catalog().tones[i].name});
  for (size_t first = 0; first < layers.size(); first += 6) {
    const Document document =
        with_a_map_each(std::span(layers).subspan(first, std::min<size_t>(6, layers.size() - first)));
    EXPECT_GT(deviation(renderer().render(document, Map::roughness)), 0.01) << document.name;
    for (const Engine engine : {Engine::unity, Engine::godot}) {
      SCOPED_TRACE(document.name + title_of(dialect_of(engine)));
      // The normal would have each source compiled twice.
      std::string shader = shader_for(engine, document);
      const size_t call = shader.rfind("cellsmith_normal(");
      EngineMaps drawn = draw_in(engine, shader.replace(call, shader.find(';', call) - call, "maps.color"), document);
      drawn.erase(Map::normal);
      expect_as_rendered(drawn, document);
    }
  }
}

TEST(EngineShader, PlacesMovesAndReadsAsRenderDoes) {
  const Document document = document_with(R"(
      {"name": "color", "source": "tiles", "cells": 2, "params": {"pattern": "chevron"}, "rotate": 45, "offset": [0.013, 0.027],
       "writes": [{"map": "metallic"}]},
      {"source": "value", "cells": [2, 5], "inside": "color", "shift_by": "color", "rotate": 10, "offset": [-7.3, -2],
       "fractal": {"octaves": 3}, "writes": [{"map": "color", "read": "rgb"}, {"map": "emission"}]},
      {"source": "value", "cells": 3, "mapping": "polar", "motion": {"amount": 0.5, "scroll": [1, 0]}},
      {"source": "below", "params": {"map": "slope", "radius": 0}, "writes": [{"map": "roughness"}]})");
  expect_engines_to_draw(changed(document, {"size=64x32", "material.glow=3"}),
                         {Engine::unreal, Engine::godot_compatibility}, 1.3);
}

TEST(EngineShader, DrawsPresets) {
  for (const char* name : {"noise-warped", "noise-dissolve"}) {
    const Document preset = changed(load_preset(name, catalog()), {"size=32", "samples=1"});
    expect_engines_to_draw(preset, {Engine::unreal, Engine::godot}, 0.4);
  }
}

TEST(EngineShader, TakesTheControlsAsParameters) {
  const Document document = controlled(
      R"(
      {"name": "mess", "value": 5, "range": [0, 10], "drives": [{"key": "layers.0.cells", "to": [4, 12]}]},
      {"name": "square", "value": false, "drives": [{"key": "layers.0.params.interpolation", "to": ["quintic", "linear"]}]},
      {"name": "stone color", "value": "#808080", "drives": [{"key": "layers.0.writes.0.gradient"}]})",
      R"({"source": "value", "writes": [{"map": "color", "gradient": {"stops": [[0, "#303030"], [1, "#d0c8c0"]]}}]})");
  const Document moved = changed(document, {"mess=3.125", "square=on", "stone color=#20a0f0"});
  EXPECT_GT(mean_difference(renderer().render(moved, Map::color), renderer().render(document, Map::color)), 0.05);
  const std::map<ShaderDialect, std::string> shaders{{ShaderDialect::hlsl, shader_for(Engine::unity, document)},
                                                     {ShaderDialect::godot, shader_for(Engine::godot, document)}};
  for (const Engine engine : {Engine::unity, Engine::unreal, Engine::godot, Engine::godot_compatibility})
    expect_as_rendered(draw_in(engine, shaders.at(dialect_of(engine)), moved), moved);
  EXPECT_THAT(shaders.at(ShaderDialect::godot),
              testing::AllOf(testing::HasSubstr("uniform float mess : hint_range(0.0, 10.0) = 5.0;"),
                             testing::HasSubstr("uniform bool square = false;"),
                             testing::HasSubstr("uniform vec3 stone_color : source_color = vec3(0.5019608);"),
                             testing::Not(testing::HasSubstr("ALPHA"))));
  EXPECT_THAT(shaders.at(ShaderDialect::hlsl), testing::HasSubstr("// StoneColor = float3(0.21586, 0.21586, 0.21586)"));
  EXPECT_THAT(generate_shader(renderer(), moved, {.dialect = ShaderDialect::godot, .prefix = "a"}).text,
              testing::AllOf(testing::HasSubstr("// control_stone_color = vec3(0.01444, 0.35153, 0.87137)"),
                             testing::HasSubstr("#include before your own uniforms")));
}

TEST(EngineShader, NamesControlsClearOfWhatIsTaken) {
  std::string controls;
  std::string layers;
  for (const std::string name : {"Height", "instance", "uv", "blend", "TIME", "3 d", "x", "pass", "spacing"}) {
    controls += fmt::format(
        R"({0}{{"name": "{1}", "value": 0.5, "help": "*/ \\", "drives": [{{"key": "layers.of {1}.opacity"}}]}})",
        controls.empty() ? "" : ", ", name);
    layers += fmt::format(R"({}{{"name": "of {}", "source": "flat", "writes": [{{"map": "metallic"}}]}})",
                          layers.empty() ? "" : ", ", name);
  }
  const Document document = controlled(controls, layers);
  for (const Engine engine : {Engine::unreal, Engine::godot})
    EXPECT_NO_THROW(program_for(engine, shader_for(engine, document), document));
}

TEST(EngineShader, HoldsEverySolidSource) {
  Document document{.domain = Domain::volume};
  for (const Operator& source : catalog().sources) {
    if (source.solid) document.layers.push_back({.noise{.source = source.name}});
  }
  for (const Engine engine : {Engine::unity, Engine::godot})
    EXPECT_NO_THROW(program_for(engine, shader_for(engine, document), document));
}

TEST(EngineShader, InGodotHasAQuickNormalThatIsNearlyTheSame) {
  constexpr std::string_view hills = R"({"source": "value", "cells": 3})";
  for (const Document& flat : {document_with(hills), volume_with(hills)}) {
    const Document document = changed(flat, {"size=96x64", "material.depth=0.3"});
    const std::string exact = shader_for(Engine::godot, document);
    const std::string quick = replaced(exact, "QUICK_NORMAL = false", "QUICK_NORMAL = true");
    const double difference = mean_difference(draw_in(Engine::godot, quick, document).at(Map::normal),
                                              draw_in(Engine::godot, exact, document).at(Map::normal));
    EXPECT_GT(difference, 0);
    EXPECT_LT(difference, 0.01);
  }
}

TEST(EngineShader, GivesUnrealTheCodeThatTheManualShows) {
  const std::string code(trim(manuals_block("engine-shaders.md", "hlsl")));
  EXPECT_THAT(shader_for(Engine::unreal, document_with("")), testing::HasSubstr("//     " + code + "\n"));
}

TEST(EngineShader, RefusesByNameALayerThatAnyMapCannotHave) {
  const Document document = document_with(
      R"({"source": "value"}, {"name": "rust", "source": "value", "filters": ["blur"], "writes": [{"map": "metallic"}]})");
  for (const Engine engine : {Engine::unity, Engine::godot})
    EXPECT_THAT(error_of([&] { shader_for(engine, document); }),
                testing::HasSubstr("layer \"rust\", which has the filter blur"));
}

}  // namespace
}  // namespace cellsmith::test
