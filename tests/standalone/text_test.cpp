#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "cellsmith/document/presets.hpp"
#include "glsl/standalone/standalone.hpp"
#include "glsl/standalone/versions.hpp"
#include "glsl/text/spelling.hpp"
#include "glsl/text/tokens.hpp"
#include "standalone/hosts.hpp"
#include "support/documents.hpp"
#include "support/random_documents.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Nothing is measured, so nothing is compiled.
std::string composed(const Document& document, const StandaloneOptions& options = {}) {
  static const ShaderLibrary library;
  return compose_standalone(document, library, options, [](const Pass&) { return 0.5; }).text();
}

std::vector<std::string> code_of(const std::string& text) {
  std::vector<std::string> code;
  for (const Token& token : tokenize(text)) {
    if (token.is_code()) code.emplace_back(token.text);
  }
  return code;
}

TEST(GeneratedText, IsValidForEveryPresetInEveryDialect) {
  // These have filters, or more free points than a shader holds.
  const std::set<std::string> refused{"hex-panel",     "painted-metal",  "snowy-rock",
                                      "crackle-glaze", "dragonfly-wing", "shattered-glass"};
  for (const std::string& name : preset_names()) {
    if (refused.contains(name)) {
      EXPECT_THAT(error_of([&] { composed(load_preset(name, catalog()), {}); }),
                  testing::HasSubstr("cannot hold layer"));
      continue;
    }
    for (const ShaderDialect dialect : text_dialects) {
      // WebGL 1 cannot hold free points.
      if (name == "giraffe-hide" && dialect == ShaderDialect::es100) continue;
      const std::string text = composed(load_preset(name, catalog()), {dialect});
      EXPECT_EQ(glslang_complaints(text, dialect), "") << name << " as " << title_of(dialect);
      EXPECT_TRUE(dialect != ShaderDialect::es100 || !find_unbounded_loop(text)) << name;
    }
  }
}

TEST(GeneratedText, IsValidForRandomDocumentsAndMapsWithAndWithoutSliders) {
  size_t turn = 0;
  EXPECT_TRUE(holds_for_random_documents(
      {.count = 28, .most_layers = 4, .for_rendering = true, .for_shader = true}, [&](const Document& document) {
        const StandaloneOptions options{text_dialects[turn % 4], static_cast<Map>(turn % 7), false, turn % 3 == 0};
        ++turn;
        // A mask that surveys is worked out again for each layer that it reaches through a chain.
        if (error_of([&] { composed(document, options); }).starts_with("its surface reads are built")) return;
        const std::string complaints = glslang_complaints(composed(document, options), options.dialect);
        if (!complaints.empty()) throw Error(complaints);
      }));
}

TEST(GeneratedText, IsValidForRandomVolumesAndSpheres) {
  size_t turn = 0;
  for (const Domain domain : {Domain::volume, Domain::sphere}) {
    const auto check = [&](const Document& document) {
      const Map map = domain == Domain::sphere && turn % 2 == 0 ? Map::normal : Map::color;
      const bool sliders = turn % 3 == 0;
      const StandaloneOptions options{
          .dialect = text_dialects[turn++ % 4], .map = map, .sliders = sliders, .all_maps = !sliders};
      const std::string complaints = glslang_complaints(composed(document, options), options.dialect);
      if (!complaints.empty()) throw Error(complaints);
    };
    EXPECT_TRUE(holds_for_random_documents(
        {.count = 5, .most_layers = 4, .for_rendering = true, .for_shader = true, .domain = domain}, check));
  }
}

TEST(GeneratedText, IsValidWebGl1ForEverySourceAndToneStep) {
  for (const Operator& source : catalog().sources) {
    if (source.free_points) continue;
    Document document{.layers{{.noise{.source = source.name}}}};
    for (const Operator& tone : catalog().tones) document.layers[0].tone.push_back({tone.name});
    const std::string text = composed(document, {ShaderDialect::es100});
    EXPECT_EQ(glslang_complaints(text, ShaderDialect::es100), "") << source.name;
    EXPECT_EQ(find_unbounded_loop(text), std::nullopt) << source.name;
  }
}

TEST(GeneratedText, IsValidWebGl1ForEverySolidSource) {
  for (const Domain domain : {Domain::volume, Domain::sphere}) {
    Document document{.domain = domain};
    for (const Operator& source : catalog().sources) {
      if (source.solid) document.layers.push_back({.noise{.source = source.name}});
    }
    for (const bool sliders : {false, true}) {
      const std::string text = composed(document, {.dialect = ShaderDialect::es100, .sliders = sliders});
      EXPECT_EQ(glslang_complaints(text, ShaderDialect::es100), "");
      EXPECT_EQ(find_unbounded_loop(text), std::nullopt);
    }
  }
}

TEST(GeneratedText, HoldsOnlyWhatTheMapUses) {
  const Document document = document_with(R"(
      {"name": "Soft hills", "source": "perlin", "writes": [{"map": "height"}]},
      {"name": "stones", "source": "cellular", "writes": [{"map": "color"}]})");
  const std::string text = composed(document, {.map = Map::height});
  for (const char* used : {"Noise perlin_noise(", "// Perlin's gradient noise", "// Layer 0: Soft hills",
                           "noise_soft_hills(uv)", "float cellsmith_height(vec2 uv, float time, vec2 pixel) {"})
    EXPECT_THAT(text, HasSubstr(used));
  for (const char* unused : {"cellular", "stones", "facet_ramp", "pass_stop", "cell_rgb", "#include", "#if", "@"})
    EXPECT_THAT(text, Not(HasSubstr(unused)));
}

TEST(GeneratedText, HoldsTheSearchOfItsOwnDomainOnly) {
  const Document flat = document_with(R"({"source": "cellular"})");
  EXPECT_THAT(composed(flat), AllOf(HasSubstr("find_points(vec2"), Not(HasSubstr("find_points(vec3"))));
  EXPECT_THAT(
      composed(changed(flat, {"domain=volume"})),
      AllOf(HasSubstr("find_points(vec3"), Not(HasSubstr("find_points(vec2")), Not(HasSubstr("struct Search {"))));
}

TEST(GeneratedText, NeedsNoUniformBeforeItsViewer) {
  const std::string text = composed(load_preset("lava", catalog()));
  const std::string material = text.substr(0, text.find("// ---- Viewer"));
  EXPECT_THAT(code_of(material), Not(testing::Contains(testing::AnyOf("uniform", "gl_FragCoord"))));
  EXPECT_EQ(glslang_complaints(material + "in vec2 uv; out vec3 albedo;\n"
                                          "void main() { albedo = cellsmith_color(uv, 0.0, fwidth(uv)); }\n",
                               ShaderDialect::glsl330),
            "");
}

TEST(GeneratedText, MakesAnyNameHarmlessInAComment) {
  const Document plain = document_with(R"({"source": "value"})");
  for (const char* name : {"a\n#error no", "a\r#error no", "ends \\", "*/ no /*", "石 é \u2028 no", "\x01\x7f",
                           "@range", "</script>", "?\?/"}) {
    Document named = plain;
    named.name = named.description = named.layers[0].name = name;
    const std::string text = composed(named, {ShaderDialect::es100});
    EXPECT_EQ(glslang_complaints(text, ShaderDialect::es100), "") << name;
    EXPECT_EQ(code_of(text).size(), code_of(composed(plain, {ShaderDialect::es100})).size()) << name;
    EXPECT_TRUE(
        std::ranges::all_of(text, [](char letter) { return letter == '\n' || (letter >= ' ' && letter <= '~'); }));
    for (const char* harmful : {"\\", "*/", "/*", "</", "@"}) EXPECT_THAT(text, Not(HasSubstr(harmful))) << name;
  }
}

TEST(GeneratedText, TellsLayersOfLikeNamesApart) {
  Document document;
  for (const char* name : {"a b", "A-B", "1 a b", "0", "", "_", "a__c_", "石"})
    document.layers.push_back({.name = name});
  EXPECT_EQ(glslang_complaints(composed(document, {ShaderDialect::es300}), ShaderDialect::es300), "");
}

TEST(Literals, AreShortAndReadBackExactly) {
  EXPECT_EQ(literal(0.1), "0.1");
  EXPECT_EQ(literal(16777215), "16777215.0");
  EXPECT_EQ(literal(glm::dvec2(-2)), "vec2(-2.0)");
  EXPECT_EQ(literal(glm::dvec3(1, 1, 0.5)), "vec3(1.0, 1.0, 0.5)");
  for (const double value : {1.0 / 3, 1e-9, 2.2e12, 4.5e20})
    EXPECT_EQ(std::stof(literal(value)), static_cast<float>(value));
}

TEST(Versions, DecideOnlyTheirOwnConditions) {
  const auto resolved = [](std::string_view text, int version) {
    return text_of(for_version(gather({"test", text}, {}), version));
  };
  const std::string nested = "#if __VERSION__ >= 300\n#ifdef A\na\n#else\nb\n#endif\n#else\nc\n#endif\n";
  EXPECT_EQ(resolved(nested, 300), "#ifdef A\na\n#else\nb\n#endif\n");
  EXPECT_EQ(resolved(nested, 100), "c\n");
  const std::string chain = "#if __VERSION__ >= 300\na\n#elif B\nb\n#endif\n";
  EXPECT_EQ(resolved(chain, 100), chain);
}

TEST(Versions, FindTheLoopsThatWebGl1Refuses) {
  const auto refused = [](const std::string& loop) {
    return find_unbounded_loop("#define M 3\nconst int A = 1, B = 2;\nint n = 2;\nvoid f(const int k) {\n" + loop +
                               "\n}");
  };
  for (const char* loop : {"for (int i = -A; i < B * M; ++i) {}", "for (float x = 0.; x <= float(M); x += .5) {}"})
    EXPECT_EQ(refused(loop), std::nullopt) << loop;
  for (const char* loop : {"while (n > 0) {}", "do {} while (true);", "for (int i = 0; i < n; ++i) {}", "for (;;) {}",
                           "for (int i = 0; i < k; ++i) {}", "for (n = 0; n < 3; ++n) {}"})
    EXPECT_EQ(refused(loop), 5) << loop;
}

}  // namespace
}  // namespace cellsmith::test
