#include "glsl/compose_stack.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "glsl/compose_layer.hpp"

namespace cellsmith {
namespace {

/// Finds what the wanted maps depend on.
class Dependencies {
 public:
  Dependencies(const Document& document, std::span<const Map> wanted) : document_(document) {
    for (const Map map : wanted) maps_.insert(written_map(map));
    // A walk may find that another map is read, whose writes the next then takes in.
    for (size_t known = 0; std::exchange(known, maps_.size()) != maps_.size();) walk();
    for (const size_t index : std::set(layers_)) {
      if (const std::optional<size_t> cells = shifting_layer(document, document.layers[index])) layers_.insert(*cells);
    }
  }

  bool needs(const Layer& layer, const Write& write) const { return layer.visible && maps_.contains(write.map); }

  /// The layers that are read.
  const std::set<size_t>& layers() const { return layers_; }

 private:
  void walk() {
    for (size_t index = 0; index < document_.layers.size(); ++index) {
      const Layer& layer = document_.layers[index];
      for (const Write& write : layer.writes) {
        if (!needs(layer, write)) continue;
        note_read(index, write.read);
        // Tone steps are given the layer's cell value.
        if (!write.tone.empty()) layers_.insert(index);
        note_mask(layer.mask);
        note_mask(write.mask);
      }
    }
  }

  void note_read(size_t layer, Read read) {
    if (read == Read::height || read == Read::color) {
      maps_.insert(read == Read::height ? Map::height : Map::color);
    } else {
      layers_.insert(layer);
    }
  }

  void note_mask(const std::optional<Mask>& mask) {
    if (!mask) return;
    const std::optional<size_t> layer = masking_layer(document_, *mask);
    note_read(layer.value_or(0), mask->read);
    if (layer) note_mask(document_.layers[*layer].mask);
  }

  const Document& document_;
  std::set<Map> maps_;
  std::set<size_t> layers_;
};

class StackComposer {
 public:
  StackComposer(const Document& document, std::span<const Map> maps, const Catalog& catalog)
      : document_(document), maps_(maps), catalog_(catalog), dependencies_(document, maps), code_(document.hash) {}

  Stack compose(bool always_store) {
    code_.include("lib/surface.glsl");
    code_.include("passes/tile.glsl");
    std::vector<size_t> stored;
    const bool may_inline = !always_store && dependencies_.layers().size() == 1;
    for (const size_t index : dependencies_.layers()) declare_field(index, may_inline, stored);

    code_.line("Surface stack(vec2 uv) {{");
    code_.line("float x;");
    for (const size_t index : dependencies_.layers()) evaluate_layer(index);
    code_.line("Surface surface = bare_surface();");
    for (size_t index = 0; index < document_.layers.size(); ++index) apply_layer(index);
    code_.line("return surface;");
    code_.line("}}");
    write_main();
    return {code_.finish(), stored};
  }

 private:
  /// Layers are numbered among those that are read, so that others leave the text as it is.
  size_t number_of(size_t index) const {
    return std::distance(dependencies_.layers().begin(), dependencies_.layers().find(index));
  }

  bool is_picture(size_t index) const { return catalog_.source(document_.layers[index].noise.source).picture; }

  void declare_field(size_t index, bool may_inline, std::vector<size_t>& stored) {
    const Layer& layer = document_.layers[index];
    if (may_inline && !layer.noise.fractal && !layer.warp) {
      compose_field_function(code_, "field_0", document_, layer, catalog_);
      return;
    }
    code_.line("uniform sampler2D u_field_{};", stored.size());
    code_.line("Noise field_{}(vec2 uv) {{", stored.size());
    code_.line("vec4 texel = texelFetch(u_field_{}, ivec2(gl_FragCoord.xy), 0);", stored.size());
    code_.line("return {};", catalog_.source(layer.noise.source).plain ? "plain_noise(texel.x)"
                                                                       : "Noise(texel.x, texel.y, texel.z, texel.w)");
    code_.line("}}");
    stored.push_back(index);
  }

  void evaluate_layer(size_t index) {
    const Layer& layer = document_.layers[index];
    if (is_picture(index)) {
      code_.include("passes/picture.glsl");
      code_.line("Noise picture_{0} = field_{0}(uv);", number_of(index));
      code_.line("Noise layer_{0} = plain_noise(picture_{0}.value);", number_of(index));
    } else {
      code_.line("Noise layer_{0} = field_{0}(uv);", number_of(index));
    }
    shape(reading(index, Read::value, 0), layer.range, layer.tone, index);
    code_.line("layer_{}.value = x;", number_of(index));
  }

  /// The expression for what a write or a mask reads.
  std::string reading(size_t index, Read read, int variant) {
    const std::string layer = fmt::format("layer_{}", number_of(index));
    switch (read) {
      case Read::cell: return fmt::format("cell_variant({}.cell, {})", layer, code_.number(variant));
      case Read::alpha: return is_picture(index) ? fmt::format("picture_{}.center", number_of(index)) : "1.0";
      case Read::rgb:
        if (is_picture(index)) return fmt::format("picture_color(picture_{}, {}.value)", number_of(index), layer);
        return fmt::format("cell_rgb({}.cell, {})", layer, code_.number(variant));
      case Read::facet: return layer + ".facet";
      case Read::center: return layer + ".center";
      case Read::height: return "surface.height";
      case Read::color: return "srgb_encode(surface.color)";
      case Read::value: break;
    }
    return layer + ".value";
  }

  /// The expression that maps `range` to 0..1. A reversed range inverts, and an empty one is a threshold.
  std::string remapped(const std::string& input, glm::dvec2 range) {
    constexpr double steepest = 1e9;
    const std::string low = code_.number(range.x);
    const double gain = range.x == range.y ? steepest : std::clamp(1 / (range.y - range.x), -steepest, steepest);
    return fmt::format("clamp(({} - {}) * {}, 0.0, 1.0)", input, low, code_.number(gain));
  }

  /// Leaves `input` in `x`, after a range and a tone.
  void shape(const std::string& input, glm::dvec2 range, const Tone& tone, size_t index) {
    code_.line("x = {};", remapped(input, range));
    for (const ToneStep& step : tone) {
      const Operator& type = catalog_.tone(step.type);
      code_.include("tones/" + type.name + ".glsl");
      code_.assign(type, step.params);
      code_.line("x = clamp({}_tone(x, layer_{}.cell, loop_phase()), 0.0, 1.0);", type.name, number_of(index));
    }
  }

  /// The expression for how open a mask is, times the same for the layer that it reads.
  std::string coverage(const std::optional<Mask>& mask) {
    if (!mask) return "1.0";
    const std::optional<size_t> layer = masking_layer(document_, *mask);
    const std::string input = reading(layer.value_or(0), mask->read, mask->variant);
    const std::string own = remapped(input, mask->range);
    return layer && document_.layers[*layer].mask ? own + " * " + coverage(document_.layers[*layer].mask) : own;
  }

  void apply_layer(size_t index) {
    const Layer& layer = document_.layers[index];
    const auto needed = [&](const Write& write) { return dependencies_.needs(layer, write); };
    if (std::ranges::none_of(layer.writes, needed)) return;
    code_.line("{{");
    code_.line("float coverage = {};", coverage(layer.mask));
    code_.line("vec3 color;");
    for (const Write& write : layer.writes) {
      if (needed(write)) apply_write(index, write);
    }
    code_.line("}}");
  }

  void apply_write(size_t index, const Write& write) {
    const std::string input = reading(index, write.read, write.variant);
    const auto level = [&](const std::string& of) {
      shape(of, write.range, write.tone, index);
      const std::string low = code_.number(write.levels.x);
      code_.line("x = mix({}, {}, x);", low, code_.number(write.levels.y));
    };
    if (is_color(write.read)) {
      for (const char channel : {'r', 'g', 'b'}) {
        level(input + '.' + channel);
        code_.line("color.{} = x;", channel);
      }
    } else {
      level(input);
    }
    if (write.gradient) {
      look_up(*write.gradient);
    } else if (is_color(write.map)) {
      code_.line("color = srgb_decode({});", is_color(write.read) ? "color" : "vec3(x)");
    }
    const std::string opacity = code_.number(write.opacity);
    code_.line("surface.{0} = blend(surface.{0}, {1}, {2}, {3} * coverage * {4});", name_of(write.map),
               is_color(write.map) ? "color" : "x", static_cast<int>(write.blend), opacity, coverage(write.mask));
  }

  /// Leaves the gradient's colour at `x` in `color`.
  void look_up(const Gradient& gradient) {
    const char* pace = gradient.interpolation == Interpolation::linear   ? "linear"
                       : gradient.interpolation == Interpolation::smooth ? "smooth"
                                                                         : "stepped";
    std::string previous;
    for (const Stop& stop : gradient.stops) {
      const std::string current = code_.number(glm::dvec4(to_space(stop.color, gradient.space), stop.position));
      if (previous.empty()) {
        code_.line("color = {}.rgb;", current);
      } else {
        code_.line("color = pass_stop_{}(color, x, {}.w, {});", pace, previous, current);
      }
      previous = current;
    }
    if (gradient.space == ColorSpace::oklab) code_.line("color = light_from_cone_roots(color);");
  }

  void write_main() {
    std::map<int, std::set<Map>> targets;
    for (const Map map : maps_) targets[slot_of(map).target].insert(written_map(map));
    for (const auto& [target, held] : targets) code_.line("layout(location = {0}) out vec4 target_{0};", target);
    code_.line("void main() {{");
    code_.line("Surface surface = stack(picture_uv());");
    for (const auto& [target, held] : targets) {
      code_.line("target_{} = vec4(0.0);", target);
      for (const Map map : held) {
        const std::string_view channels = std::string_view("xyzw").substr(slot_of(map).channel, channel_count(map));
        code_.line("target_{}.{} = surface.{};", target, channels, name_of(map));
      }
    }
    code_.line("}}");
  }

  const Document& document_;
  std::span<const Map> maps_;
  const Catalog& catalog_;
  Dependencies dependencies_;
  ShaderBuilder code_;
};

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
  return StackComposer(document, maps, catalog).compose(always_store);
}

}  // namespace cellsmith
