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
        "//\n// Unity: a Custom Function node with this file as its Source, and the Name {0}_unity. Give it the\n"
        "// inputs and the outputs of {0}_unity_float, at the end, in their order.\n"
        "//\n// Unreal: a Custom node with this file, as a .ush, among its Include File Paths. Give it the inputs and "
        "the\n"
        "// additional outputs of {0}_unreal, at the end, the Output Type Float 3, which is the colour, and the Code\n"
        "//\n//     return {0}_unreal({1}, Time{2}, Normal, Metallic, Roughness, Emission, Opacity, Height);\n"
        "//\n// Those take derivatives. To displace vertices, add a second node for {0}_unity_vertex, or with the "
        "Code\n"
        "//\n//     return {0}_unreal_vertex({1}, Time{2}, Spacing);\n",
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
      return fmt::format("  float2 uv = {};\n{}uv, Time, max({}, {}){});\n", converted, call,
                         stage == Stage::vertex ? "(float2)Spacing" : "fwidth(uv)", least_pixel, control_arguments());
    }
    return fmt::format("  float3 place = {};\n{}place, MeshNormal{}, Time, {}{});\n",
                       shader_.place_of(fmt::format("Position{}", converted), "float3"), call, converted,
                       stage == Stage::vertex ? "(float3)Spacing" + shader_.to_proportions("float3") : "fwidth(place)",
                       control_arguments());
  }

  std::string vertex_comment() const {
    return fmt::format(
        "\n// For the vertex stage. Spacing is how far apart the vertices lie, in {}. Finer octaves fade.\n",
        shader_.is_flat() ? "UV" : "Position");
  }

  /// A sphere has y up and z towards the viewer, and a volume y down and z away. Unity has y up and z away.
  std::string unity() const {
    const std::string_view axes = shader_.is_volume() ? " * float3(1.0, -1.0, 1.0)" : " * float3(1.0, 1.0, -1.0)";
    const std::string_view converted = shader_.is_flat() ? "float2(UV.x, 1.0 - UV.y)" : axes;
    return fmt::format(
               "\n{}\n\n// {}\nvoid {}_unity_float({},\n"
               "    out float3 Color, out float3 Normal, out float Metallic, out float Smoothness, out float3 "
               "Emission,\n"
               "    out float Alpha, out float Height) {{\n{}"
               "  Color = material.color;\n  Normal = material.normal{};\n  Metallic = material.metallic;\n"
               "  Smoothness = 1.0 - material.roughness;\n  Emission = material.glow * material.emission;\n"
               "  Alpha = material.opacity;\n  Height = material.height;\n}}\n",
               section_rule("Unity"),
               shader_.is_flat() ? "Its v runs up the picture."
                                 : "The position and both normals are in object space, which is left-handed.",
               shader_.prefix, inputs(), evaluation(converted, Stage::pixel), shader_.is_flat() ? "" : axes) +
           fmt::format(
               "{}void {}_unity_vertex_float({},\n    float Spacing, out float Height) {{\n{}  Height = "
               "material.height;\n}}\n",
               vertex_comment(), shader_.prefix, inputs(), evaluation(converted, Stage::vertex));
  }

  /// Seen with x to the right, Unreal has z up and y towards the viewer.
  std::string unreal() const {
    const std::string_view axes = shader_.is_volume() ? ".xzy * float3(1.0, -1.0, -1.0)" : ".xzy";
    const std::string_view converted = shader_.is_flat() ? "UV" : axes;
    return fmt::format(
               "\n{}\n\n// {}\nfloat3 {}_unreal({},\n"
               "    out float3 Normal, out float Metallic, out float Roughness, out float3 Emission, out float "
               "Opacity,\n"
               "    out float Height) {{\n{}"
               "  Normal = material.normal{};\n  Metallic = material.metallic;\n  Roughness = material.roughness;\n"
               "  Emission = material.glow * material.emission;\n  Opacity = material.opacity;\n  Height = "
               "material.height;\n"
               "  return material.color;\n}}\n",
               section_rule("Unreal"),
               shader_.is_flat() ? "Its normals have y down the picture."
                                 : "The position and both normals are in local space, which has z up.",
               shader_.prefix, inputs(), evaluation(converted, Stage::pixel),
               shader_.is_flat() ? " * float3(1.0, -1.0, 1.0)" : axes) +
           fmt::format("{}float {}_unreal_vertex({},\n    float Spacing) {{\n{}  return material.height;\n}}\n",
                       vertex_comment(), shader_.prefix, inputs(), evaluation(converted, Stage::vertex));
  }

  const EngineShader& shader_;
  std::vector<std::string> pins_;
};

}  // namespace

std::string hlsl_include(const EngineShader& shader) { return IncludeWriter(shader).text(); }

}  // namespace cellsmith
