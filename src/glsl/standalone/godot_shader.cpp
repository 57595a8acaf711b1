#include "glsl/standalone/godot_shader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "document/edits.hpp"
#include "glsl/standalone/control_code.hpp"
#include "glsl/text/spelling.hpp"
#include "glsl/translate/godot.hpp"
#include "glsl/translate/reserved.hpp"

namespace cellsmith {
namespace {

/// What the lines here declare outside functions, and in them.
constexpr std::array<std::string_view, 7> spatial_globals{"uv_scale",      "uv_offset",   "mesh_scale",  "mesh_offset",
                                                          "mesh_position", "mesh_normal", "QUICK_NORMAL"};
constexpr std::array<std::string_view, 7> spatial_locals{"uv",     "position", "place", "material",
                                                         "normal", "rise",     "slope"};

bool is_taken_uniform(const std::string& name) {
  return translate::is_reserved_in_godot(name) || name == "cellsmith_material" || name == "srgb_encode" ||
         name == "srgb_decode" ||
         std::ranges::count(spatial_globals, name) + std::ranges::count(spatial_locals, name) > 0;
}

std::string hint_of(const Control& control) {
  if (std::holds_alternative<Color>(control.value)) return " : source_color";
  if (std::holds_alternative<bool>(control.value)) return "";
  return fmt::format(" : hint_range({}, {}{})", literal(control.range.low), literal(control.range.high),
                     control.whole ? ", 1.0" : "");
}

class SpatialWriter {
 public:
  explicit SpatialWriter(const EngineShader& shader)
      : shader_(shader),
        uniforms_(shader.control_names([](const std::string& words) { return words; }, is_taken_uniform)) {}

  std::string text(const translate::FileOfLine& file_of) const {
    translate::GodotOptions options{
        .entry = "cellsmith_material", .taken{uniforms_.begin(), uniforms_.end()}, .file_of = file_of};
    for (const std::string_view name : spatial_globals) options.taken.emplace(name);
    // A local variable may hide a function, but not a constant or a struct.
    for (const translate::Symbol& symbol : shader_.tree.symbols) {
      const bool cannot_hide =
          symbol.kind == translate::Symbol::Kind::global || symbol.kind == translate::Symbol::Kind::record;
      if (cannot_hide && std::ranges::count(spatial_locals, symbol.name) > 0) options.taken.emplace(symbol.name);
    }
    return with_opening(translate::as_godot(shader_.tree, options), opening()) + "\n" + section_rule("Godot") + "\n\n" +
           (shader_.is_flat() ? flat_fragment() : solid_fragment()) + outputs();
  }

 private:
  std::string opening() const {
    std::string lines =
        "//\n// Save it as a .gdshader, and give that to a ShaderMaterial. It needs Godot 4.2 or later.\n\n"
        "shader_type spatial;\n";
    for (size_t i = 0; i < uniforms_.size(); ++i) {
      const Control& control = shader_.controls[i].control;
      lines += fmt::format("\n{}uniform {} {}{} = {};\n", comment_paragraph(comment_text(control.help)),
                           glsl_type_of(control), uniforms_[i], hint_of(control), glsl_value_of(control));
    }
    lines += shader_.is_flat() ? "\nuniform vec2 uv_scale = vec2(1.0);\nuniform vec2 uv_offset = vec2(0.0);\n"
                               : "\nuniform float mesh_scale = 1.0;\nuniform vec3 mesh_offset = vec3(0.0);\n";
    return lines + R"(
// Takes the normal from the heights of neighbouring pixels, which spares four more evaluations of the height
// but shows blocks of two pixels.
const bool QUICK_NORMAL = false;
)";
  }

  /// The Compatibility renderer, for which OUTPUT_IS_SRGB is true, has its colours in sRGB both ways.
  std::string control_arguments() const {
    std::string listed;
    for (size_t i = 0; i < uniforms_.size(); ++i) {
      const bool is_light = std::holds_alternative<Color>(shader_.controls[i].control.value);
      listed += ",\n      " +
                (is_light ? fmt::format("OUTPUT_IS_SRGB ? srgb_decode({0}) : {0}", uniforms_[i]) : uniforms_[i]);
    }
    return listed;
  }

  std::string flat_fragment() const {
    const glm::dvec2 size(shader_.document.size);
    return fmt::format(
        "void fragment() {{\n"
        "  vec2 uv = UV * uv_scale + uv_offset;\n"
        "  Material material = cellsmith_material(uv, TIME, max(fwidth(uv), {}){});\n"
        "  vec2 rise = material.depth * vec2(dFdx(material.height), dFdy(material.height));\n"
        "  vec2 slope = rise * inverse(mat2(dFdx(uv), dFdy(uv))) / vec2(1.0, {});\n"
        "  vec3 normal = QUICK_NORMAL ? normalize(vec3(-slope.x, slope.y, 1.0)) : material.normal;\n"
        "  NORMAL_MAP = 0.5 + 0.5 * normal;\n",
        least_pixel, control_arguments(), literal(size.y / size.x));
  }

  /// Godot's axes are a sphere's. A volume has y down and z away. Before 4.3.1, MODEL_NORMAL_MATRIX fails in
  /// fragment().
  std::string solid_fragment() const {
    const std::string axes = shader_.is_volume() ? " * vec3(1.0, -1.0, -1.0)" : "";
    return fmt::format(
        "varying vec3 mesh_position;\nvarying vec3 mesh_normal;\n\n"
        "void vertex() {{\n  mesh_position = VERTEX;\n  mesh_normal = NORMAL;\n}}\n\n"
        "void fragment() {{\n"
        "  vec3 position = mesh_position * mesh_scale + mesh_offset;\n"
        "  vec3 place = {0};\n"
        "  Material material = cellsmith_material(place, mesh_normal{1}, TIME, fwidth(place){2});\n"
        "  vec3 rise = material.depth * vec3(dFdx(material.height), dFdy(material.height), 0.0);\n"
        "  vec3 slope = rise * inverse(mat3(dFdx(position), dFdy(position), mesh_normal));\n"
        "  vec3 normal = QUICK_NORMAL ? normalize(mesh_normal) - slope : material.normal{1};\n"
        "  NORMAL = normalize(mat3(VIEW_MATRIX) * (normal * inverse(mat3(MODEL_MATRIX))));\n",
        shader_.place_of("position" + axes, "vec3"), axes, control_arguments());
  }

  /// A shader that so much as names ALPHA is drawn as transparent.
  std::string outputs() const {
    return fmt::format(
        "  ALBEDO = OUTPUT_IS_SRGB ? srgb_encode(material.color) : material.color;\n"
        "  material.emission *= material.glow;\n"
        "  EMISSION = OUTPUT_IS_SRGB ? srgb_encode(material.emission) : material.emission;\n"
        "  ROUGHNESS = material.roughness;\n"
        "  METALLIC = material.metallic;\n{}}}\n",
        writes_map(shader_.document, Map::opacity) ? "  ALPHA = material.opacity;\n" : "");
  }

  const EngineShader& shader_;
  std::vector<std::string> uniforms_;
};

/// It has no uniforms to hold the controls' values, so its comment gives them.
std::string godot_include(const EngineShader& shader, const translate::FileOfLine& file_of) {
  std::string lines = R"(//
// Save it as a .gdshaderinc, and #include that in a shader. It needs Godot 4.2 or later.
// Put the #include before your own uniforms, varyings and constants: Godot lets no variable here share a name with
// one that is declared above it.
)";
  if (!shader.controls.empty()) lines += "//\n// The document gives its controls these values:\n//\n";
  for (const ControlUniform& given : shader.controls)
    lines += argument_comment(given.parameter(), given.control, "vec3");
  return with_opening(
      translate::as_godot(shader.tree,
                          {.prefix = shader.prefix + "_", .entry = shader.prefix + "_material", .file_of = file_of}),
      lines);
}

}  // namespace

std::string godot_shader(const EngineShader& shader, const translate::FileOfLine& file_of) {
  return shader.prefix.empty() ? SpatialWriter(shader).text(file_of) : godot_include(shader, file_of);
}

}  // namespace cellsmith
