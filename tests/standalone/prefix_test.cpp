#include <gmock/gmock.h>

#include "standalone/engine_hosts.hpp"
#include "standalone/godot_rules.hpp"
#include "standalone/hosts.hpp"
#include "support/controlled.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

/// Two documents that declare the same names, with other meanings. The first has a control, and the second a user's
/// source whose globals are named like a swizzle, a member and the function to call.
class TwoShaders : public testing::Test {
 protected:
  std::string both(ShaderDialect dialect) const {
    return generate_shader(renderer(), rock_,
                           {.dialect = dialect, .map = Map::height, .controls = true, .prefix = "rock"})
               .text +
           generate_shader(renderer(), moss_, {.dialect = dialect, .map = Map::height, .prefix = "layer_"}).text;
  }

  /// Red is the rock's height, with its control at 1, and green the moss's.
  void expect_both(const Image& drawn) const {
    const Image rock = renderer().render(changed(rock_, {"cover=1"}), Map::height);
    const Image moss = renderer().render(moss_, Map::height);
    EXPECT_GT(mean_difference(rock, moss), 0.1);
    EXPECT_LT(largest_difference(channel_of(drawn, 0), rock), 1e-3);
    EXPECT_LT(largest_difference(channel_of(drawn, 1), moss), 1e-3);
  }

  static constexpr const char* place =
      "vec2 uv = vec2(at.x, 64.0 - at.y) / 64.0;\nvec2 pixel = vec2(1.0, 1.0) / 64.0;\n";

  ScratchFolder folder_;
  Document rock_ = changed(controlled(R"({"name": "cover", "value": 0.5, "drives": [{"key": "layers.0.opacity"}]})",
                                      R"({"name": "base", "source": "value", "cells": 3})"),
                           {"hash=float"});
  Document moss_ = [&] {
    const std::string file = folder_.write("moss.glsl", R"(const float x = 0.3, height = 2.0, _lift = 0.1, base = 0.0;
        Noise moss_noise(vec2 p, Grid grid) { return plain_noise(fract(x * p.x + height * p.y) * 0.8 + _lift + base); })");
    Document document =
        document_with(fmt::format(R"({{"name": "base", "source": "{}", "cells": 2}})", file), renderer().catalog());
    document.hash = Hash::floating;
    return document;
  }();
};

TEST_F(TwoShaders, ShareAProgramInEveryGlslDialect) {
  for (const ShaderDialect dialect : text_dialects) {
    SCOPED_TRACE(title_of(dialect));
    const bool toy = dialect == ShaderDialect::shadertoy;
    const bool old = dialect == ShaderDialect::es100;
    const std::string program = fmt::format(
        "{}{}{} {{\nvec2 at = gl_FragCoord.xy;\n{}{}{} = vec4(rock_height(uv, 0.0, pixel), layer_height(uv, 0.0, "
        "pixel), 0.0, 1.0);\n}}\n",
        toy || old                        ? ""
        : dialect == ShaderDialect::es300 ? "#version 300 es\n"
                                          : "#version 330 core\n",
        both(dialect),
        toy   ? "void mainImage(out vec4 result, vec2 unused)"
        : old ? "void main()"
              : "out vec4 result;\nvoid main()",
        place, toy ? "rock_u_control_cover = 1.0;\n" : "", old ? "gl_FragColor" : "result");
    EXPECT_EQ(glslang_complaints(program, dialect), "");
    expect_both(view(program, dialect, {64, 64}, 0, 3,
                     [](const gl::Program& made) { made.set("rock_u_control_cover", 1.0F); }));
  }
}

TEST_F(TwoShaders, EachKeepTheWaysToAndFromSrgbThoughTheyUseNeither) {
  for (const ShaderDialect dialect : text_dialects) {
    for (const char* function :
         {"rock_srgb_encode(vec3", "rock_srgb_decode(vec3", "layer_srgb_encode(vec3", "layer_srgb_decode(vec3"})
      EXPECT_NE(both(dialect).find(function), std::string::npos) << function << " in " << title_of(dialect);
  }
}

TEST_F(TwoShaders, ShareAProgramInHlsl) {
  const std::string main = fmt::format(
      "vec4 main(vec4 at : SV_Position) : SV_Target {{\n{}"
      "return vec4(rock_material(uv, 0.0, pixel, 1.0).height, layer_material(uv, 0.0, pixel).height, 0.0, 1.0);\n}}\n",
      place);
  expect_both(view(glsl_from_hlsl(both(ShaderDialect::hlsl) + replaced(main, "vec", "float")), ShaderDialect::glsl330,
                   {64, 64}));
}

TEST_F(TwoShaders, ShareAProgramInGodot) {
  const std::string shader =
      "shader_type spatial;\n" + both(ShaderDialect::godot) +
      fmt::format(
          "void fragment() {{\nvec2 at = UV;\n{}rock_Material rock = rock_material(uv, TIME, pixel, 1.0);\n"
          "ALBEDO = vec3(rock.height, layer_material(uv, TIME, pixel).height, 0.0);\n}}\n",
          place);
  EXPECT_EQ(godot_complaints(shader), "");
  expect_both(view(glsl_from_godot(shader, {}) + "out vec4 result;\nvoid main() { UV = gl_FragCoord.xy; TIME = 0.0; "
                                                 "fragment(); result = vec4(ALBEDO, 1.0); }\n",
                   ShaderDialect::es300, {64, 64}));
}

TEST_F(TwoShaders, WithNoPrefixClashInHlslAndDoNotHideEachOther) {
  const auto include = [](const Document& document) {
    return generate_shader(renderer(), document, {ShaderDialect::hlsl}).text;
  };
  EXPECT_THAT(
      error_of([&] { glsl_from_hlsl(include(rock_) + include(moss_) + "float4 main() : SV_Target { return 1; }\n"); }),
      testing::HasSubstr("already has a body"));
}

TEST(Prefix, IsRefusedIfNoNameCanBeginWithIt) {
  const auto refusal = [](const std::string& prefix, ShaderDialect dialect = ShaderDialect::es300) {
    return error_of([&] { generate_shader(renderer(), document_with(""), {.dialect = dialect, .prefix = prefix}); });
  };
  for (const std::string& prefix :
       std::vector<std::string>{"3d", "_a", "a__b", "a__", "a b", "a;", "_", "é", std::string(33, 'a')})
    EXPECT_THAT(refusal(prefix), testing::HasSubstr("must be a letter")) << prefix;
  EXPECT_THAT(refusal("gl"), testing::HasSubstr("another prefix"));
  EXPECT_THAT(refusal("lava", ShaderDialect::html), testing::HasSubstr("takes no prefix"));
  EXPECT_EQ(refusal("Glass_2" + std::string(25, 'a')), "(no error)");
}

}  // namespace
}  // namespace cellsmith::test
