#include "glsl/text/specialise.hpp"

#include <gmock/gmock.h>

#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Without spaces.
std::string left_of(const std::string& text) {
  const std::string shorter = specialised(text);
  EXPECT_EQ(std::ranges::count(shorter, '\n'), std::ranges::count(text, '\n'));
  std::string left;
  for (const Token& token : tokenize(shorter)) left += token.is_code() ? token.text : "";
  return left;
}

/// Whether `slow` is left, after some declarations, in a `main` that has some statements.
bool calls_slow(const std::string& declarations, const std::string& statements) {
  const std::string left = left_of("void slow() {}\n" + declarations + "\nvoid main() {\n" + statements + "\n}\n");
  return left.starts_with("voidslow");
}

TEST(Specialising, FollowsAChoiceThroughStructsAndFunctions) {
  EXPECT_EQ(left_of(R"(const int ROUND = 0;  // A remark.
    struct Metric { int kind; float power; };
    int choice;
    bool is_round(Metric m) { return m.kind == ROUND && !(choice < 0); }
    float rare(float x) { return x; }
    float size(Metric m) {
      if (is_round(m)) return 1.0; /* Two
      lines. */
      return rare(m.power);
    }
    void main() { choice = 0; o = choice != ROUND ? rare(1.0) : size(Metric(choice, u)); })"),
            "constintROUND=0;structMetric{intkind;floatpower;};intchoice;floatsize(Metricm){return1.0;}"
            "voidmain(){choice=0;o=size(Metric(choice,u));}");
}

TEST(Specialising, KeepsEachElseWithItsIf) {
  EXPECT_EQ(left_of("void main() { if (u) if (true) a(); else b(); else c(); }"), "voidmain(){if(u)a();elsec();}");
  EXPECT_EQ(left_of("void main() { if (u) if (false) { a(); } b(); }"), "voidmain(){if(u);b();}");
  EXPECT_EQ(left_of("void main() { if (false) a(); else if (u) b(); else c(); }"), "voidmain(){if(u)b();elsec();}");
  EXPECT_EQ(left_of("void main() { if (u) if (true) return; a(); }"), "voidmain(){if(u)return;a();}");
}

TEST(Specialising, DropsWhatAFixedValueRulesOut) {
  for (const char* never : {"n == 2", "n != 1", "n > 1", "n >= 2", "n < 1", "n <= 0", "-n == 1", "u > 0.0 && n == 0",
                            "n == 0 && f()", "n == 0 || false", "n == 1 ? false : f()"})
    EXPECT_FALSE(calls_slow("int n;", std::string("n = 1; if (") + never + ") slow();")) << never;
}

TEST(Specialising, KeepsWhatMayRun) {
  for (const char* change : {"n = 2;", "++n;", "n--;", "n += 1;", "n <<= 1;", "give(n);", "n = int(u);", "n = n + 1;",
                             "for (int n = 0; n < 3; ++n) {}", "n = 01;"}) {
    EXPECT_TRUE(calls_slow("int n; void give(out int to) { to = 2; }",
                           std::string("n = 1; ") + change + " if (n == 2) slow();"))
        << change;
  }
  EXPECT_TRUE(calls_slow("uniform int n = 1;", "if (n == 2) slow();"));
  EXPECT_TRUE(calls_slow("void f(int n) { if (n == 2) slow(); n = 1; }", "f(2);"));
  EXPECT_TRUE(calls_slow("struct S { int n; };", "S a = S(1), b = S(2); if (a.n == 2) slow();"));
  EXPECT_TRUE(calls_slow("struct S { int n; };", "S a = S(1); a.n = 2; if (a.n == 2) slow();"));
  EXPECT_TRUE(calls_slow("struct S { int x; };", "S a = S(1); if (ivec.x == 2) slow();"));
  EXPECT_TRUE(calls_slow("struct S { int n; }; struct U { int n; }; uniform U u;", "S(1); if (u.n == 2) slow();"));
  for (const char* given :
       {"uniform S u;", "struct T { S s; }; uniform T t;", "uniform Block { S u; };", "flat in S u;"}) {
    EXPECT_TRUE(calls_slow(std::string("struct S { int n; }; ") + given, "S(1); if (u.n == 2) slow();")) << given;
  }
  EXPECT_TRUE(calls_slow("uniform Block { int n; };", "{ int n = 1; } if (n == 2) slow();"));
  EXPECT_TRUE(calls_slow("bool f() { slow(); return true; }", "if (f() && false) {}"));
  EXPECT_TRUE(calls_slow("#define QUICK slow()", "QUICK;"));
  EXPECT_TRUE(calls_slow("", "\n#if A\nif (true) return;\n#endif\nslow();"));
}

TEST(Specialising, TakesAnyText) {
  const std::string text =
      "int n; float f(int k) { if (n == 1) return n > 0 ? g(k) : h(); else { k++; } }"
      "void main() { n = 1; do f(2); while (n == 0); }";
  for (size_t length = 0; length < text.size(); ++length) {
    EXPECT_THAT(left_of(text.substr(0, length)), Not(HasSubstr("main(){}")));
    left_of(text.substr(0, length) + text.substr(length + 1));
  }
}

}  // namespace
}  // namespace cellsmith
