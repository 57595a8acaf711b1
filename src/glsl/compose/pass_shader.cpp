#include "glsl/compose/pass_shader.hpp"

#include "glsl/compose/stack_function.hpp"

namespace cellsmith {
namespace {

void read_stored_field(ShaderBuilder& code, size_t unit, const Operator& source) {
  code.line("uniform sampler2D u_field_{};", unit);
  code.line("Noise field_{}(vec2 uv) {{", unit);
  code.line("vec4 texel = texelFetch(u_field_{}, ivec2(gl_FragCoord.xy), 0);", unit);
  code.line("return {};", source.plain ? "plain_noise(texel.x)" : "Noise(texel.x, texel.y, texel.z, texel.w)");
  code.line("}}");
}

void write_main(ShaderBuilder& code, std::span<const Map> maps) {
  std::map<int, std::set<Map>> targets;
  for (const Map map : maps) targets[slot_of(map).target].insert(written_map(map));
  for (const auto& [target, held] : targets) code.line("layout(location = {0}) out vec4 target_{0};", target);
  code.line("void main() {{");
  code.line("Surface surface = stack(picture_uv());");
  for (const auto& [target, held] : targets) {
    code.line("target_{} = vec4(0.0);", target);
    for (const Map map : held) {
      const std::string_view channels = std::string_view("xyzw").substr(slot_of(map).channel, channel_count(map));
      code.line("target_{}.{} = surface.{};", target, channels, name_of(map));
    }
  }
  code.line("}}");
}

}  // namespace

SurfaceSlot slot_of(Map map) {
  switch (written_map(map)) {
    case Map::color: return {1, 0};
    case Map::emission: return {2, 0};
    case Map::roughness: return {0, 1};
    case Map::metallic: return {0, 2};
    case Map::opacity: return {0, 3};
    default: return {0, 0};
  }
}

Stack compose_stack(const Document& document, std::span<const Map> maps, const Catalog& catalog, bool always_store) {
  const Dependencies dependencies(document, maps);
  ShaderBuilder code(document.hash);
  code.include("lib/surface.glsl");
  code.include("passes/tile.glsl");
  std::vector<size_t> stored;
  const bool may_inline = !always_store && dependencies.layers().size() == 1;
  for (const size_t index : dependencies.layers()) {
    const Layer& layer = document.layers[index];
    if (may_inline && !layer.noise.fractal && !layer.warp) {
      compose_field_function(code, "0", document, layer, catalog);
    } else {
      read_stored_field(code, stored.size(), catalog.source(layer.noise.source));
      stored.push_back(index);
    }
  }
  compose_stack_function(code, document, dependencies, catalog);
  write_main(code, maps);
  return {code.finish(), stored};
}

void compose_surface(ShaderBuilder& code, const Document& document, Map map, const Catalog& catalog,
                     const MeasureField& measure) {
  const Dependencies dependencies(document, {&map, 1});
  code.include("lib/surface.glsl");
  code.include("passes/standalone.glsl");
  code.section("Layers");
  code.note("A field is a layer's raw noise. Each of its octaves lies on a grid, which two vectors describe:");
  code.note("`placement` is the cells across and down, and how far into a cell the picture's corner lies;");
  code.note("`identity` is which cell that is, and the seed.");
  for (const size_t index : dependencies.layers()) {
    const Layer& layer = document.layers[index];
    code.gap();
    code.note(layer_title(document, index));
    code.group(layer.name.empty() ? layer_title(document, index) : layer.name,
               catalog.source(layer.noise.source).label());
    compose_field_function(code, layer_tag(code, document, dependencies, index), document, layer, catalog,
                           measure(layer));
  }
  code.section("Stack");
  compose_stack_function(code, document, dependencies, catalog);
}

}  // namespace cellsmith
