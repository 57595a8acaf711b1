// A user's own GLSL, in the forms where HLSL or Godot's language differs from it.
#include <gmock/gmock.h>

#include "standalone/engine_hosts.hpp"
#include "standalone/hosts.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

class Translation : public testing::Test {
 protected:
  /// A whole shader, whose `picture` has `p` from -2 to 2. Each needs a name of its own, since a file is read once.
  Document drawing(const std::string& name, std::string_view code) const {
    const std::string text = fmt::format(R"(#version 330
        uniform vec2 u_resolution;
        out vec4 shown;
        {}
        void main() {{ shown = vec4(0.5 + 0.5 * sin(picture(4.0 * gl_FragCoord.xy / u_resolution - 2.0)), 1.0); }})",
                                         code);
    return document_with(fmt::format(R"({{"source": "{}", "writes": [{{"map": "color", "read": "rgb"}}]}})",
                                     folder_.write(name + ".frag", text).string()),
                         renderer().catalog());
  }

  void expect_same_picture(const std::string& name, std::string_view code,
                           std::initializer_list<Engine> engines = {Engine::unity, Engine::godot}) const {
    const Document document = drawing(name, code);
    EXPECT_GT(deviation(renderer().render(document, Map::color)), 0.1);
    for (const Engine engine : engines) {
      SCOPED_TRACE(title_of(dialect_of(engine)));
      const EngineMaps drawn =
          draw_in(engine, generate_shader(renderer(), document, {dialect_of(engine)}).text, document);
      expect_as_rendered({{Map::color, drawn.at(Map::color)}}, document);
    }
  }

  std::string refusal(const std::string& name, std::string_view code, ShaderDialect dialect) const {
    return error_of([&] { generate_shader(renderer(), drawing(name, code), {dialect}); });
  }

  ScratchFolder folder_;
};

TEST_F(Translation, KeepsTheMeaningOfBuiltInFunctions) {
  expect_same_picture("functions", R"(vec3 picture(vec2 p) {
      float whole;
      vec3 v = vec3(mod(p, 0.7), mod(p.x, -0.9) + modf(p.y, whole));
      v += vec3(atan(p.y, p.x), atan(p.x), sign(p.x) / sign(2.0 * p.y + 9.0) / 2) + whole;
      v.st += mix(p, fract(p), lessThan(p, p.yx)) + vec2(not(greaterThanEqual(p, vec2(0.3)))) + mix(0.1, 0.7, p.x > 1.0);
      v.p += inversesqrt(dot(p, p)) + asinh(p.x) + acosh(3.0 + p.y) + atanh(0.4 * p.x) + roundEven(p.y);
      v.r += floor(p) == vec2(0.0, 1.0) ? 1.0 : floor(p) != vec2(1.0) ? 0.3 : 2.0;
      v.g += float(any(equal(ivec2(p), ivec2(1))) ^^ p.x > 0.0) + 20.0 * dFdy(p.x * p.y) + 9.0 * dFdx(p.x * p.y);
      v.b += float((floatBitsToUint(floor(p.x) + 3.0) >> 22 & 07u) + uint(0xFFFFFFFF & 3)) + float((7 % ivec2(p + 3.0)).y);
      return v + 1e20 * (p.x * 3e-20) + 1e1-p.y + step(0.2, v) + max(v, 1) + max(5, 3) / 2;
    })");
}

TEST_F(Translation, KeepsTheOrderOfMatrices) {
  expect_same_picture("matrices", R"(const mat2 SHEAR = mat2(1, 0.5, -0.2, 0.8);
    vec3 picture(vec2 p) {
      mat2 turning = mat2(cos(p.x + vec4(0, 11, 33, 0)));
      mat3 frame = mat3(SHEAR * turning);
      frame[2].xy = p;
      frame *= mat3(vec3(1, 2, 0), 0.3, vec2(1, 0), vec3(0, 0.4, 1));
      vec3 v = frame * vec3(p, 1) + vec3(p, 1) * inverse(frame) + outerProduct(vec3(p, 1), vec3(1, 2, 3))[1];
      v.xy *= -SHEAR;
      v.yz += inverse(SHEAR) * transpose(matrixCompMult(SHEAR, turning))[0] + mat2(frame)[1] + (mat2(p.y) + 1.0)[0];
      return v + vec3(inverse(mat4(frame))[1]) + vec3(turning) + determinant(SHEAR) + float(SHEAR == turning);
    })");
  expect_same_picture("oblong",
                      "vec3 picture(vec2 p) { mat2x3 m = mat2x3(p, 1, 2, p.yx); return m * p + (m * transpose(m))[1] + "
                      "(p.xyx * m).y; }",
                      {Engine::unity});
}

TEST_F(Translation, KeepsStructsArraysGlobalsAndStatements) {
  expect_same_picture("statements", R"(struct Ray { vec2 from, along; float linear; };
    const int COUNT = 2 * 2 - 1;
    const float WEIGHTS[COUNT] = float[](0.2, 1, 3);
    float total = 0.5, history[2];
    vec2 lent;
    float later(float x);
    float add(float x) { return total += later(x); }
    float add(vec2 v) { return add(v.x) + add(v.y); }
    float[2] pair(float x) { return float[2](x, 2.0 * x); }
    void push(inout vec2 v) { v += total++; }
    float later(float x) { history[1] = x; return 0.3 * x; }
    vec3 picture(vec2 p) {
      Ray ray = p.x > 0.0 ? Ray(p, vec2(1), 2) : Ray(vec2(0.5), p, 1);
      float a, b[2], c;
      a = c = add(add(p));
      b = pair(p.y);
      int i;
      for (i = 0; i < WEIGHTS.length(); i++, c += 0.1) a += WEIGHTS[i] * ray.from.y;
      for (bool going = true; going; going = false) a += float(i), c *= 2.0;
      { float a = a + 1.0; c += a; }
      switch (int(p.x + 2.0)) {
        case 0: a += 1.0;
        default: if (p.y > 0.0) break; c += 1.0; break;
        case COUNT: case 2: { a -= 2.0; break; }
      }
      lent = p;
      push(lent);
      return vec3(a + b[1] + ray.linear, c + history[1], lent.x + total);
    })");
}

TEST_F(Translation, WritesInHlslToNoPartOfAVectorThatAVariablePicks) {
  constexpr std::string_view code = R"(struct Held { vec3 inner[2]; int length; };
    vec3 picture(vec2 p) {
      int i = int(p.x + 2.0) % 3, j = int(p.y > 0.0), k = 0;
      vec3 row = vec3(p, 0.5);
      mat3 frame = mat3(1.0);
      Held held = Held(vec3[2](row, -row), j);
      row[held.length] -= 0.5;
      row[i] = row[j] = 0.7;
      row.zx[j] *= 3.0;
      float before = row[k++]++, after = --(row[uint(i)]);
      frame[i][j] += p.y;
      frame[j].ts = p;
      frame[2][i] -= 1.0;
      frame[i] *= mat3(row, row.yzx, vec3(1.0));
      held.inner[j][i] = 2.0;
      return row + frame * vec3(0.3, 0.5, 0.2) + held.inner[0] - held.inner[1].zxy + before * after + float(k);
    })";
  expect_same_picture("parts", code, {Engine::unity});
  const std::string text = generate_shader(renderer(), drawing("parts", code), {ShaderDialect::hlsl}).text;
  EXPECT_THAT(text, testing::Not(testing::ContainsRegex(R"(row\[|frame\[[ij]|zx\[|\]\[i\]|\[index[0-9]\] =)")));
  EXPECT_THAT(
      refusal("lent",
              "void one(out float x) { x = 1.0; }\nvec3 picture(vec2 p) { one(p[int(p.x > 0.0)]); return p.xyx; }",
              ShaderDialect::hlsl),
      testing::HasSubstr("line 5: a function cannot write to a part"));
}

TEST_F(Translation, EndsEveryFunctionInHlslWithAReturn) {
  constexpr std::string_view code = R"(
    float band(int k) { switch (k) { case 0: return 0.2; case 1: return 1.5; default: return -1.0; } }
    float[2] pair(float x) {
      if (x > 0.0) return float[2](x, 1.0); else return float[2](2.0, x);  // Either way.
    }
    vec3 picture(vec2 p) { float two[2] = pair(p.y); return vec3(band(int(p.x + 2.0)), two[0], two[1]); })";
  expect_same_picture("returns", code);
  EXPECT_THAT(generate_shader(renderer(), drawing("returns", code), {ShaderDialect::hlsl}).text,
              testing::AllOf(testing::HasSubstr("while (false);\n  return (float)0;\n}"),
                             testing::HasSubstr("\n  return zeros;\n}")));
}

TEST_F(Translation, TellsAWholeShaderTheDocumentsSizeWhateverThePixel) {
  const Document document = changed(
      drawing("sized", "vec3 picture(vec2 p) { return vec3(0.2 * gl_FragCoord.xy, u_resolution.x / u_resolution.y); }"),
      {"size=64x32"});
  for (const Engine engine : {Engine::unity, Engine::godot}) {
    const std::string text = generate_shader(renderer(), document, {dialect_of(engine)}).text;
    const EngineMaps slanted =
        draw_in(engine, replaced(text, "max\\(fwidth\\(uv\\)", "max(fwidth(uv) * fwidth(uv)"), document);
    expect_as_rendered({{Map::color, slanted.at(Map::color)}}, document);
  }
  const std::string program =
      "#version 330\n" + generate_shader(renderer(), document, {.prefix = "a"}).text +
      "out vec4 shown;\nvoid main() { vec2 uv = vec2(gl_FragCoord.x, 32.0 - gl_FragCoord.y) / vec2(64.0, 32.0);\n"
      "shown = vec4(a_srgb_encode(a_color(uv, 0.0, vec2(0.001, 0.004))), 1.0); }\n";
  expect_as_rendered({{Map::color, view(program, ShaderDialect::glsl330, document.size)}}, document);
}

TEST_F(Translation, WarnsOnceOfTheUniformsThatNoControlDrives) {
  const std::string file = folder_.write("knobs.frag", R"(uniform float u_scale, u_gain, u_idle;
      void mainImage(out vec4 color, vec2 at) { color = vec4(u_gain * sin(u_scale * at.x + iTime + iMouse.x)); })");
  const auto warnings = [&](std::string_view drives, ShaderDialect dialect) {
    const std::string text =
        fmt::format(R"({{"cellsmith": 2, "controls": [{{"name": "knob", "value": 0.5, "drives": [{}]}}],
        "layers": [{{"source": "{}"}}]}})",
                    drives, file);
    return generate_shader(renderer(), parse_document(text, "test", renderer().catalog()), {dialect}).warnings;
  };
  const auto names = [](const char* uniforms) {
    return testing::ElementsAre(testing::AllOf(testing::HasSubstr(fmt::format("values: {} of knobs.frag;", uniforms)),
                                               testing::HasSubstr("Make a control")));
  };
  EXPECT_THAT(warnings("", ShaderDialect::godot), names("u_gain, u_scale"));
  EXPECT_THAT(warnings(R"({"key": "layers.0.params.u_scale"})", ShaderDialect::hlsl), names("u_gain"));
  EXPECT_THAT(warnings(R"({"key": "layers.0.params.u_scale"}, {"key": "layers.0.params.u_gain"})", ShaderDialect::hlsl),
              testing::IsEmpty());
  EXPECT_THAT(warnings("", ShaderDialect::glsl330), testing::IsEmpty());
}

TEST_F(Translation, CountsARefusedLineAsTheUsersFileDoes) {
  constexpr std::string_view lazy = "vec3 picture(vec2 p) { return p.x > 0.0 ? vec3(p.y++) : p.xyx; }\n";
  const std::string spaced = fmt::format("#define UNUSED 1\n\n\n\nvoid unused() {{\n}}\n/*\n*/\n{}", lazy);
  EXPECT_THAT(refusal("spaced", spaced, ShaderDialect::hlsl), testing::HasSubstr("hold spaced.frag, line 12: "));
  folder_.write("part.glsl", fmt::format("\n{}", lazy));
  EXPECT_THAT(refusal("outer", "#include \"part.glsl\"", ShaderDialect::hlsl),
              testing::HasSubstr("hold outer.frag, line 2 of part.glsl: "));
}

TEST_F(Translation, RenamesWhatAnEngineReserves) {
  expect_same_picture("names", R"(const float PI = 3.0, TIME = 0.5, material = 2.0;
    struct Hit { float point, instance; };
    float lerp(float a) { return 2.0 * a; }
    float light(highp float line) { return lerp(line) + PI; }
    float fragment(float global) { return global * TIME; }
    vec3 picture(vec2 p) {
      float frac = fract(p.x), mul = p.y, Pass = 1.0, float2 = 0.2, real = 0.1, E = 0.4, uv_scale = 0.3, FLT_MAX = 0.2;
      Hit matrix = Hit(mix(frac, mul, 0.3), Pass + float2 + real + E + uv_scale + FLT_MAX);
      return material * vec3(light(matrix.point), fragment(matrix.instance) + fract(mul), (mat2(frac) * p).x);
    })");
}

TEST_F(Translation, RefusesWithTheFileAndTheLineWhatItCannotKeep) {
  using testing::AllOf;
  using testing::HasSubstr;
  constexpr std::string_view lazy =
      "vec3 picture(vec2 p) {\n if (p.x > 0.0 && p.y++ > 0.0) p.x = 0.0;\n return p.xyx; }";
  EXPECT_THAT(
      refusal("lazy", lazy, ShaderDialect::hlsl),
      AllOf(HasSubstr("HLSL cannot hold lazy.frag"), HasSubstr("both sides of \"&&\""), HasSubstr("p.y++ > 0.0")));
  EXPECT_EQ(refusal("lazy", lazy, ShaderDialect::godot), "(no error)");
  EXPECT_THAT(refusal("wide", "vec3 picture(vec2 p) {\n return mat2x3(1.0) * p; }", ShaderDialect::godot),
              AllOf(HasSubstr("cannot hold wide.frag"), HasSubstr("square matrices"), HasSubstr("mat2x3(1.0) * p")));
  EXPECT_THAT(refusal("comma", "vec3 picture(vec2 p) { return (p *= 2.0, p.xyx); }", ShaderDialect::godot),
              HasSubstr("comma operator"));
  EXPECT_THAT(
      refusal("inner", "vec3 picture(vec2 p) { struct S { vec2 a; }; return S(p).a.xyx; }", ShaderDialect::hlsl),
      HasSubstr("outside all functions"));
  const std::string deep =
      "vec3 picture(vec2 p) { return " + std::string(300, '(') + "p.xyx" + std::string(300, ')') + "; }";
  EXPECT_THAT(refusal("deep", deep, ShaderDialect::hlsl), HasSubstr("nests more than"));
}

}  // namespace
}  // namespace cellsmith::test
