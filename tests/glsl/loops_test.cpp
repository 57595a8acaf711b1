// The budget of a user's loops, and `discard`, on two drivers that share little.
#include "cellsmith/export/shader.hpp"
#include "glsl/shading.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Loops : public Shading {
 protected:
  /// `body` starts on line 3.
  static std::string toy(std::string_view body, int budget = 1000) {
    return fmt::format("#pragma cellsmith loop_budget {}\nvoid mainImage(out vec4 c, vec2 p) {{\n{}\n}}", budget, body);
  }

  Outcome drawn_by(const char* driver, std::string_view text) {
    return run({program(), "render", folder.write("a.frag", text), "-o", folder / "a.png", "--size", "8"},
               {{"GALLIUM_DRIVER", driver}});
  }
};

constexpr std::array drivers{"llvmpipe", "softpipe"};

TEST_F(Loops, TheBudgetIsCountedToTheTurnOnEveryDriver) {
  constexpr std::string_view body = "for (int i = 0; i < 10; ++i)\n for (int j = 0; j < 99; ++j) c += 1.0 / 1980.0;";
  for (const char* driver : drivers) {
    EXPECT_EQ(drawn_by(driver, toy(body, 1000)).errors, "") << driver;
    EXPECT_NEAR(read_png(folder / "a.png").image.values[0], 0.5, 0.003);
    const Outcome over = drawn_by(driver, toy(body, 999));
    EXPECT_EQ(over.status, 1);
    EXPECT_THAT(over.errors, AllOf(HasSubstr("a.frag:3: this loop was cut short"), HasSubstr("budget of 999 turns")));
  }
}

TEST_F(Loops, AnEndlessOneEndsWithTheUsualBudget) {
  for (const char* driver : drivers) {
    const Outcome outcome =
        drawn_by(driver, "void mainImage(out vec4 c, vec2 p) {\nfor (float t = p.x; t < 99.0; --t) c += t;\n}");
    EXPECT_THAT(outcome.errors, HasSubstr("a.frag:2: this loop was cut short")) << driver;
    EXPECT_FALSE(std::filesystem::exists(folder / "a.png"));
  }
}

TEST_F(Loops, ARaisedBudgetGivesTheRightPixelsOrSaysThatTheDriverCannot) {
  const std::string text = toy("for (int i = 0; i < 70000 + int(p.x); ++i) c.r = float(i) / 140000.0;", 100000);
  EXPECT_EQ(drawn_by("softpipe", text).errors, "");
  EXPECT_NEAR(read_png(folder / "a.png").image.values[0], 0.5, 0.003);
  EXPECT_THAT(drawn_by("llvmpipe", text).errors, AllOf(HasSubstr("a.frag:3: "), HasSubstr("65535 turns")));
}

TEST_F(Loops, TheOneThatNeverEndsIsBlamedWhateverItsFormAndWhereverItIs) {
  const std::map<std::string, int> lines{{"for (;;) c += 1.0;", 3},
                                         {"while (true) { if (p.x > 0.0) continue; }", 3},
                                         {"do c += 1.0;\nwhile (p.x > 0.0);", 3},
                                         {"for (int i = 0; i < 4; ++i)\n  while (p.x > 0.0) c += 1.0;", 4},
                                         {"while (p.x > 0.0)\n  for (int i = 0; i < 50; ++i) c += 1.0;", 3},
                                         {"for (int i = 0; i < 99; ++i) c += 1.0;\nif (p.x < 0.0) c = vec4(0); else "
                                          "while (true) {}\nfor (int i = 0; i < 9; ++i);",
                                          4},
                                         {"if (p == vec2(5.5, 3.5)) for (;;);", 3}};
  for (const auto& [body, line] : lines)
    EXPECT_THAT(fault_of(opened(toy(body))), HasSubstr(fmt::format(".frag:{}: this loop was cut short", line))) << body;
  folder.write("far.glsl",
               "#define FOR_EVER for (;;)\nfloat spin() {\n  FOR_EVER;\n  return 0.0;\n}\nfloat first = spin();");
  EXPECT_THAT(fault_of(opened("#include \"far.glsl\"\n" + toy("c += first;"))), HasSubstr("far.glsl:3: this loop"));
}

TEST_F(Loops, ASourceAWarpItsPointsAndABufferAreWatchedToo) {
  folder.write("spin.glsl", R"(// @points
#pragma cellsmith loop_budget 100
Noise spin_noise(vec2 p, Grid grid) { while (p.x == p.x) p += 0.0; return plain_noise(0.0); }
vec3 spin_point(vec2 cell, Grid grid) { while (cell.x == cell.x) cell += 0.0; return vec3(0.0); })");
  const auto with = [&](std::string_view layer) {
    return load_document(folder.write("d.cellsmith", text_with(layer)), renderer().catalog());
  };
  EXPECT_THAT(fault_of(with(R"({"source": "spin.glsl"})")), HasSubstr("spin.glsl:3: this loop"));
  EXPECT_THAT(fault_of(with(R"({"source": "perlin", "warp": {"source": "spin.glsl"}})")),
              HasSubstr("spin.glsl:3: this loop"));
  EXPECT_THAT(error_of([&] { renderer().feature_points(with(R"({"source": "spin.glsl"})"), 0); }),
              HasSubstr("spin.glsl:4: this loop"));
  folder.write("pass.glsl", toy("for (;;);"));
  EXPECT_THAT(fault_of(opened("#iChannel0 \"pass.glsl\"\n" + toy("c = texture(iChannel0, p);"))),
              HasSubstr("pass.glsl:3: this loop"));
}

TEST_F(Loops, EachOctaveHasTheWholeBudget) {
  Document document = opened(toy("for (int i = 0; i < 1000; ++i) c += 0.0005;"));
  document.layers[0].noise.fractal = Fractal{.octaves = 3};
  EXPECT_THAT(color_of(document).r, about(0.5));
}

TEST_F(Loops, AFaultyPragmaSaysWhatItTakes) {
  EXPECT_THAT(fault_of(opened(toy("", -1))), HasSubstr(":1: loop_budget takes a number from 0 to 1000000000"));
  EXPECT_THAT(fault_of(opened("#pragma cellsmith loop_budgit 5\nvoid main() {}")),
              HasSubstr("did you mean \"loop_budget\""));
}

TEST_F(Loops, DiscardEndsTheFragmentFromWithinAFunctionAndALoop) {
  const std::string text = R"(
float step_on(float t) { if (t > 5.0) discard; return t + 1.0; }
void main() {
  float t = 0.0;
  while (true) { t = step_on(t); if (t == 3.0 && gl_FragCoord.x < 4.0) break; }
  gl_FragColor = vec4(t > 3.0 ? 1.0 / (t - t) : 1.0);
})";
  for (const char* driver : drivers) {
    EXPECT_EQ(drawn_by(driver, text).errors, "") << driver;
    const Image image = read_png(folder / "a.png").image;
    for (int x = 0; x < 8; ++x) EXPECT_EQ(image.at(x, 5, 3), x < 4 ? 1 : 0) << driver;
  }
  const Document toy_document = opened(toy("if (p.x > 2.0) discard;"));
  EXPECT_EQ(mean(renderer().render(toy_document, Map::opacity)), 0.25);
  const Document again = opened(generate_shader(renderer(), opened(text), {ShaderDialect::es300}).text);
  EXPECT_THAT(color_of(again, {3, 0}).r, about(1));
  EXPECT_THAT(color_of(again, {4, 0}).r, about(0));
}

TEST_F(Loops, WhereASourceDiscardsItsCellIsEmpty) {
  const Document document =
      opened("Noise half_noise(vec2 p, Grid grid) { if (p.x > 4.0) discard; return plain_noise(1.0); }");
  const Image values =
      raw_values(with_assignments(document, std::vector<std::string>{"layers.0.cells=8"}, renderer().catalog()));
  EXPECT_EQ(values.at(3, 0, 0), 1);
  EXPECT_EQ(values.at(4, 0, 0), 0);
}

}  // namespace
}  // namespace cellsmith::test
