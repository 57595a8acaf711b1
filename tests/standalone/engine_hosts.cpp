#include "standalone/engine_hosts.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <regex>

#include "base/words.hpp"
#include "document/domains.hpp"
#include "document/driven_setting.hpp"
#include "glsl/text/spelling.hpp"
#include "standalone/godot_rules.hpp"
#include "standalone/hosts.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// One picture holds all the maps, in this many bands from the top.
constexpr int map_bands = 4;

std::string engine_value(const Control& control, bool linear, const char* vector_type) {
  if (const auto* on = std::get_if<bool>(&control.value)) return *on ? "true" : "false";
  const auto* color = std::get_if<Color>(&control.value);
  if (color == nullptr) return literal(std::get<double>(control.value));
  const glm::dvec3 code(numbers_in(value_of_color(*color)));
  const auto part = [&](int i) { return literal(linear ? srgb_decoded(code[i]) : code[i]); };
  return fmt::format("{}({}, {}, {})", vector_type, part(0), part(1), part(2));
}

/// The control that a pin or a uniform is named after, or null.
const Control* control_named(const Document& document, const std::string& name) {
  const std::string letters = replaced(lowercase(name), "_", "");
  for (const Control& control : document.controls) {
    const std::string own = replaced(identifier_from(control.name), "_", "");
    if (letters == own || letters == own + "control" || letters == "control" + own) return &control;
  }
  return nullptr;
}

/// Statements, in GLSL's words, that make `band`, `uv`, `position` and `facing` of the pixel at `at`. The last two have
/// x to the right, y up and z towards the viewer, which are Godot's axes.
std::string mesh_lines(const Document& document) {
  const std::string lines =
      fmt::format("float band = floor(at.y / {1}.0);\nvec2 uv = (at - vec2(0.0, {1}.0 * band)) / vec2({0}.0, {1}.0);\n",
                  document.size.x, document.size.y);
  if (document.domain == Domain::sphere) {
    return lines +
           "vec2 turns = 3.14159265 * vec2(2.0 * uv.x - 1.0, uv.y);\n"
           "vec3 facing = vec3(sin(turns.y) * sin(turns.x), cos(turns.y), sin(turns.y) * cos(turns.x));\n"
           "vec3 position = 2.0 * facing;\n";
  }
  const glm::dvec3 shape =
      glm::dvec3(document.domain == Domain::volume ? volume_size(document) : glm::ivec3(document.size.x)) /
      static_cast<double>(document.size.x);
  return lines + fmt::format(
                     "vec3 facing = vec3(0.0, 0.0, 1.0);\nvec3 position = vec3(uv.x - 0.5, 0.5 - uv.y, 0.5 - {}) * "
                     "vec3(1.0, {}, {});\n",
                     literal(shown_slice.depth), literal(shape.y), literal(shape.z));
}

constexpr const char* banded_maps =
    "band == 0.0 ? vec4(Color, Opacity) : band == 1.0 ? vec4(Emission, Height) : "
    "band == 2.0 ? vec4(0.5 + 0.5 * Normal, Roughness) : vec4(Metallic, 0.0, 0.0, 0.0)";

/// Among what both engines define before a node's file.
constexpr const char* engine_prelude =
    "#define PI 3.14159\n#define TAU 6.28318\n#define real float\n#define FLT_MAX 3.4e38\n"
    "struct Surface { float x; };\nstruct Frame { float x; };\nstruct Material { float x; };\n"
    "struct FMaterialPixelParameters { float x; };\nfloat Noise(float x) { return x; }\n";

/// Unreal makes a function of a node, whose body is its Code and whose parameters are its pins, all of them floats.
std::string hlsl_program(Engine engine, const std::string& shader, const Document& document, double time) {
  const size_t start = shader.find("return cellsmith_unreal(");
  const std::string code = shader.substr(start, shader.find('\n', start) - start);
  const bool flat = document.domain == Domain::plane;
  std::string pins = flat ? "float2 UV, float Time" : "float3 Position, float3 MeshNormal, float Time";
  std::string values = literal(time);
  const std::string listed = code.substr(0, code.rfind(", Normal")).substr(code.find(", Time") + 6);
  const std::regex word("\\w+");
  for (std::sregex_iterator pin(listed.begin(), listed.end(), word), end; pin != end; ++pin) {
    const Control* control = control_named(document, pin->str());
    if (control == nullptr) throw Error("no control is called " + pin->str());
    pins += fmt::format(", float{} {}", std::holds_alternative<Color>(control->value) ? "3" : "", pin->str());
    values += ", " + engine_value(*control, true, "float3");
  }
  const char* back =
      engine == Engine::unity ? (flat ? "" : " * float3(1, 1, -1)") : (flat ? " * float3(1, -1, 1)" : ".xzy");
  const std::string solid = fmt::format("position{0}, facing{0}", back);
  const std::string node = fmt::format(
      "float3 CustomExpression0(FMaterialPixelParameters Parameters, {}, inout float3 Normal, inout float Metallic,\n"
      "    inout float Roughness, inout float3 Emission, inout float Opacity, inout float Height) {{\n{}\n}}\n",
      pins, code);
  const std::string call = engine == Engine::unity
                               ? fmt::format(
                                     "cellsmith_unity_float({}, {}, Color, Normal, Metallic, Roughness, Emission, "
                                     "Opacity, Height);\nRoughness = 1.0 - Roughness;",
                                     flat ? "float2(uv.x, 1.0 - uv.y)" : solid, values)
                               : fmt::format(
                                     "Color = CustomExpression0((FMaterialPixelParameters)0, {}, {}, Normal, Metallic, "
                                     "Roughness, Emission, Opacity, Height);",
                                     flat ? "uv" : solid, values);
  const std::string main = fmt::format(
      "vec4 main(vec4 pixel : SV_Position) : SV_Target {{\nvec2 at = pixel.xy;\n{}"
      "vec3 Color = 0, Normal = 0, Emission = 0;\nfloat Metallic = 0, Roughness = 0, Opacity = 0, Height = 0;\n"
      "{}\nNormal = Normal{};\nreturn {};\n}}\n",
      mesh_lines(document), call, back, banded_maps);
  // Each node that names the file includes it.
  return glsl_from_hlsl(engine_prelude + shader + shader + node + replaced(main, "\\bvec", "float"));
}

/// The camera is rolled by a quarter of a turn and the mesh is turned and sheared, so a normal in the wrong space
/// shows.
std::string godot_program(Engine engine, const std::string& shader, const Document& document, double time) {
  if (const std::string faults = godot_complaints(shader); !faults.empty()) throw Error(faults);
  const bool linear = engine == Engine::godot;
  const bool flat = document.domain == Domain::plane;
  const auto value_of = [&](const std::string& uniform, const std::string& initial) {
    const Control* control = control_named(document, uniform);
    return control != nullptr && !uniform.starts_with("uv_") ? engine_value(*control, linear, "vec3") : initial;
  };
  return fmt::format(
      "{}\nvec3 decoded(vec3 c) {{ return OUTPUT_IS_SRGB ? mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), "
      "step(0.04045, c)) : c; }}\n"
      "out vec4 shown;\nvoid main() {{\nvec2 at = gl_FragCoord.xy;\n{}"
      "UV = uv;\nVERTEX = position;\nNORMAL = facing;\nTIME = {};\nOUTPUT_IS_SRGB = {};\nALPHA = 1.0;\n"
      "VIEW_MATRIX = mat4(mat2(0.0, 1.0, -1.0, 0.0));\nMODEL_MATRIX = mat4(mat2(-2.0, 0.0, 0.5, "
      "-1.0));\n{}fragment();\n"
      "vec3 Color = decoded(ALBEDO), Emission = decoded(EMISSION), Normal = {};\n"
      "float Metallic = METALLIC, Roughness = ROUGHNESS, Opacity = ALPHA, Height = 0.0;\nshown = {};\n}}\n",
      glsl_from_godot(shader, value_of), mesh_lines(document), literal(time), !linear, flat ? "" : "vertex();\n",
      flat ? "2.0 * NORMAL_MAP - 1.0" : "normalize(NORMAL * mat3(VIEW_MATRIX * MODEL_MATRIX))", banded_maps);
}

/// `view` has turned the picture upside down.
Image map_in_band(const Image& drawn, int band, int first_channel, int channels,
                  const std::function<double(double)>& encode = std::identity()) {
  Image map({drawn.size.x, drawn.size.y / map_bands}, channels);
  for (size_t i = 0; i < map.values.size(); ++i) {
    const int pixel = static_cast<int>(i) / channels;
    const int row = drawn.size.y - 1 - band * map.size.y - pixel / map.size.x;
    map.values[i] =
        static_cast<float>(encode(drawn.at(pixel % map.size.x, row, first_channel + static_cast<int>(i) % channels)));
  }
  return map;
}

Image without_alpha(const Image& image) { return first_channels(image, std::min(image.channels, 3)); }

}  // namespace

std::string glsl_from_hlsl(const std::string& hlsl) {
  const ScratchFolder folder;
  const std::string source = folder.write("node.hlsl", hlsl);
  // The optimiser is not what is tested.
  const Outcome compiled = run({"glslangValidator", "--quiet", "-D", "-V", "-Od", "-S", "frag", "-e", "main", source,
                                "-o", folder / "node.spv"});
  if (compiled.status != 0 || !trim(compiled.output).empty()) throw Error("glslang: " + compiled.output);
  const Outcome crossed =
      run({"spirv-cross", "--version", "330", "--no-es", "--no-420pack-extension", folder / "node.spv"});
  if (crossed.status != 0) throw Error("spirv-cross: " + crossed.errors);
  return crossed.output;
}

std::string shader_for(Engine engine, const Document& document) {
  return generate_shader(renderer(), document, {dialect_of(engine)}).text;
}

std::string program_for(Engine engine, const std::string& shader, const Document& document, double time) {
  return (dialect_of(engine) == ShaderDialect::hlsl ? hlsl_program : godot_program)(engine, shader, document, time);
}

EngineMaps draw_in(Engine engine, const std::string& shader, const Document& document, double time) {
  const Image drawn = view(program_for(engine, shader, document, time), ShaderDialect::glsl330,
                           {document.size.x, map_bands * document.size.y}, 0, 4);
  const auto unglowing = [&](double light) { return srgb_encoded(light / document.material.glow); };
  EngineMaps maps{
      {Map::color, map_in_band(drawn, 0, 0, 3, srgb_encoded)}, {Map::opacity, map_in_band(drawn, 0, 3, 1)},
      {Map::emission, map_in_band(drawn, 1, 0, 3, unglowing)}, {Map::normal, map_in_band(drawn, 2, 0, 3)},
      {Map::roughness, map_in_band(drawn, 2, 3, 1)},           {Map::metallic, map_in_band(drawn, 3, 0, 1)}};
  if (dialect_of(engine) == ShaderDialect::hlsl) maps[Map::height] = map_in_band(drawn, 1, 3, 1);
  return maps;
}

void expect_as_rendered(const EngineMaps& drawn, const Document& document, double time, double tolerance) {
  for (const auto& [map, image] : drawn) {
    // On a mesh a solid's normal is not in tangent space.
    if (map == Map::normal && document.domain != Domain::plane) continue;
    const Image rendered = without_alpha(renderer().render(document, map, {.time = time, .section = shown_slice}));
    EXPECT_LT(share_differing(image, rendered, tolerance), 0.004) << name_of(map);
  }
}

}  // namespace cellsmith::test
