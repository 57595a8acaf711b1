// Shader files: their annotations, their includes, and the places of their errors.
#include <gmock/gmock.h>

#include "base/embedded.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/library/annotations.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

using testing::StartsWith;

Operator described(std::string_view text) { return describe_operator("sources/dots.glsl", text); }

TEST(Annotations, DescribeASourceAndEachKindOfParameter) {
  const Operator dots = described(R"(// Dots,
// in rows.
// @points @row_height 0.5 shape star
#include "../lib/grid.glsl"

// What is drawn.
// @choice disc A round one.
// @choice star A pointed one.
uniform int dots_shape;  // @default star

// How wide. @when shape disc star
uniform float dots_line_width;  // @range -2 8 @slider 0 1 @default 0.25
uniform int dots_count;  // @range 3 9
uniform vec2 dots_shift;  // @default 0.5 1
uniform bool dots_filled;  // @default true
// uniform float dots_unused;
)");
  EXPECT_EQ(dots.name, "dots");
  EXPECT_EQ(dots.help, "Dots, in rows.");
  EXPECT_TRUE(dots.has_points);
  EXPECT_EQ(dots.row_height_with({}), 0.5);
  EXPECT_EQ(dots.row_height_with({{"shape", "disc"}}), 1);
  EXPECT_EQ(
      dots.complete(),
      (Settings{
          {"shape", "star"}, {"line_width", 0.25}, {"count", 3}, {"shift", glm::dvec2(0.5, 1)}, {"filled", true}}));
  EXPECT_EQ(dots.parameters.at(0).choices.at(1).help, "A pointed one.");
  const Parameter& width = dots.parameters.at(1);
  EXPECT_EQ(width.help, "How wide.");
  EXPECT_EQ(width.range, (Interval{-2, 8}));
  EXPECT_EQ(width.slider, (Interval{0, 1}));
  EXPECT_TRUE(width.applies.holds({{"shape", "disc"}}));
  EXPECT_FALSE(width.applies.holds({{"shape", "ring"}}));
}

TEST(Annotations, AreRefusedWithFileAndLine) {
  const std::map<std::string, std::string> refusals{
      {"uniform float size;", R"(the name "size" must start with "dots_")"},
      {"uniform mat4 dots_a;", "a parameter is a bool, int, float or vector"},
      {"uniform float dots_a, dots_b;", "declare one parameter to a line"},
      {"uniform float dots_a = 0.5;", "declare one parameter to a line"},
      {"uniform float dots_a;  // @rnage 0 1", R"(unknown tag "rnage"; did you mean "range"?)"},
      {"uniform float dots_a;  // @range 1 0", "a range runs from its low end"},
      {"uniform float dots_a;  // @range 0 inf", R"(expected a number, but found "inf")"},
      {"uniform float dots_a;  // @default 2", "the default: 2 is out of range"},
      {"uniform float dots_a;  // @default 0,5", "expected a number"},
      {"uniform int dots_a;  // @range 0 9 @default 2.5", "expected a whole number"},
      {"uniform bool dots_a;  // @default yes", "expected true or false"},
      {"uniform float dots_a;  // @choice one", "only an int can have choices"},
      {"uniform int dots_a;  // @choice one @default on", R"(the default: unknown value "on")"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT(error_of([&] { described("// Dots.\n\n" + refusal.first); }),
                StartsWith("sources/dots.glsl:3: " + refusal.second));
}

TEST(Annotations, LeaveAnAddressInACommentAlone) {
  EXPECT_EQ(described("// By ada@example.org.\n\n").help, "By ada@example.org.");
}

TEST(Includes, AreRelativeToTheirFileAndComeOnceEvenInACircle) {
  const ShaderLibrary library = library_with({{"mine/a.glsl", "#include \"deep/b.glsl\"\nA"},
                                              {"mine/deep/b.glsl", "  #include \"../a.glsl\"  // back\r\nB\r\n"}});
  EXPECT_EQ(ExpandedShader({"#include \"mine/a.glsl\"\n#include \"mine/./deep/b.glsl\"\nT"}, library).text(),
            "#version 330 core\nB\nA\nT\n");
}

TEST(Includes, AreFoundAnywhereInAFileButInAComment) {
  const ShaderLibrary library = library_with({{"mine/a.glsl", "A\n\nB"}, {"mine/c.glsl", "C"}});
  const auto expanded = [&](const std::string& text) { return ExpandedShader({text}, library).text(); };
  EXPECT_EQ(expanded("S\n\nT\n#include \"mine/a.glsl\"\n\nU\n\n#include \"mine/c.glsl\" /* x\n\ny */\nV\n\nW"),
            "#version 330 core\nS\n\nT\nA\n\nB\n\nU\n\nC\nV\n\nW\n");
  const std::string hidden = "/*\n#include \"mine/a.glsl\"\n\n*/\n\nT\n";
  EXPECT_EQ(expanded(hidden), "#version 330 core\n" + hidden);
}

TEST(Includes, LeadFromNoReleasedFileToAPrivateOne) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.path.ends_with(".glsl") || file.path.starts_with("shaders/passes/")) continue;
    EXPECT_EQ(file.bytes.find("../passes/"), std::string_view::npos) << file.path;
  }
}

TEST(Includes, AreRefusedWithFileAndLine) {
  const ShaderLibrary library = library_with({{"mine/a.glsl", "\n#include \"absent.glsl\""}});
  EXPECT_EQ(error_of([&] { ExpandedShader({"#include \"mine/a.glsl\""}, library); }),
            R"(mine/a.glsl:2: cannot find "absent.glsl")");
  EXPECT_EQ(error_of([&] { ExpandedShader({"#include <a.glsl>"}, library); }),
            R"((composed):1: expected #include "file")");
}

TEST(Includes, TurnOnlyParametersIntoVariablesHoweverTheyAreSpaced) {
  const ShaderLibrary library =
      library_with({{"sources/dots.glsl", "uniform\tfloat dots_a;"}, {"mine/a.glsl", "uniform float b;"}});
  EXPECT_EQ(ExpandedShader({"#include \"sources/dots.glsl\"\n#include \"mine/a.glsl\""}, library).text(),
            "#version 330 core\nfloat dots_a;\nuniform float b;\n");
}

TEST(DriverLogs, AreTracedToTheFileAndLineInEachVendorsForm) {
  const ExpandedShader shader({"one\n#include \"mine/a.glsl\"", {}, "three"},
                              library_with({{"mine/a.glsl", "first\n  second"}}));
  const auto one = [](const Diagnostic& diagnostic) { return std::vector{diagnostic}; };
  EXPECT_EQ(shader.explain("0:4(24): error: `x' undeclared\n"),
            one({"mine/a.glsl", 2, "error: `x' undeclared", "second"}));
  EXPECT_EQ(shader.explain("0(5) : error C1008: undefined variable\r\n"),
            one({"(composed)", 3, "error C1008: undefined variable", "three"}));
  EXPECT_EQ(shader.explain("ERROR: 0:3: 'x' : undeclared identifier"),
            one({"mine/a.glsl", 1, "'x' : undeclared identifier", "first"}));
  for (const char* unplaced :
       {"error: linking failed", "ERROR: 2 compilation errors.  No code generated.", "0:99(1): error: lost", "0:"})
    EXPECT_EQ(shader.explain(unplaced), one({.text = unplaced}));
}

TEST(ShaderLibrary, AFolderOverridesAndAddsToTheBuiltInFiles) {
  const ShaderLibrary library =
      library_with({{"lib/turn.glsl", "mine"},
                    {"sources/dots.glsl", "\xEF\xBB\xBF// Dots.\r\n\r\nuniform float dots_a;  // @default 1\r\n"},
                    {"sources/.#dots.glsl", "uniform broken"},
                    {"sources/dots.glsl~", "uniform broken"}});
  EXPECT_EQ(*library.find("lib/turn.glsl"), "mine");
  EXPECT_NE(library.find("lib/grid.glsl"), nullptr);
  EXPECT_EQ(library.catalog().sources.size(), catalog().sources.size() + 1);
  EXPECT_EQ(library.catalog().source("Dots").help, "Dots.");
}

TEST(ShaderLibrary, TheStampSeesEveryKindOfSave) {
  const ScratchFolder folder;
  const auto file = folder.write("lib/a.glsl", "1");
  size_t stamp = shader_folder_stamp(folder.path());
  const auto stamp_changed = [&] {
    const size_t before = std::exchange(stamp, shader_folder_stamp(folder.path()));
    return stamp != before;
  };
  const auto draft = folder.write("lib/.a.glsl", "2");
  EXPECT_FALSE(stamp_changed());
  std::filesystem::last_write_time(draft, std::filesystem::last_write_time(file) + std::chrono::milliseconds(20));
  std::filesystem::rename(draft, file);
  EXPECT_TRUE(stamp_changed());
  folder.write("sources/new.glsl", "");
  EXPECT_TRUE(stamp_changed());
  std::filesystem::remove(file);
  EXPECT_TRUE(stamp_changed());
}

}  // namespace
}  // namespace cellsmith::test
