// Shaders that are valid in GLSL ES 1.00, ES 3.00 or 330. glslang must accept each, and what Cellsmith makes of it.
#include <fmt/ranges.h>

#include "cellsmith/export/shader.hpp"
#include "glsl/import/built_in_names.hpp"
#include "glsl/shading.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith::test {
namespace {

constexpr std::string_view es100 = "#version 100\nprecision highp float;\n";
constexpr std::string_view es300 = "#version 300 es\nprecision highp float;\nout vec4 result;\n";
constexpr std::string_view glsl330 = "#version 330 core\nout vec4 result;\n";

class Specifications : public Shading {
 protected:
  /// `body` sets `ok`, which starts true.
  static std::string shader_of(std::string_view version, std::string_view globals, std::string_view body) {
    return fmt::format("{}{}\nvoid main() {{\nbool ok = true;\n{}\n{} = vec4(ok ? 0.5 : 1.0);\n}}\n", version, globals,
                       body, version == es100 ? "gl_FragColor" : "result");
  }

  Document expect_holds(std::string_view version, std::string_view globals, std::string_view body) {
    const std::string text = shader_of(version, globals, body);
    SCOPED_TRACE(text.substr(0, 2000));
    EXPECT_THAT(glslang_on(text), testing::Not(testing::HasSubstr("ERROR")));
    Document document = opened(text);
    EXPECT_EQ(glslang_on(program_of(document)), "");
    EXPECT_THAT(color_of(document).r, about(0.5));
    return document;
  }

  void expect_valid_as(ShaderDialect dialect, const Document& document) {
    const std::string text = generate_shader(renderer(), document, {dialect}).text;
    EXPECT_EQ(glslang_on((dialect == ShaderDialect::es100 ? "#version 100\n" : "") + text), "");
  }

  /// Those of the words that glslang lets this version declare.
  std::vector<std::string_view> free_in(std::string_view version, std::string_view words) const {
    std::vector<std::string> command{"glslangValidator"};
    for (const std::string_view word : split_words(words))
      command.push_back(folder.write(fmt::format("words/{}.frag", word), fmt::format("{}float {};", version, word)));
    const std::string said = run(command).output;
    std::vector<std::string_view> free = split_words(words);
    std::erase_if(free, [&](std::string_view word) {
      return said.find(fmt::format("/{}.frag\nERROR", word)) != std::string::npos;
    });
    return free;
  }
};

/// Section 8 of the three specifications, but for the functions that read textures.
constexpr std::string_view all_functions =
    "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt "
    "inversesqrt abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan "
    "isinf floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat length distance dot cross normalize "
    "faceforward reflect refract matrixCompMult outerProduct transpose determinant inverse lessThan lessThanEqual "
    "greaterThan greaterThanEqual equal notEqual any all not dFdx dFdy fwidth";

/// Section 3 of those and of GLSL 4.60: all that one of them reserves and another may not.
constexpr std::string_view all_keywords =
    "active asm atomic_uint attribute buffer case cast centroid class coherent common dmat2 dmat3x4 double dvec2 "
    "dvec4 enum extern external filter fixed flat fvec3 goto half hvec2 iimage1D iimage2DRect iimageCubeArray "
    "image1DShadow image2D image2DMS image3D imageBuffer inline input interface isampler1D isampler2D "
    "isampler2DMSArray isamplerCube layout long mat2x2 mat2x3 mat4x3 namespace noinline noperspective output packed "
    "partition patch precise public readonly resource restrict row_major sample sampler1D sampler1DArray "
    "sampler2DArray sampler2DArrayShadow sampler2DMS sampler2DRect sampler3DRect samplerBuffer samplerCubeArray "
    "samplerCubeShadow shared short sizeof smooth static subroutine superp template this typedef uimage2D uint union "
    "unsigned usampler2D usampler3D using uvec2 uvec3 uvec4 varying volatile writeonly";

TEST_F(Specifications, AWordThatOneVersionLeavesFreeServesThereAsAnyName) {
  for (const std::string_view version : {es100, es300, glsl330}) {
    const std::vector<std::string_view> free = free_in(version, all_keywords);
    ASSERT_GT(free.size(), 5);
    const std::string members = fmt::format("struct All {{ float {}; }};", fmt::join(free, ", "));
    std::string functions;
    std::string locals = "All all_;";
    for (const std::string_view word : free) {
      functions +=
          fmt::format("float {0}(float x) {{ return x; }}\nfloat via_{0}(float {0}) {{ return {0}; }}\n", word);
      locals +=
          fmt::format("all_.{0} = {0}(via_{0}(2.0)); {{ float {0}; {0} += all_.{0}; ok = ok && {0} == 2.0; }}\n", word);
    }
    const Document document = expect_holds(version, members + functions, locals);
    for (const ShaderDialect dialect : {ShaderDialect::glsl330, ShaderDialect::es300, ShaderDialect::es100})
      expect_valid_as(dialect, document);
  }
}

TEST_F(Specifications, EveryFormOfEveryBuiltInFunctionOutlivesAnOverload) {
  for (const std::string_view version : {es100, glsl330}) {
    std::string overloads = "struct Mine { float x; };\n";
    std::string calls = "Mine mine = Mine(3.0);\n";
    for (const std::string_view function : split_words(all_functions)) {
      const std::vector<Signature> signatures = signatures_of(function, version == es100);
      EXPECT_TRUE(version == es100 || !signatures.empty()) << function;
      if (signatures.empty() || (version == es100 && among(function, {"dFdx", "dFdy", "fwidth"}))) continue;
      const size_t count = signatures.back().parameters.size();
      overloads += fmt::format("float {}(Mine m{}) {{ return m.x; }}\n", function,
                               std::string_view(", float b, float c").substr(0, 9 * (count - 1)));
      calls += fmt::format("ok = ok && {}(mine{}) == 3.0;\n", function,
                           std::string_view(", 0.0, 0.0").substr(0, 5 * (count - 1)));
      for (const Signature& signature : signatures) {
        std::vector<std::string> arguments;
        for (const std::string& type : signature.parameters)
          arguments.push_back(type.starts_with("out") ? "whole" : type + "(1)");
        calls += fmt::format("{{ {0} whole; {0} got = {1}({2}); }}\n", signature.result, function,
                             fmt::join(arguments, ", "));
      }
    }
    expect_holds(version, overloads, calls + "ok = ok && max(1.0, 2.0) == 2.0 && length(vec2(3.0, 4.0)) == 5.0;");
  }
}

TEST_F(Specifications, AnOverloadLeavesConstantsAndEarlierCallsToTheBuiltIn) {
  const Document document = expect_holds(es100, R"(
float earlier() { return max(1.0, 2.0); }
float max(float a, float b, float c) { return max(a, max(b, c)); }
int max(int a, int b) { return a > b ? a : b; }
const float most = max(1.0, 4.0);
float round(float x) { return 7.0; }
mat2 transpose(mat2 m) { return m; }
uniform float step;
float noise1;)",
                                         R"(
float length = length(vec2(3.0, 4.0));
ok = earlier() == 2.0 && max(1.0, 5.0, 3.0) == 5.0 && max(1, 2) == 2 && most == 4.0 && round(0.2) == 7.0 &&
     transpose(mat2(1, 2, 3, 4))[0][1] == 2.0 && length == 5.0 && step + noise1 == 0.0;)");
  expect_valid_as(ShaderDialect::es300, document);
  expect_valid_as(ShaderDialect::es100, document);
}

TEST_F(Specifications, PackingFunctionsGiveTheStatedBits) {
  expect_holds(es300, "uniform float zero;",
               R"(
ok = packUnorm2x16(vec2(0.25, 7.0)) == 0xFFFF4000u && unpackUnorm2x16(0xFFFF0000u) == vec2(0, 1) &&
     packSnorm2x16(vec2(-1.0, 0.25)) == 0x20008001u && unpackSnorm2x16(0x7FFF8000u) == vec2(-1, 1) &&
     packHalf2x16(vec2(1.0, -2.0)) == 0xC0003C00u && packHalf2x16(vec2(65504.0, 65520.0)) == 0x7C007BFFu &&
     packHalf2x16(vec2(0.1, exp2(-24.0))) == 0x00012E66u && packHalf2x16(vec2(1e30, 1e-30)) == 0x00007C00u &&
     isinf(unpackHalf2x16(0x7C00u + uint(zero)).x);
for (uint bits = uint(zero); bits < 0x7C00u; bits += 97u) {
  uint both = bits | (bits << 16) | 0x80000000u;
  ok = ok && packHalf2x16(unpackHalf2x16(both)) == both;
})");
  // The specification makes these constants, though glslang does not.
  const std::string constants = "const uint ONES = packUnorm2x16(vec2(1.0));\nconst uint LOW = ONES & 255u;";
  EXPECT_THAT(color_of(opened(shader_of(es300, constants, "ok = LOW == 255u;"))).r, about(0.5));
}

TEST_F(Specifications, EveryTextureFunctionOfEs100Reads) {
  expect_holds(es100,
               "#extension GL_EXT_shader_texture_lod : enable\nuniform sampler2D flat_; uniform samplerCube cube;", R"(
vec2 p = vec2(0.5); vec3 q = vec3(1.0); vec4 r = vec4(1.0);
vec4 sum = texture2D(flat_, p) + texture2D(flat_, p, 1.0) + texture2DProj(flat_, q) + texture2DProj(flat_, r) +
    texture2DProj(flat_, q, 1.0) + texture2DProj(flat_, r, 1.0) + textureCube(cube, q) + textureCube(cube, q, 1.0) +
    texture2DLodEXT(flat_, p, 0.0) + texture2DProjLodEXT(flat_, q, 0.0) + texture2DProjLodEXT(flat_, r, 0.0) +
    textureCubeLodEXT(cube, q, 0.0) + texture2DGradEXT(flat_, p, p, p) + texture2DProjGradEXT(flat_, q, p, p) +
    texture2DProjGradEXT(flat_, r, p, p) + textureCubeGradEXT(cube, q, q, q);
ok = sum.rgb == vec3(0.0);)");
}

TEST_F(Specifications, EveryBuiltInVariableAndConstantIsThere) {
  constexpr std::string_view shared = R"(
float sizes[gl_MaxDrawBuffers + gl_MaxVertexAttribs + gl_MaxVertexUniformVectors + gl_MaxFragmentUniformVectors];
ok = gl_FrontFacing && gl_PointCoord.x >= 0.0 && gl_DepthRange.far == 1.0 && gl_FragCoord.w == 1.0 &&
     gl_MaxVertexTextureImageUnits + gl_MaxCombinedTextureImageUnits + gl_MaxTextureImageUnits > 16;)";
  expect_holds(es100, "varying vec2 uv;\ninvariant uv;", std::string(shared) + "ok = ok && gl_MaxVaryingVectors >= 8;");
  expect_holds(es300, "", std::string(shared) + R"(gl_FragDepth = 0.25;
ok = ok && gl_MaxVertexOutputVectors + gl_MaxFragmentInputVectors >= 31 && 1 -gl_MinProgramTexelOffset > gl_MaxProgramTexelOffset;)");
  expect_holds(glsl330, "layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;",
               "ok = gl_FragCoord.xy == vec2(0.0, 3.0);");
}

TEST_F(Specifications, UnderscoresMakeNoReservedName) {
  const Document document = expect_holds(
      es300, R"(
uniform float _Scale;
struct _S { float a__b, _c; };
float __f(float _, float x_) { return _ + x_; }
float webgl_thing, number_0;)",
      "_S s; float number_1 = __f(1.0, 2.0); ok = s.a__b + s._c + _Scale + webgl_thing + number_0 + number_1 == 3.0;");
  const std::string text = generate_shader(renderer(), document, {ShaderDialect::es300}).text;
  EXPECT_THAT(text, testing::Not(testing::ContainsRegex("__|[^_a-z0-9]webgl_")));
  expect_valid_as(ShaderDialect::es100, document);
}

TEST_F(Specifications, ArraysAndStructsStartAtZero) {
  constexpr std::string_view types = R"(
const int N = 3;
struct Inner { vec2 v[N]; bool b; };
struct Outer { Inner inner[2]; mat2 m; };
struct Plain { float f; ivec2 i; };
Outer global; float row[N + 1];)";
  constexpr std::string_view body = R"(
for (int turn = 0; turn < 2; ++turn) {
  Outer local; Plain plain, other[2]; bvec2 flags; float list[40];
  struct { float x; } nameless;
  ok = ok && local.inner[1].v[2].y + local.m[1][1] + plain.f + float(other[1].i.y) + list[39] + nameless.x == 0.0 &&
       !local.inner[0].b && !flags.y;
  local.inner[1].v[2].y = local.m[1][1] = plain.f = list[39] = nameless.x = 9.0;
  other[1].i.y = 9; local.inner[0].b = flags.y = true;
}
ok = ok && global.inner[1].v[0].x + row[3] == 0.0;
global.inner[1].v[0].x = row[3] = 9.0;)";
  Document document = expect_holds(es100, types, body);
  expect_valid_as(ShaderDialect::es100, document);
  // Each octave runs it again.
  document.layers[0].noise.fractal = Fractal{.octaves = 2};
  EXPECT_THAT(color_of(document).r, about(0.5));
  expect_holds(es300, "", "uvec2 u; mat2x3 m; float[2] a, b; ok = float(u.y) + m[1].z + a[1] + b[1] == 0.0;");
}

TEST_F(Specifications, ZeroingComesInItsTurnAndTakesNoNameOnTrust) {
  expect_holds(es300, R"(
const int N = 2 * 2;
struct material { float shine[N]; };
struct hit { material m; float t; };
float fill(out float a[2]) { a[0] = a[1] = 3.0; return 1.0; }
float shade(int material) { vec3 N = vec3(1); hit h, copy = h; return copy.m.shine[3] + h.t; })",
               R"(
float a[2], n = fill(a);
float[2] b, c, d = c;
ok = a[1] == 3.0 && n == 1.0 && shade(1) + b[1] + d[0] == 0.0;
for (float list[2]; n > 0.0; n -= 1.0) ok = ok && list[1] == 0.0;
for (int turn = 0; turn < 1100; ++turn) {
  float many[64];
  ok = ok && many[turn % 64] == 0.0;
  many[(turn + 1) % 64] = 1.0;
})");
}

TEST_F(Specifications, ABlocksInstanceMayBeHiddenAndAStructMayHoldASampler) {
  expect_holds(glsl330, R"(
uniform Frame { vec2 u_resolution; float a; } frame;
struct S { float a; };
float inner(S frame) { return frame.a; }
struct Skin { sampler2D image; samplerCube sky; };
uniform Skin skins[2];)",
               R"(
vec2 u_resolution = vec2(1);
ok = inner(S(5.0)) == 5.0 && frame.a == 0.0 && frame.u_resolution * u_resolution == vec2(8, 4) &&
     texture(skins[1].image, vec2(0.3)).rgb + texture(skins[0].sky, vec3(1)).rgb == vec3(0);)");
}

TEST_F(Specifications, BlocksAndArraysOfInputsAndOutputsDraw) {
  const Document document = expect_holds(glsl330, R"(
layout(std140) uniform;
uniform Loose { float gain; layout(row_major) mat2 turn; };
uniform Frame { vec2 resolution; float size; } frame;
uniform Light { vec3 color; } lights[2];
in Vertex { vec2 uv; flat int id; } vertex;
in vec3 normals[2];
uniform sampler2D many[2];
uniform sampler3D volume;
uniform mat2 u_pixel;)",
                                         R"(
float size = 2.0;
ok = frame.resolution == vec2(8, 4) && vertex.uv == vec2(0.5) / frame.resolution && size == 2.0 && vertex.id == 0 &&
     gain + turn[0].x + frame.size + lights[1].color.r + normals[1].x + u_pixel[0].x == 0.0 &&
     texture(many[1], vec2(0)).r + texture(volume, vec3(0)).r == 0.0;)");
  EXPECT_TRUE(document.layers[0].noise.params.contains("gain"));
  EXPECT_THAT(color_of(opened("#version 300 es\nlayout(location = 0) out highp vec4 all[2];\n"
                              "void main() { all[0] = vec4(0.25); all[1] = vec4(1); }"))
                  .r,
              about(0.25));
}

TEST_F(Specifications, ScopesAndQualifiersFollowTheShadersOwnVersion) {
  expect_holds(es100, "precision lowp sampler2D;\nfloat twice(float x) { float y = x; float x = 2.0; return x * y; }",
               "precision mediump float;\nlowp float six = twice(3.0); ok = six == 6.0;");
  expect_holds(glsl330, "void count(out int n, const in vec2) { n = 4; }", R"(
float f; count(f, vec2(0));
switch (int(f)) { case 4: for (int i = 0; i < 2; ++i) f += 1.0; break; default: f = 0.0; }
int n = 3; while (bool more = n > 0) --n;
do ++n; while (n < 2);
ok = f == 6.0 && n == 2;)");
  expect_holds(es300, "", "float joi\\\nned = 1.0; // So is this \\\nok = false;\nok = ok && joined == 1.0;");
}

TEST_F(Specifications, AUniformsFirstValueMayBeInAnyForm) {
  const Document document =
      expect_holds(glsl330, "uniform int a = 0x1E, b = 010; uniform uint c = 3u; uniform float d = +1.5e1f;",
                   "ok = a == 0x1E+0 && b == 8 && c == 3u && d == 15.0;");
  EXPECT_EQ(document.layers[0].noise.params, (Settings{{"a", 30}, {"b", 8}, {"c", 3}, {"d", 15.0}}));
}

TEST_F(Specifications, AHigherVersionIsHonouredOrElseNamed) {
  const std::string text = R"(#version 420
out vec4 result;
const float SHADES[] = {0.25, 0.5};
float more[] = {0.125, fma(2.0, 3.0, 1.0)};
void main() { result = vec4(SHADES[1] + more[0]); })";
  const Document document = opened(text);
  EXPECT_EQ(glslang_on(program_of(document)), "");
  const auto draw = [&](const char* version) {
    return run(
        {program(), "render", folder / "1.frag", "-o", folder / "a.png", "--size", "2"},
        {{"MESA_GL_VERSION_OVERRIDE", version}, {"MESA_GLSL_VERSION_OVERRIDE", version[0] == '3' ? "330" : "450"}});
  };
  EXPECT_EQ(draw("4.5").errors, "");
  EXPECT_NEAR(read_png(folder / "a.png").image.values[0], 0.625, 0.003);
  EXPECT_THAT(draw("3.3").errors, testing::HasSubstr("written in GLSL 420, and this driver has only GLSL 330"));
  EXPECT_THAT(color_of(opened("#version 460\nout vec4 c;\nvoid main() { c = vec4(0.5); }")).r, about(0.5));
}

TEST_F(Specifications, EverySourceIsValidBesideTheHighestVersion) {
  folder.write("warp.frag", "#version 460\nout vec4 c;\nvoid main() { c = vec4(0.5); }");
  for (const Operator& source : renderer().catalog().sources) {
    if (source.only_solid) continue;
    const Document document = load_document(
        folder.write("d.cellsmith",
                     text_with(fmt::format(R"({{"source": "{}", "warp": {{"source": "warp.frag"}}}})", source.name))),
        renderer().catalog());
    EXPECT_EQ(glslang_on(program_of(document)), "") << source.name;
  }
}

}  // namespace
}  // namespace cellsmith::test
