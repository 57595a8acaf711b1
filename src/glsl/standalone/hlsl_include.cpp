#include "glsl/standalone/hlsl_include.hpp"

#include <fmt/ranges.h>

#include <cstdint>
#include <set>

#include "glsl/standalone/control_code.hpp"
#include "glsl/text/spelling.hpp"
#include "glsl/translate/hlsl.hpp"
#include "glsl/translate/reserved.hpp"

namespace cellsmith {
namespace {

constexpr std::string_view unity_functions = R"(
void {prefix}_unity_float({inputs},
    out float3 Color, out float3 Normal, out float Metallic, out float Smoothness, out float3 Emission,
    out float Alpha, out float Height) {{
{at_pixel}
  Color = material.color;
  Normal = material.normal{axes};
  Metallic = material.metallic;
  Smoothness = 1.0 - material.roughness;
  Emission = material.glow * material.emission;
  Alpha = material.opacity;
  Height = material.height;
}}

{spacing_comment}
void {prefix}_unity_vertex_float({inputs},
    float Spacing, out float Height) {{
{at_vertex}
  Height = material.height;
}}
)";

constexpr std::string_view unreal_functions = R"(
float3 {prefix}_unreal({inputs},
    out float3 Normal, out float Metallic, out float Roughness, out float3 Emission, out float Opacity,
    out float Height) {{
{at_pixel}
  Normal = material.normal{axes};
  Metallic = material.metallic;
  Roughness = material.roughness;
  Emission = material.glow * material.emission;
  Opacity = material.opacity;
  Height = material.height;
  return material.color;
}}

{spacing_comment}
float {prefix}_unreal_vertex({inputs},
    float Spacing) {{
{at_vertex}
  return material.height;
}}
)";

/// "stone_size" becomes "StoneSize", as the engines name their pins.
std::string pin_name(const std::string& words) {
  std::string name;
  for (size_t i = 0; i < words.size(); ++i) {
    const bool first = (i == 0 || words[i - 1] == '_') && words[i] >= 'a' && words[i] <= 'z';
    if (words[i] != '_') name += first ? static_cast<char>(words[i] - 'a' + 'A') : words[i];
  }
  return name;
}

/// The last four mean something in the function that Unreal makes of a node.
bool is_taken_pin(const std::string& name) {
  static const std::set<std::string> names{"Position",   "MeshNormal", "Time",     "Color",    "Normal",   "Metallic",
                                           "Smoothness", "Roughness",  "Emission", "Alpha",    "Opacity",  "Height",
                                           "Spacing",    "Parameters", "View",     "Material", "Primitive"};
  return names.contains(name) || translate::is_reserved_in_hlsl(name);
}

class IncludeWriter {
 public:
  explicit IncludeWriter(const EngineShader& shader)
      : shader_(shader), pins_(shader.control_names(pin_name, is_taken_pin)) {}

  std::string text() const {
    // Two materials with one prefix must clash, and not leave the first to stand for both.
    std::uint32_t sum = 0;
    for (const char letter : shader_.tree.text) sum = 31 * sum + static_cast<unsigned char>(letter);
    const std::string guard = fmt::format("#ifndef CELLSMITH_{0:08X}\n#define CELLSMITH_{0:08X}\n", sum);
    return with_opening(translate::as_hlsl(shader_.tree, shader_.prefix + "_"), usage() + "\n" + guard) + unity() +
           unreal() + "\n#endif\n";
  }

 private:
  enum class Stage { vertex, pixel };

  std::string usage() const {
    std::string lines = fmt::format(
        R"(//
// Unity: a Custom Function node with this file as its Source, and the Name {0}_unity. Give it the
// inputs and the outputs of {0}_unity_float, at the end, in their order.
//
// Unreal: a Custom node with this file, as a .ush, among its Include File Paths. Give it the inputs and the
// additional outputs of {0}_unreal, at the end, the Output Type Float 3, which is the colour, and the Code
//
//     return {0}_unreal({1}, Time{2}, Normal, Metallic, Roughness, Emission, Opacity, Height);
//
// Those take derivatives. To displace vertices, add a second node for {0}_unity_vertex, or with the Code
//
//     return {0}_unreal_vertex({1}, Time{2}, Spacing);
)",
        shader_.prefix, shader_.is_flat() ? "UV" : "Position, MeshNormal", control_arguments());
    if (!pins_.empty()) lines += "//\n// The controls have no values until you give them these:\n//\n";
    for (size_t i = 0; i < pins_.size(); ++i)
      lines += argument_comment(pins_[i], shader_.controls[i].control, "float3");
    return lines;
  }

  std::string control_arguments() const { return pins_.empty() ? "" : fmt::format(", {}", fmt::join(pins_, ", ")); }

  std::string inputs() const {
    std::string listed = shader_.is_flat() ? "float2 UV, float Time" : "float3 Position, float3 MeshNormal, float Time";
    for (size_t i = 0; i < pins_.size(); ++i) {
      const std::string_view type = glsl_type_of(shader_.controls[i].control);
      listed += fmt::format(",\n    {} {}", type == "vec3" ? "float3" : type, pins_[i]);
    }
    return listed;
  }

  /// `converted` makes Cellsmith's uv of the engine's, or else follows a vector to change its axes, either way.
  /// Declares `material`. At a vertex there are no derivatives, and `Spacing` stands for the pixel.
  std::string evaluation(std::string_view converted, Stage stage) const {
    const std::string call = fmt::format("  {0}_Material material = {0}_material(", shader_.prefix);
    if (shader_.is_flat()) {
      return fmt::format("  float2 uv = {};\n{}uv, Time, max({}, {}){});", converted, call,
                         stage == Stage::vertex ? "(float2)Spacing" : "fwidth(uv)", least_pixel, control_arguments());
    }
    return fmt::format("  float3 place = {};\n{}place, MeshNormal{}, Time, {}{});",
                       shader_.place_of(fmt::format("Position{}", converted), "float3"), call, converted,
                       stage == Stage::vertex ? "(float3)Spacing" + shader_.to_proportions("float3") : "fwidth(place)",
                       control_arguments());
  }

  /// How an engine's axes differ from Cellsmith's.
  struct Axes {
    std::string_view words;
    std::string_view of_input;   ///< As `evaluation` takes it.
    std::string_view of_normal;  ///< It follows the normal that is handed back.
  };

  std::string section(std::string_view engine, const Axes& axes, std::string_view functions) const {
    const std::string spacing =
        fmt::format("// For the vertex stage. Spacing is how far apart the vertices lie, in {}. Finer octaves fade.",
                    shader_.is_flat() ? "UV" : "Position");
    return fmt::format("\n{}\n\n// {}", section_rule(engine), axes.words) +
           fmt::format(fmt::runtime(functions), fmt::arg("prefix", shader_.prefix), fmt::arg("inputs", inputs()),
                       fmt::arg("at_pixel", evaluation(axes.of_input, Stage::pixel)),
                       fmt::arg("at_vertex", evaluation(axes.of_input, Stage::vertex)),
                       fmt::arg("axes", axes.of_normal), fmt::arg("spacing_comment", spacing));
  }

  /// A sphere has y up and z towards the viewer, and a volume y down and z away. Unity has y up and z away.
  std::string unity() const {
    const std::string_view turn = shader_.is_volume() ? " * float3(1.0, -1.0, 1.0)" : " * float3(1.0, 1.0, -1.0)";
    const Axes flat{"Its v runs up the picture.", "float2(UV.x, 1.0 - UV.y)", ""};
    const Axes solid{"The position and both normals are in object space, which is left-handed.", turn, turn};
    return section("Unity", shader_.is_flat() ? flat : solid, unity_functions);
  }

  /// Seen with x to the right, Unreal has z up and y towards the viewer.
  std::string unreal() const {
    const std::string_view turn = shader_.is_volume() ? ".xzy * float3(1.0, -1.0, -1.0)" : ".xzy";
    const Axes flat{"Its normals have y down the picture.", "UV", " * float3(1.0, -1.0, 1.0)"};
    const Axes solid{"The position and both normals are in local space, which has z up.", turn, turn};
    return section("Unreal", shader_.is_flat() ? flat : solid, unreal_functions);
  }

  const EngineShader& shader_;
  std::vector<std::string> pins_;
};

}  // namespace

std::string hlsl_include(const EngineShader& shader) { return IncludeWriter(shader).text(); }

}  // namespace cellsmith
