#include "glsl/text/preprocessor.hpp"

#include <gmock/gmock.h>

#include "glsl/text/condition.hpp"
#include "glsl/text/listing.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

/// Without spaces, and with a bar for each line's end.
std::string preprocessed(std::string_view text) {
  Preprocessor preprocessor(text);
  std::string result = text_of(gather({"a", text}, {{}, &preprocessor}));
  std::erase(result, ' ');
  std::ranges::replace(result, '\n', '|');
  return result;
}

TEST(Preprocessor, ExpandsMacrosAndKeepsEveryLineInItsPlace) {
  const std::map<std::string, std::string> cases{
      {"#define A 1 + B\n#define B 2\nA // A", "||1+2//A|"},
      {"#define F(x, y) (x * y)\nF(f(1, 2),\n  F(3, 4)); F\nnext", "|(f(1,2)*(3*4))|;F|next|"},
      {"#define t (t + 1.)\n#define G(x) x\nG(G(t))", "||(t+1.)|"},
      {"#define F(x) x \\\n  + x\n#define G F\nG(1)", "|||1+1|"},
      {"#define JOIN(a, b) a ## b\n#define vec3 three\nJOIN(vec, 3)", "||three|"},
      {"#define A() 1\nA()\n#undef A\nA()", "|1||A()|"},
      {"#version 330\n#ifdef GL_ES\nes\n#elif __VERSION__ > 300 && !defined(A)\nnew\n#else\nold\n#endif",
       "||||new||||"},
      {"#if 0\n#if 1\na\n#else\nb\n#endif\n#nonsense\n#else\nc\n#endif", "||||||||c||"}};
  for (const auto& [text, wanted] : cases) EXPECT_EQ(preprocessed(text), wanted) << text;
}

TEST(Preprocessor, YieldsWhatGlslangDoes) {
  const std::string text = R"(#version 330
#define CAT(a, b) a ## b
#define XCAT(a, b) CAT(a, b)
#define ONE 1
#define MIXED(a, b) a ## ONE + CAT(b, 2)
#define TWICE(f, x) f(f(x))
#define NEXT(x) (x + ONE)
#define LATE NEXT
#define HERE __LINE__
#define NOTHING
CAT(ONE, x) XCAT(v, ONE) MIXED(p, q) TWICE(NEXT, 2) LATE (3) NEXT(NOTHING) NEXT((a, b)) NEXT;
__LINE__ HERE __VERSION__ GL_core_profile 0xE+ONE
#if 010 == 8 && 0x1f == 31 && 0XFFFFFFFF == -1 && __LINE__ == 13
numbers
#endif
#if (2 || 0) == 1 && -7 / 2 == -3 && -7 % 2 == -1 && ~0 == -1 && (1 << 31) < 0 && 1 - -1 == 2 && !defined GL_ES
operators
#endif
#if defined(__LINE__) || defined CAT
  # /* Only a sign. */
  #  define version 5
#elif 1
wrong
#endif
#line 100
__LINE__ version
#undef ONE
#ifndef ONE
NEXT(0)
#endif
)";
  const ScratchFolder folder;
  const Outcome theirs = run({"glslangValidator", "-E", folder.write("a.frag", text)});
  ASSERT_EQ(theirs.errors, "");
  const auto code_of = [](std::string_view all) {
    std::string code;
    for (const Token& token : tokenize(all))
      code += token.is_code() && !token.in_directive ? std::string(token.text) + " " : "";
    return code;
  };
  Preprocessor preprocessor(text);
  EXPECT_EQ(code_of(text_of(gather({"a", text}, {{}, &preprocessor}))), code_of(theirs.output));
}

TEST(Preprocessor, NumbersTheFileAsItIsTold) { EXPECT_EQ(preprocessed("__FILE__\n#line 9 7\n__FILE__"), "0||7|"); }

TEST(Preprocessor, PastesAnEmptyArgumentToNothing) {
  EXPECT_EQ(preprocessed("#define CAT(a, b) a ## b;\nCAT(x, ) CAT(, y)"), "|x;y;|");
}

TEST(Preprocessor, KeepsTwoMinusesApart) {
  const std::string text = "#define LOW -1\n-LOW";
  Preprocessor preprocessor(text);
  EXPECT_THAT(text_of(gather({"a", text}, {{}, &preprocessor})), HasSubstr("- -1"));
}

TEST(Preprocessor, RefusesWithTheLine) {
  std::string doubling = "#define M0 some words\n";
  for (int i = 1; i < 40; ++i) doubling += fmt::format("#define M{} M{} M{}\n", i, i - 1, i - 1);
  const std::map<std::string, std::string> cases{
      {"\n#error no good", "a:2: #error no good"},
      {"\n#endif", "a:2: #endif has no #if"},
      {"#defien A", "a:1: unknown directive \"defien\"; did you mean \"define\""},
      {"#define F(x) x\n\nF(1, 2)", "a:3: F takes 1 argument, and is given 2"},
      {"#define F(x) x\nF(1", "a:2: the use of F has no closing bracket"},
      {"#if 0.5\n#endif", "a:1: \"0.5\" is not a condition"},
      {doubling + "M39", "a:41: the macros expand past the limit"}};
  for (const auto& refusal : cases)
    EXPECT_THAT(error_of([&] { preprocessed(refusal.first); }), testing::StartsWith(refusal.second));
}

TEST(Arguments, ArePartedOnlyByTheCommasOfTheFirstParentheses) {
  const auto arguments = [](std::string_view call) {
    const std::vector<Token> tokens = tokenize(call);
    const std::vector<const Token*> code = code_in(tokens);
    std::vector<std::string> texts;
    for (const Code argument : arguments_in(code)) texts.push_back(one_line(argument));
    return texts;
  };
  EXPECT_THAT(arguments("f(a, g(b, c), d[e, 0]) + h(i, j)"), testing::ElementsAre("a", "g(b, c)", "d[e, 0]"));
  EXPECT_THAT(arguments("f(())"), testing::ElementsAre("()"));
  for (const char* none : {"f()", "f", "f(", ""}) EXPECT_THAT(arguments(none), testing::IsEmpty()) << none;
}

TEST(Conditions, FollowThePrecedenceOfC) {
  for (const char* holds : {"1 + 2 * 3 == 7", "(1 + 2) * 3 == 9", "8 - 2 - 1 == 5", "0 && 1 || 1", "1 << 4 == 0x10",
                            "-1 < 0", "!unknown", "(6 & 3 | 8) == 10", "7 / 2 >= 3u"})
    EXPECT_TRUE(condition_holds(holds)) << holds;
  EXPECT_FALSE(condition_holds("1 && 2 <= 1"));
}

}  // namespace
}  // namespace cellsmith::test
