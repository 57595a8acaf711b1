// Which of a user's functions are the ways in to a source, in two dimensions and in three.
#include <gmock/gmock.h>

#include "glsl/import/user_source.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SourceEntries : public testing::Test {
 protected:
  const Operator& described(std::string_view text) {
    library_ = ShaderLibrary();
    return library_.catalog().source(folder_.write("a.glsl", text).string());
  }

  /// Its NAME, and the dimensions that it draws in.
  std::string entries_of(std::string_view text) {
    const Operator& source = described(text);
    return source.file->entry + (source.only_solid ? "" : " 2") + (source.solid ? " 3" : "");
  }

  std::string fault_of(std::string_view text) { return described(text).file->fault.value_or(Diagnostic()).message(); }

 private:
  ScratchFolder folder_;
  ShaderLibrary library_;
};

TEST_F(SourceEntries, AreThoseOfTheLastName) {
  EXPECT_EQ(entries_of("Noise a_noise3(in highp vec3 at, const Grid3 g) {}"), "a 3");
  EXPECT_EQ(entries_of("Noise a_b_noise3(vec3 p, Grid3 g) {} Noise a_b_noise(vec2 p, Grid g) {}"), "a_b 2 3");
  const std::string helper = "#include \"sources/solid/value.glsl\"\n";
  EXPECT_EQ(entries_of(helper + "Noise a_noise(vec2 p, Grid g) {}"), "a 2");
  EXPECT_EQ(entries_of(helper + "Noise a_noise3(vec3 p, Grid3 g) {}"), "a 3");
}

TEST_F(SourceEntries, LeaveOutFunctionsThatOnlyLookLikeOne) {
  for (const char* helper :
       {"Noise a_noise3(vec3 p, Grid g) {}", "Noise a_noise3(vec3 p) {}", "Noise a_noise3(vec3 p, Grid3 g, float k) {}",
        "float a_noise3(vec3 p, Grid3 g) {}", "struct Grid3 { int n; }; Noise b_noise3(vec3 p, Grid3 g) {}"})
    EXPECT_EQ(entries_of(std::string("Noise a_noise(vec2 p, Grid g) {}\n") + helper), "a 2") << helper;
  EXPECT_THAT(fault_of("Noise a_noise3(vec3 p, Grid g) {}"), HasSubstr("or Noise NAME_noise3(vec3 p, Grid3 grid)"));
}

TEST_F(SourceEntries, NeedAPointFunctionToPromisePoints) {
  EXPECT_THAT(fault_of("// @points\nNoise a_noise(vec2 p, Grid g) {}"),
              HasSubstr("a.glsl:1: @points needs vec3 a_point(vec2 cell, Grid grid)"));
  EXPECT_THAT(fault_of("// @points\nNoise a_noise3(vec3 p, Grid3 g) {} vec3 a_point(vec2 cell, Grid g) {}"),
              HasSubstr("a.glsl:1: @points needs vec3 a_point3(vec3 cell, Grid3 grid)"));
}

TEST_F(SourceEntries, ShareParametersThatMayBelongToSomeDomains) {
  const std::string entry = "\nNoise a_noise3(vec3 p, Grid3 g) {}";
  const Parameter lean = described("uniform float a_lean;  // @domain volume sphere" + entry).parameters.at(0);
  EXPECT_EQ(lean.key, "lean");
  EXPECT_THAT(lean.domains, ElementsAre(Domain::volume, Domain::sphere));
  EXPECT_THAT(fault_of("\nuniform float a_lean;  // @domain volum" + entry), HasSubstr("a.glsl:2: unknown domain"));
}

}  // namespace
}  // namespace cellsmith::test
